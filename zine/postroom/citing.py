"""Makes each turn cite the letters that have passages for it, and holds a set that is in doubt.

Call these under the folder's lock.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from typing import Any, NamedTuple

from zine.gamekit.protocol import GM
from zine.letters.passages import Kind, Passage
from zine.letters.quoting import OLD_SUBJECT
from zine.letters.revisions import Revision
from zine.letters.writer import names_one
from zine.play.counting_sets import counts, hand, is_partial, post_of, what_it_says
from zine.play.cutter_seats import seat_in
from zine.play.deadlines import open_deadline
from zine.play.files import REFUSED, OrderSet
from zine.play.game import Game
from zine.play.letter_contents import MATTERS, LetterContents
from zine.play.letters import Envelope, Letter
from zine.play.turn_file import TurnEdit
from zine.postroom.post_room import PostRoom
from zine.source.dates import Moment
from zine.source.mistakes import Findings, Mistake
from zine.source.remedies import Act, Remedy

# As a turn's file has it.
_AMENDS = {Revision.AMENDS: True, Revision.REPLACES: False}


class SeatTurn(NamedTuple):
    """Where a passage is routed."""

    game: str
    seat: str
    turn: str


@dataclass(frozen=True)
class Screening:
    """For a letter that is being filed. What the editor sends to a turn by hand is not held."""

    findings: Findings
    # What the editor said of it, for the seat that it is filed under.
    standby: bool = False
    revision: Revision = Revision.UNSAID


def route_of(passage: Passage) -> SeatTurn:
    return SeatTurn(passage.game, passage.seat, passage.turn)


def citations(
    room: PostRoom, letter: Letter, routes: Iterable[SeatTurn], screening: Screening | None = None
) -> list[TurnEdit]:
    """The turns' files, not yet saved, for those routes that do not cite it already."""
    edits: dict[tuple[str, str], TurnEdit] = {}
    for name, seat, turn in dict.fromkeys(routes):
        game = room.game(name)
        edit = edits.get((name, turn)) or TurnEdit(game, turn)
        own = [each for each in letter.passages if route_of(each) == (name, seat, turn)]
        only_press = not any(each.matter in (Kind.ORDERS, Kind.VOTE) for each in own)
        if seat == GM or (letter.envelope.as_press and only_press):
            if any((each.letter, each.author) == (letter.id, seat) for each in edit.file.press):
                continue
            edit.citing().add(("press",), {"letter": letter.id, "from": seat})
        elif all(each.letter != letter.id for each in edit.file.orders.get(seat, ())):
            entry = _entry(game, seat, turn, LetterContents(letter, own), screening)
            edit.citing().spell_out_sets(seat).add(("orders", seat), entry)
        else:
            continue
        edits[name, turn] = edit
    return list(edits.values())


def routes_in(passages: Iterable[Passage]) -> list[SeatTurn]:
    return [route_of(each) for each in passages if each.matter in MATTERS and each.game]


def _entry(
    game: Game, seat: str, turn: str, contents: LetterContents, screening: Screening | None
) -> dict[str, Any]:
    letter, holder = contents.letter, game.now.roster[seat]
    envelope = letter.envelope
    given = screening if envelope.filed_under.get(game.name) == seat else None
    is_called = bool(envelope.sender) and envelope.sender == game.reader_id(holder.standby)
    standby = is_called or bool(given and given.standby)
    entry = {
        "letter": letter.id,
        "from": envelope.sender or envelope.address,
        "received": envelope.received,
        "dated": envelope.dated or None,
        "standby": standby or None,
        "amends": _AMENDS.get(given.revision) if given else None,
    }
    if screening and turn == game.needs_open_turn().id:
        late = _lateness(game, envelope, screening.findings)
        reasons = [*_reasons_to_hold(game, seat, standby, contents), late]
        entry["held"] = " ".join(filter(None, reasons))
        entry["ruling"] = REFUSED if late and game.house["late orders"] == "refuse" else None
    return entry


def uncite(room: PostRoom, letter: Letter) -> None:
    """From the turns that are not yet sealed, so that it can be screened afresh."""
    given = [(name, room.game(name).open_turn) for name in letter.envelope.filed_under]
    turns = {(name, turn) for name, _, turn in routes_in(letter.passages)}
    for name, turn in turns | {(name, turn.id) for name, turn in given if turn}:
        edit = TurnEdit(room.game(name), turn)
        lists = [(("orders", seat), sets) for seat, sets in edit.file.orders.items()]
        for keys, entries in chain(lists, [(("press",), edit.file.press)]):
            for at in reversed([at for at, each in enumerate(entries) if each.letter == letter.id]):
                (edit.spell_out_sets(keys[1]) if keys[1:] else edit).remove(keys, at)
        edit.save()


def kept(room: PostRoom, letter: Letter) -> Letter:
    """A decision is stored beside its letter, so a typed one is first moved under `post/`."""
    if not letter.is_typed:
        return letter
    ((name, seat),) = letter.envelope.filed_under.items()
    turn, number = letter.id.removeprefix(f"{name.replace(' ', '-')}-").split("-")[0], letter.id
    at = int(number.rpartition("-")[2]) - 1
    stored = replace(letter, id=room.next_id())
    edit = TurnEdit(room.game(name), turn).citing()
    keys = ("press", at) if letter.envelope.as_press else ("orders", seat, at)
    if not letter.envelope.as_press:
        edit.spell_out_sets(seat)
    typed = {key: value for key, value in edit.document.get(*keys).items() if key.lower() != "text"}
    edit.set(keys, {"letter": stored.id, **typed})
    # The letter goes first here, since the turn's file is about to lose the only copy.
    room.post.begin(stored, {})
    room.post.finish(stored)
    edit.save()
    room.changed()
    return stored


def _reasons_to_hold(
    game: Game, seat: str, standby: bool, contents: LetterContents
) -> Iterator[str]:
    """Why a set for the open turn should wait for the editor's ruling, besides lateness."""
    envelope, holder = contents.letter.envelope, game.now.roster[seat]
    post = post_of(game, game.now, game.needs_open_turn().id)
    if doubt := _misdirection(game, seat, contents):
        yield doubt
    if _is_from_another(game, envelope.sender, holder.standby if standby else holder.player):
        yield f"It is from someone who does not play {seat}."
    if _is_older(envelope, [each for each in post.sets(seat).values() if each.standby == standby]):
        yield "It is older than a set already on file."
    elif turn := _overlooked_in(game, envelope):
        yield f"It is dated before {turn} was printed, and may have been meant for that."
    on_file = hand(game, game.now, post, seat, standby)
    earlier = on_file.submission.texts if on_file.submission and on_file.sets else ()
    may_amend = earlier and _may_amend(game, seat, contents, earlier)
    if may_amend and is_partial(game, game.now, seat, contents.orders, earlier):
        yield "It orders only some units, and does not say whether the other orders stand."


def _misdirection(game: Game, seat: str, contents: LetterContents) -> str:
    """Signs that it is for another season or power."""
    letter = contents.letter
    subject = letter.envelope.subject
    # The subject of a reply names the last season, and that of a letter for two games only one's.
    games = {each.game for each in letter.passages if each.matter is Kind.ORDERS}
    others = [name for name in game.folder.game_names() if name != game.name]
    if OLD_SUBJECT.match(subject) or len(games) > 1 or names_one(subject, others):
        subject = ""
    if not contents.orders:
        return ""
    return game.rules.glance(game.now.state, seat, f"{subject}\n\n{contents.orders}", {}).doubt


def _is_from_another(game: Game, sender: str, expected: str) -> bool:
    """While a seat has no named player, anyone but another seat's may write for it."""
    rivals = (game.reader_id(each.player) for each in game.now.roster.values())
    return bool(sender) and (sender != game.reader_id(expected) if expected else sender in rivals)


def _is_older(envelope: Envelope, on_file: Sequence[OrderSet]) -> bool:
    """A mailbox is often worked through from the newest down."""
    dates = (each.received for each in on_file if each.dated and each.received and counts(each))
    arrived = envelope.received
    return bool(envelope.dated and arrived and any(each.is_after(arrived) for each in dates))


def _overlooked_in(game: Game, envelope: Envelope) -> str:
    last = game.now.last
    if not (last and last.id in game.printed and envelope.dated and envelope.received):
        return ""
    record = game.folder.records[game.printed[last.id]]
    return last.title if envelope.received.day < min(record.published, record.date) else ""


def _may_amend(game: Game, seat: str, contents: LetterContents, earlier: Sequence[str]) -> bool:
    """With any other words beside them, some orders are taken to leave the rest alone."""
    letter = contents.letter
    if letter.envelope.filed_under or any(each.waits for each in letter.passages):
        return False
    glance = game.rules.glance(game.now.state, seat, contents.orders, {})
    is_silent = what_it_says(game, game.now, seat, contents) is Revision.UNSAID
    read = seat_in(game, game.now, seat).read
    if read(contents.orders).units.issubset(read("\n\n".join(earlier)).unordered):
        return False
    replaces = game.house["later sets"] == "replace" and not glance.only_adds
    return glance.has_orders and not glance.has_queries and is_silent and replaces


def _lateness(game: Game, envelope: Envelope, findings: Findings) -> str:
    deadline, own = open_deadline(game)
    arrived: Moment | None = envelope.received
    if not (deadline and arrived and arrived.is_after(deadline)):
        return ""
    if game.house["late orders"] == "accept":
        return ""
    if envelope.dated or own:
        return f"It arrived after the deadline, {deadline.in_words()}."
    # Letters that came in time for an issue are commonly typed in after its deadline.
    message = f"The deadline was {deadline.in_words()}. This set counts as having arrived by then."
    findings.warn(Mistake(message, remedies=[Remedy(Act.GIVE_ARRIVAL, to="file a late one")]))
    return ""
