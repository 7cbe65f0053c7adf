"""What the editor records of players: who plays or waits, and their proposals and votes."""

from collections.abc import Mapping, Sequence

from zine.actions.games import seat_named
from zine.actions.outcome import Confirm, Done, Question, argument
from zine.play import notices, starting
from zine.play.files import NoticeKind
from zine.play.game import Game
from zine.play.votes import proposal_words
from zine.play.waiting import WaitingLists
from zine.postroom import rulings
from zine.source.folder import Folder
from zine.source.mistakes import Findings, Refusal
from zine.source.remedies import Act, Remedy
from zine.source.schema import choose


def name_players(game: Game, players: Mapping[str, str]) -> Done:
    """The readers who start in these seats. With "" for a reader, the seat has no one."""
    were = {seat: game.reader_id(who or "") for seat, who in game.file.players.items()}
    named = {seat_named(game, seat): game.reader_id(who) for seat, who in players.items()}
    for seat, who in named.items():
        # One who is already named may since have left the list of readers.
        if who and who != were.get(seat):
            game.folder.reader_named(who)
    starting.name_players(game, were | named)
    if len(named) != 1:
        return Done("The players are named.")
    ((seat, who),) = named.items()
    return Done(f"{game.reader_name(who) or 'No one'} plays {seat}.")


def call_standby(game: Game, seat: str, who: str | None, findings: Findings) -> Done:
    """With no one named, the first who is free."""
    with argument("who"):
        seat = seat_named(game, seat)
        reader = notices.call_standby(game, seat, who, findings)
    filing = Remedy(Act.FILE_ORDERS, game.name, seat, "--standby", to="file their orders")
    return Done(f"{game.reader_name(reader)} is called for {seat}.", next_steps=[filing])


def replace_player(game: Game, seat: str, who: str, confirm: Confirm) -> Done:
    with argument("who"):
        seat, new = seat_named(game, seat), game.reader_name(who)
        lines = [f"{new} takes over {game.with_player(game.now, seat)} at once."]
        confirm(Question("Replace the player?", "Replace", lines))
        notices.seat_player(game, NoticeKind.REPLACEMENT, seat, who)
    return Done(f"{new} now plays {seat}.")


def record_resignation(game: Game, seat: str, confirm: Confirm) -> Done:
    seat = seat_named(game, seat)
    lines = [f"{game.with_player(game.now, seat)} resigns."]
    confirm(Question("Record the resignation?", "Record it", lines))
    notices.resign(game, seat)
    said = f"{seat} is vacant. Any orders on file stand, unless a standby sends some."
    return Done(said, next_steps=[Remedy(Act.CALL_STANDBY, game.name, seat, to="call one")])


def record_disorder(game: Game, seat: str, confirm: Confirm, findings: Findings) -> Done:
    seat = seat_named(game, seat)
    lines = [f"{game.with_player(game.now, seat)} goes into civil disorder."]
    confirm(Question("Civil disorder?", "Record it", lines))
    notices.disorder(game, seat, findings)
    return Done(f"{seat} is in civil disorder.")


def record_proposal(game: Game, kind: str, powers: Sequence[str], by: str) -> Done:
    with argument("kind"):
        proposed = choose(kind, (NoticeKind.DRAW, NoticeKind.CONCESSION), "something to propose")
    with argument("powers"):
        seats = [game.seat_running(power.strip(",")) for power in powers]
        number = notices.propose(game, NoticeKind(proposed), seats, by and game.seat_running(by))
    when = "The next issue prints it, and the votes come with the moves after that."
    return Done(f"This is proposal {number}. {when}")


def enter_vote(game: Game, seat: str, answer: str, proposal: str | None) -> Done:
    if answer.lower() not in ("yes", "no"):
        raise Refusal.of(f"'{answer}' is not a vote. Write yes or no.")
    seat = seat_named(game, seat)
    voted_on = rulings.enter_vote(game, seat, answer.lower() == "yes", proposal or None)
    return Done(f"{seat} votes {answer.lower()} to {proposal_words(voted_on)}.")


def file_statement(game: Game, author: str, text: str) -> Done:
    with argument("author"):
        author = game.author(author)
    with argument("text"):
        notices.file_statement(game, author, text)
    return Done("Filed. It is printed with the end of the game, or in the next issue after.")


def join_waiting_list(folder: Folder, name: str, reader: str, prefers: str) -> Done:
    with folder.locked(), argument("reader"):
        return Done(f"That makes {WaitingLists(folder).add(name, reader, prefers)} on the list.")


def leave_waiting_list(folder: Folder, name: str, reader: str) -> Done:
    with folder.locked():
        WaitingLists(folder).remove(name, reader)
    return Done(f"{folder.reader_named(reader).name} is off the list.")
