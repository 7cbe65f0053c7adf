"""Any reason to hold a letter's set for the editor's ruling, as it is filed."""

from collections.abc import Iterator, Sequence

from zine.letters.passages import Kind
from zine.letters.quoting import OLD_SUBJECT
from zine.letters.revisions import Revision
from zine.letters.writer import names_one
from zine.play.deadlines import open_deadline
from zine.play.files import OrderSet
from zine.play.game import Game
from zine.play.letter_contents import Contents
from zine.play.letters import Envelope
from zine.play.postbag import counts, hand, is_partial, post_of, what_it_says
from zine.play.seats import seat_in
from zine.source.dates import Moment
from zine.source.mistakes import Findings, Mistake
from zine.source.remedies import Act, Remedy


def reasons_to_hold(game: Game, seat: str, standby: bool, contents: Contents) -> Iterator[str]:
    """Besides lateness, for the open turn."""
    envelope, chair = contents.letter.envelope, game.now.roster[seat]
    post = post_of(game, game.now, game.needs_open_turn().id)
    if doubt := _misdirection(game, seat, contents):
        yield doubt
    if _is_from_another(game, envelope.sender, chair.standby if standby else chair.player):
        yield f"It is from someone who does not play {seat}."
    if _is_older(envelope, [each for each in post.sets(seat).values() if each.standby == standby]):
        yield "It is older than a set already on file."
    elif turn := _overlooked_in(game, envelope):
        yield f"It is dated before {turn} was printed, and may have been meant for that."
    on_file = hand(game, game.now, post, seat, standby)
    earlier = on_file.submission.texts if on_file.submission and on_file.sets else ()
    if (
        earlier
        and _may_amend(game, seat, contents, earlier)
        and is_partial(game, game.now, seat, contents.orders, earlier)
    ):
        yield "It orders only some units, and does not say whether the other orders stand."


def _misdirection(game: Game, seat: str, contents: Contents) -> str:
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


def _may_amend(game: Game, seat: str, contents: Contents, earlier: Sequence[str]) -> bool:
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


def lateness(game: Game, envelope: Envelope, findings: Findings) -> str:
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
