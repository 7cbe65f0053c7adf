"""Makes each turn cite the letters that have passages for it, and holds a set that is in doubt.

Call these under the folder's lock.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, time, timedelta
from typing import Any

from zine.gamekit.protocol import GM
from zine.letters.passages import Kind, SeatTurn, routes_in
from zine.letters.quoting import OLD_SUBJECT
from zine.letters.revisions import Revision
from zine.letters.writer import names_one
from zine.play.counting_sets import OnFile, counts
from zine.play.cutter_seats import seat_in
from zine.play.deadlines import open_deadline
from zine.play.files import REFUSED, OrderSet
from zine.play.game import Game
from zine.play.letter_contents import LetterContents, TurnPost
from zine.play.letters import Envelope, Letter
from zine.play.seat_names import is_non_player
from zine.play.turn_edit import TurnEdit
from zine.postroom.post_room import PostRoom
from zine.source.dates import Moment
from zine.source.folder import Folder
from zine.source.mistakes import Findings, Mistake
from zine.source.published import RECORD
from zine.source.remedies import Act, Remedy

# As a turn's file has it.
_AMENDS = {Revision.AMENDS: True, Revision.REPLACES: False}
# An issue dated so long before it was published here had already gone out by other means.
_BACK_NUMBER = timedelta(days=7)


@dataclass(frozen=True)
class Screening:
    """For a letter that is being filed. What the editor sends to a turn by hand is not held."""

    findings: Findings
    # What the editor said of it, for the seat that it is filed under.
    standby: bool = False
    revision: Revision = Revision.UNSAID
    # Of one that is fetched, unread, from an inbox where it may have lain for weeks.
    arrived: datetime | None = None


def citations(
    room: PostRoom, letter: Letter, routes: Iterable[SeatTurn], screening: Screening | None = None
) -> list[TurnEdit]:
    """The turns' files, not yet saved, for those routes that do not cite it already."""
    edits: dict[tuple[str, str], TurnEdit] = {}
    for name, seat, turn in dict.fromkeys(routes):
        game = room.game(name)
        edit = edits.get((name, turn)) or TurnEdit(game, turn)
        own = [each for each in letter.passages if each.route == (name, seat, turn)]
        only_press = not any(each.matter in (Kind.ORDERS, Kind.VOTE) for each in own)
        if seat == GM or is_non_player(seat) or (letter.envelope.as_press and only_press):
            if any((each.letter, each.author) == (letter.id, seat) for each in edit.file.press):
                continue
            edit.citing().add(("press",), {"letter": letter.id, "from": seat})
        elif all(each.letter != letter.id for each in edit.file.orders.get(seat, ())):
            entry = _entry(game, seat, turn, LetterContents(letter, own), screening)
            edit.citing().add(("orders", seat), entry)
        else:
            continue
        edits[name, turn] = edit
    return list(edits.values())


def _entry(
    game: Game, seat: str, turn: str, contents: LetterContents, screening: Screening | None
) -> dict[str, Any]:
    letter, envelope = contents.letter, contents.letter.envelope
    given = screening if envelope.filed_under.get(game.name) == seat else None
    called = game.readers.in_seat(game.now, seat, standby=True)
    is_called = bool(called) and envelope.sender == called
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
        own = OnFile(TurnPost(game, game.now), seat, standby)
        reasons = _reasons_to_hold(own, contents, screening.arrived)
        entry["held"] = " ".join(filter(None, [*reasons, late]))
        entry["ruling"] = REFUSED if late and game.house["late orders"] == "refuse" else None
    return entry


def uncite(room: PostRoom, letter: Letter) -> None:
    """From the turns that are not yet sealed, so that it can be screened afresh."""
    given = [(name, room.game(name).open_turn) for name in letter.envelope.filed_under]
    turns = {(name, turn) for name, _, turn in routes_in(letter.passages)}
    for name, turn in turns | {(name, turn.id) for name, turn in given if turn}:
        edit = TurnEdit(room.game(name), turn)
        for (*keys, at), entry in reversed(edit.file.entries.items()):
            if entry.letter == letter.id:
                edit.remove(tuple(keys), int(at))
        edit.save()


def kept(room: PostRoom, letter: Letter) -> Letter:
    """A decision is stored beside its letter, so a typed one is first moved under `post/`."""
    if not letter.is_typed:
        return letter
    ((name, seat),) = letter.envelope.filed_under.items()
    turn, *_, number = letter.id.removeprefix(f"{name.replace(' ', '-')}-").split("-")
    listed = ("press",) if letter.envelope.as_press else ("orders", seat)
    stored = replace(letter, id=room.next_id())
    edit = TurnEdit(room.game(name), turn).cite_instead((*listed, int(number) - 1), stored.id)
    # The letter goes first here, since the turn's file is about to lose the only copy.
    room.post.begin(stored, {})
    room.post.finish(stored)
    edit.save()
    room.changed()
    return stored


def _reasons_to_hold(
    own: OnFile, contents: LetterContents, fetched: datetime | None
) -> Iterator[str]:
    """Why a set for the open turn should wait for the editor's ruling, besides lateness."""
    game, envelope = own.post.game, contents.letter.envelope
    yield _misdirection(own, contents)
    if _is_from_another(game, envelope.sender, own.person):
        yield f"It is from someone who does not play {own.seat}."
    alike = [each for each in own.post.sets(own.seat).values() if each.standby == own.from_standby]
    if _is_older(envelope, alike):
        yield "It is older than a set already on file."
    elif turn := _overlooked_in(game, envelope):
        yield f"It is dated before {turn} was printed, and may have been meant for that."
    elif fetched and (why := _may_be_stale(game, envelope, alike, fetched)):
        yield why
    if _may_amend(own, contents):
        some = "is only part of an entry" if game.has_open_entry else "orders only some units"
        yield f"It {some}, and does not say whether the other orders stand."
    elif _may_add(own, contents):
        yield "It follows another entry, and does not say whether the other orders stand."


def _misdirection(own: OnFile, contents: LetterContents) -> str:
    """Signs that it is for another season or power."""
    game, letter = own.post.game, contents.letter
    subject = letter.envelope.subject
    # The subject of a reply names the last season, and that of a letter for two games only one's.
    games = {each.game for each in letter.passages if each.matter is Kind.ORDERS}
    others = [name for name in game.folder.game_names() if name != game.name]
    if OLD_SUBJECT.match(subject) or len(games) > 1 or names_one(subject, others):
        subject = ""
    return own.glance(f"{subject}\n\n{contents.orders}").doubt if contents.orders else ""


def _is_from_another(game: Game, sender: str, expected: str) -> bool:
    """While a seat has no named player, anyone but another seat's may write for it."""
    rivals = (game.readers.id_of(each.player) for each in game.now.roster.values())
    return bool(sender) and (sender != expected if expected else sender in rivals)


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


def _may_be_stale(
    game: Game, envelope: Envelope, on_file: Sequence[OrderSet], arrived: datetime
) -> str:
    """While it lay in the inbox, the editor may have had newer orders, or closed its turn."""
    typed = (each.received for each in on_file if not each.dated and counts(each))
    if any(each and each.is_after(Moment.of(arrived)) for each in typed):
        return "It came before you filed another set, which may be the newer."
    if (last := game.now.last) is None:
        return ""
    if last.id in game.printed:
        is_early = arrived.timestamp() < _time_of_publishing(game.folder, game.printed[last.id])
    else:
        # With a deadline of its own, the players have presumably had a flyer.
        is_early = not open_deadline(game)[1] or (envelope.answers_receipt and not on_file)
    why = f"It came before {last.title} was printed, and may have been meant for that."
    return why if is_early else ""


def _time_of_publishing(folder: Folder, issue: str) -> float:
    """The record has only the day. Its file has the hour, unless it has been copied since."""
    record = folder.records[issue]
    if record.published - record.date > _BACK_NUMBER:
        return 0
    written = (folder.issue_folder(issue) / RECORD).stat().st_mtime
    # Servers count in whole seconds.
    return int(min(written, datetime.combine(record.published, time.max).timestamp()))


def _may_amend(own: OnFile, contents: LetterContents) -> bool:
    """With any other words beside them, some orders are taken to leave the rest alone."""
    game, letter, orders = own.post.game, contents.letter, contents.orders
    if not (own.submission and own.used) or game.house["later sets"] != "replace":
        return False
    if letter.envelope.filed_under or any(each.waits for each in letter.passages):
        return False
    glance, earlier = own.glance(orders), own.submission.texts
    if not glance.has_orders or glance.has_queries or glance.only_adds:
        return False
    read = seat_in(game, game.now, own.seat).read
    if read(orders).units.issubset(read("\n\n".join(earlier)).unordered):
        return False
    return own.revision_by(contents) is Revision.UNSAID and own.is_partial(orders, earlier)


def _may_add(own: OnFile, contents: LetterContents) -> bool:
    """No rules can tell whether a hand-run game's second entry is a whole one."""
    game, envelope = own.post.game, contents.letter.envelope
    if not (game.has_open_entry and game.kind.is_hand_run and own.used and contents.orders):
        return False
    is_said = contents.revision in _AMENDS or game.house["later sets"] != "replace"
    return not (is_said or envelope.filed_under)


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
