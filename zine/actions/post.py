"""What the editor does with the post. Each decision on a letter returns what to tell them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from zine.actions.outcome import argument
from zine.letters.passages import MATTERS, Kind, Passage, Span
from zine.play.files import COLOURS
from zine.postroom.decisions import Deciding, Destination
from zine.postroom.late_naming import name_sender
from zine.postroom.offers import Offer, offers
from zine.postroom.post_room import PostRoom
from zine.postroom.senders import Senders
from zine.source.folder import Folder
from zine.source.mistakes import Findings, Refusal
from zine.source.remedies import Act, Remedy
from zine.source.schema import choose


@dataclass(frozen=True)
class Place:
    """A letter, one of its passages, or some words of that, as the editor names them."""

    deciding: Deciding
    # Counted from 1.
    number: str | None = None
    # Typed out, or else selected.
    words: str = ""
    span: Span | None = None

    def passage(self) -> Passage:
        if self.number is None:
            letter = self.deciding.letter.id
            see = Remedy(Act.SEE_LETTER, letter, to="see their numbers")
            raise Refusal.of(f"Name a passage too, like {letter}.3.", remedies=[see])
        return self.deciding.shown.numbered(self.number)

    def part(self) -> Passage:
        """The words, or with none given, the whole passage."""
        passage = self.passage()
        with argument("words"):
            if self.span:
                return self.deciding.part(self.span)
            return self.deciding.words_in(passage, self.words) if self.words else passage


def open_letter(folder: Folder, letter: str, findings: Findings) -> Deciding:
    """Call it under the lock. A letter typed into a turn's file has a new id once decided on."""
    room = PostRoom(folder)
    return Deciding(room, room.letter(letter), findings)


def name_writer(deciding: Deciding, sender: str) -> str:
    room, findings = deciding.room, deciding.findings
    with argument("sender"):
        deciding.letter = name_sender(room, Senders(room), deciding.letter, sender, findings)
    return f"The writer is named. The letter has {room.summary(deciding.letter.passages)}."


def take_offer(place: Place, key: str, value: str | None) -> str:
    """With no key, the only offer. `value` is the editor's, in place of the one offered."""
    from zine.actions.offers import carry_out

    deciding, passage = place.deciding, place.passage()
    offer = _offer_called(offers(deciding.room, deciding.shown, passage), key)
    if value is not None and not offer.asks:
        raise Refusal.of(f"“{offer.label}” has nothing to fill in.")
    try:
        return carry_out(deciding, passage, offer if value is None else offer._replace(value=value))
    except Refusal as refusal:
        # The action that carries it out has another name for the value.
        mistakes = (m if m.file else replace(m, key="value") for m in refusal.mistakes)
        raise Refusal(*mistakes) from None


def _offer_called(offered: dict[str, Offer], key: str) -> Offer:
    if not offered:
        remedies = [
            Remedy(Act.MARK_PASSAGE, to="say what it is"),
            Remedy(Act.RULE_ON_PASSAGE, to="say what it means"),
            Remedy(Act.PAY, to="book a payment"),
        ]
        raise Refusal.of("Nothing is offered for that.", remedies=remedies)
    if key.lower() not in offered and (key or len(offered) > 1):
        choices = "; ".join(f"{letter} for “{offer.label}”" for letter, offer in offered.items())
        raise Refusal.of(f"Say which: {choices}.")
    return offered[key.lower() or min(offered)]


def mark_passage(
    place: Place, kind: str, to: Destination, colour: str | None, when: str | None
) -> str:
    """A colour or condition is for press, and with None stays as it is."""
    with argument("kind"):
        chosen = Kind(choose(kind, list(Kind), "a kind of passage"))
    with argument("colour"):
        colour = colour and choose(colour.replace("gray", "grey"), COLOURS[1:], "a colour of press")
    return place.deciding.mark(place.part(), chosen, to, colour, when)


def rule_on_passage(place: Place, means: str, to: Destination) -> str:
    with argument("means"):
        return place.deciding.rule(place.part(), means, to)


def dismiss_passages(deciding: Deciding, passages: Sequence[Passage]) -> str:
    """As one decision."""
    return deciding.dismiss(passages)


def dismiss_talk(place: Place) -> str:
    """What is unclear is left."""
    place.deciding.dismiss([p for p in place.deciding.shown.waiting if p.kind is Kind.TALK])
    return "The talk is marked as seen."


def split_passage(place: Place) -> str:
    """Before the place's words."""
    with argument("words"):
        return place.deciding.split(place.passage(), place.part().start)


def join_passage(place: Place) -> str:
    """With the next."""
    return place.deciding.join(place.passage())


def trim_press(place: Place, first: str = "", last: str = "") -> str:
    """Only the place's words are printed, or of them, those from `first` to `last`."""
    deciding = place.deciding
    with argument("words"):
        part = place.part()
        rest = deciding.part((deciding.words_in(part, first).start, part.end)) if first else part
        end = deciding.words_in(rest, last).end if last else part.end
        return deciding.trim(place.passage(), deciding.part((rest.start, end)))


def move_passages(place: Place, to: Destination) -> str:
    """For a whole letter, its orders, press and votes."""
    for_turns = [each for each in place.deciding.letter.passages if each.matter in MATTERS]
    return place.deciding.move(for_turns if place.number is None else [place.part()], to)


def undo_decision(deciding: Deciding) -> str:
    return deciding.undo()
