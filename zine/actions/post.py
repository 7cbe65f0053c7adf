"""What the editor does with the post: files letters, and decides about their passages."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from zine.actions.outcome import DoneWith, argument
from zine.letters.message import Message
from zine.letters.passages import Kind, Passage, Span
from zine.play.files import COLOURS
from zine.postroom.decisions import Deciding, Destination
from zine.postroom.filing import Arrival, Filing, Given
from zine.postroom.offers import Offer, offers
from zine.postroom.post_room import PostRoom
from zine.source.dates import parse_moment
from zine.source.english import plural
from zine.source.folder import Folder
from zine.source.mistakes import Findings, Refusal
from zine.source.remedies import Act, Remedy
from zine.source.schema import choose

# With the letter as it then stands. One that was typed into a turn's file has a new id.
Decided = DoneWith[Deciding]


@dataclass(frozen=True)
class Place:
    """A letter, one of its passages, or some words of that, as the editor names them."""

    letter: str
    # Counted from 1.
    number: str | None = None
    # Typed out, or else selected.
    words: str = ""
    span: Span | None = None

    def passage(self, deciding: Deciding) -> Passage:
        if self.number is None:
            see = Remedy(Act.SEE_LETTER, self.letter, to="see their numbers")
            raise Refusal.of(f"Name a passage too, like {self.letter}.3.", remedies=[see])
        return deciding.shown.numbered(self.number)

    def part(self, deciding: Deciding) -> Passage:
        """The words, or with none given, the whole passage."""
        passage = self.passage(deciding)
        with argument("words"):
            if self.span:
                return deciding.part(self.span)
            return deciding.words_in(passage, self.words) if self.words else passage


def file_letters(
    folder: Folder,
    messages: Sequence[Message],
    sender: str,
    received: str | None,
    findings: Findings,
) -> DoneWith[tuple[PostRoom, list[Arrival]]]:
    with argument("received"):
        given = Given(sender, parse_moment(received) if received else None)
    with folder.locked():
        room = PostRoom(folder)
        arrivals = Filing(room, datetime.now(), findings).add(messages, given)
    new = sum(each.is_new for each in arrivals)
    said = [f"Filed {plural(new, 'letter')}."] if new else []
    if old := len(arrivals) - new:
        said.append(f"On file already: {plural(old, 'letter')}.")
    return DoneWith((room, arrivals), *said)


def _decide(
    folder: Folder, letter: str, findings: Findings, decision: Callable[[Deciding], str]
) -> Decided:
    with folder.locked():
        room = PostRoom(folder)
        deciding = Deciding(room, room.letter(letter), findings)
        return DoneWith(deciding, decision(deciding))


def name_writer(folder: Folder, place: Place, sender: str, findings: Findings) -> Decided:
    def name(it: Deciding) -> str:
        with argument("sender"):
            it.letter = Filing(it.room, datetime.now(), findings).name_sender(it.letter, sender)
        return f"The writer is named. The letter has {it.room.summary(it.letter.passages)}."

    return _decide(folder, place.letter, findings, name)


def take_offer(
    folder: Folder, place: Place, key: str, value: str | None, findings: Findings
) -> Decided:
    """With no key, the only offer. `value` is the editor's, in place of the one offered."""
    from zine.actions.offers import carry_out

    def take(it: Deciding) -> str:
        passage = place.passage(it)
        offer = _offer_called(offers(it.room, it.shown, passage), key)
        if value is not None and not offer.asks:
            raise Refusal.of(f"“{offer.label}” has nothing to fill in.")
        try:
            return carry_out(it, passage, offer if value is None else offer._replace(value=value))
        except Refusal as refusal:
            # The action that carries it out has another name for the value.
            mistakes = (m if m.file else replace(m, key="value") for m in refusal.mistakes)
            raise Refusal(*mistakes) from None

    return _decide(folder, place.letter, findings, take)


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
    folder: Folder,
    place: Place,
    kind: str,
    to: Destination,
    colour: str | None,
    when: str | None,
    findings: Findings,
) -> Decided:
    """A colour or condition is for press, and with None stays as it is."""
    with argument("kind"):
        chosen = Kind(choose(kind, list(Kind), "a kind of passage"))
    with argument("colour"):
        colour = colour and choose(colour.replace("gray", "grey"), COLOURS[1:], "a colour of press")
    return _decide(
        folder, place.letter, findings, lambda it: it.mark(place.part(it), chosen, to, colour, when)
    )


def rule_on_passage(
    folder: Folder, place: Place, means: str, to: Destination, findings: Findings
) -> Decided:
    with argument("means"):
        return _decide(
            folder, place.letter, findings, lambda it: it.rule(place.part(it), means, to)
        )


def dismiss_passage(folder: Folder, place: Place, findings: Findings) -> Decided:
    return _decide(folder, place.letter, findings, lambda it: it.dismiss([place.part(it)]))


def dismiss_talk(folder: Folder, place: Place, findings: Findings) -> Decided:
    done = _decide(folder, place.letter, findings, Deciding.see_talk)
    return DoneWith(done.result, "The talk is marked as seen.")


def dismiss_letter(folder: Folder, place: Place, findings: Findings) -> Decided:
    """All of it that waits."""
    return _decide(folder, place.letter, findings, lambda it: it.dismiss(it.shown.waiting))


def split_passage(folder: Folder, place: Place, findings: Findings) -> Decided:
    """Before the place's words."""

    def before_words(it: Deciding) -> str:
        return it.split(place.passage(it), place.part(it).start)

    with argument("words"):
        return _decide(folder, place.letter, findings, before_words)


def join_passages(folder: Folder, place: Place, findings: Findings) -> Decided:
    return _decide(folder, place.letter, findings, lambda it: it.join(place.passage(it)))


def trim_press(folder: Folder, place: Place, first: str, last: str, findings: Findings) -> Decided:
    """Only the place's words are printed, or of them, those from `first` to `last`."""

    def keep(it: Deciding) -> str:
        part = place.part(it)
        rest = it.part((it.words_in(part, first).start, part.end)) if first else part
        end = it.words_in(rest, last).end if last else part.end
        return it.trim(place.passage(it), it.part((rest.start, end)))

    with argument("words"):
        return _decide(folder, place.letter, findings, keep)


def move_passages(folder: Folder, place: Place, to: Destination, findings: Findings) -> Decided:
    """For a whole letter, its orders, press and votes."""

    def send(it: Deciding) -> str:
        return it.move(it.for_turns() if place.number is None else [place.part(it)], to)

    return _decide(folder, place.letter, findings, send)


def undo_decision(folder: Folder, place: Place, findings: Findings) -> Decided:
    return _decide(folder, place.letter, findings, Deciding.undo)


def print_press(
    folder: Folder, letter: str, passages: Sequence[Passage], findings: Findings
) -> Decided:
    """For an item that the press sheet leaves out."""
    return _decide(folder, letter, findings, lambda it: it.mark(passages[0], Kind.PRESS))


def withdraw_press(
    folder: Folder, letter: str, passages: Sequence[Passage], findings: Findings
) -> Decided:
    """One item, which may run over several passages."""
    done = _decide(folder, letter, findings, lambda it: it.dismiss(passages))
    return DoneWith(done.result, "Withdrawn. It stays on file, but will not be printed.")
