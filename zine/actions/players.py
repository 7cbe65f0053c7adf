"""What the editor records of players: who plays or waits, and their proposals and votes."""

from collections.abc import Mapping, Sequence

from zine.actions.outcome import Confirm, Done, Question, argument
from zine.actions.turns import seat_named
from zine.gamekit.protocol import GM
from zine.play import starting
from zine.play.counting_sets import OnFile
from zine.play.files import NoticeKind
from zine.play.game import Game
from zine.play.letter_contents import TurnPost
from zine.play.notices import add_notice
from zine.play.turn_edit import TurnEdit, needs_text
from zine.play.votes import proposal_words
from zine.play.waiting import STANDBYS, WaitingLists
from zine.postroom import rulings
from zine.source.folder import Folder
from zine.source.mistakes import Findings, Mistake, Refusal
from zine.source.remedies import Act, Remedy
from zine.source.schema import choose, slug


def name_players(game: Game, players: Mapping[str, str]) -> Done:
    """The readers who start in these seats. With "" for a reader, the seat has no one."""
    were = {seat: game.readers.id_of(who or "") for seat, who in game.file.players.items()}
    named = {seat_named(game, seat): game.readers.id_of(who) for seat, who in players.items()}
    for seat, who in named.items():
        # One who is already named may since have left the list of readers.
        if who and who != were.get(seat):
            game.folder.reader_named(who)
    starting.name_players(game, were | named)
    if len(named) != 1:
        return Done("The players are named.")
    ((seat, who),) = named.items()
    return Done(f"{game.readers.name_of(who) or 'No one'} plays {seat}.")


def add_guest(game: Game, name: str) -> Done:
    """To an open game, one who is not on the list of readers."""
    with argument("guest"):
        if not slug(name) or len(name := " ".join(name.split())) > 60:
            raise ValueError("Give the guest a name, of up to 60 letters.")
        starting.add_guest(game, name)
    return Done(f"{name} may now enter.")


def _needs_live_seat(game: Game, seat: str) -> None:
    game.needs_open_turn()
    if seat not in game.survivors(game.now):
        raise Refusal.of(f"{game.does(seat, 'is')} out of the game. Name a survivor.")


def _warn_if_heard(game: Game, seat: str, findings: Findings, outcome: str) -> None:
    own = OnFile(TurnPost(game, game.now), seat, standby=False)
    if own.wrote and not game.now.roster[seat].vacant:
        findings.warn(
            Mistake(f"{game.does(seat, 'has')} orders on file. Unless you refuse them, {outcome}.")
        )


def _free_standby(game: Game) -> str:
    """The first on the list who has had no part in this game."""
    involved = {
        game.readers.id_of(who)
        for holder in game.now.roster.values()
        for who in (holder.player, holder.standby, *dict(holder.before))
    }
    for applicant in WaitingLists(game.folder).standbys:
        if applicant.reader not in involved:
            return applicant.reader
    remedy = Remedy(Act.JOIN_WAITING_LIST, STANDBYS, "WHO", to="put someone on their list")
    raise Refusal.of("No standby is free. Name a reader.", remedies=[remedy])


def _seat_player(game: Game, kind: NoticeKind, seat: str, who: str) -> str:
    """Calls a standby, or gives a seat to a new player outright."""
    _needs_live_seat(game, seat)
    reader = game.folder.directory.find(who)
    for other, holder in game.now.roster.items():
        seated = (holder.player, holder.standby if other != seat else "")
        if reader in map(game.readers.id_of, seated):
            name = game.readers.name_of(reader)
            raise Refusal.of(f"{name} is already in this game, with {other}.")
    add_notice(game, kind, powers=[seat], player=reader)
    return reader


def call_standby(game: Game, seat: str, who: str | None, findings: Findings) -> Done:
    """With no one named, the first who is free."""
    with argument("who"):
        seat = seat_named(game, seat)
        reader = _seat_player(game, NoticeKind.STANDBY, seat, who or _free_standby(game))
        _warn_if_heard(game, seat, findings, "this call lapses when the turn is played")
    filing = Remedy(Act.FILE_ORDERS, game.name, seat, "--standby", to="file their orders")
    return Done(f"{game.readers.name_of(reader)} is called for {seat}.", next_steps=[filing])


def replace_player(game: Game, seat: str, who: str, confirm: Confirm) -> Done:
    with argument("who"):
        seat, new = seat_named(game, seat), game.readers.name_of(who)
        lines = [f"{new} takes over {game.readers.seat_and_name(game.now, seat)} at once."]
        confirm(Question("Replace the player?", "Replace", lines))
        _seat_player(game, NoticeKind.REPLACEMENT, seat, who)
    return Done(f"{new} now plays {seat}.")


def resign(game: Game, seat: str) -> None:
    _needs_live_seat(game, seat)
    if game.now.roster[seat].vacant:
        raise Refusal.of(
            f"{game.does(seat, 'is')} already vacant.",
            remedies=[Remedy(Act.CALL_STANDBY, game.name, seat, to="call a standby")],
        )
    add_notice(game, NoticeKind.RESIGNATION, powers=[seat])


def record_resignation(game: Game, seat: str, confirm: Confirm) -> Done:
    seat = seat_named(game, seat)
    lines = [f"The player of {game.readers.seat_and_name(game.now, seat)} resigns."]
    confirm(Question("Record the resignation?", "Record it", lines))
    resign(game, seat)
    said = f"{game.does(seat, 'is')} vacant. Any orders on file stand, unless a standby sends some."
    return Done(said, next_steps=[Remedy(Act.CALL_STANDBY, game.name, seat, to="call one")])


def record_disorder(game: Game, seat: str, confirm: Confirm, findings: Findings) -> Done:
    seat = seat_named(game, seat)
    lines = [f"{game.readers.seat_and_name(game.now, seat)} will be in civil disorder."]
    confirm(Question("Civil disorder?", "Record it", lines))
    _needs_live_seat(game, seat)
    if game.now.roster[seat].disorder:
        raise Refusal.of(f"{game.does(seat, 'is')} already in civil disorder.")
    _warn_if_heard(game, seat, findings, "they are used, and end the disorder")
    add_notice(game, NoticeKind.DISORDER, powers=[seat])
    return Done(f"{game.does(seat, 'is')} in civil disorder.")


def record_proposal(game: Game, kind: str, powers: Sequence[str], by: str) -> Done:
    with argument("kind"):
        kind = choose(kind, (NoticeKind.DRAW, NoticeKind.CONCESSION), "something to propose")
    with argument("powers"):
        named = [game.seat_names.seat_running(power.strip(",")) for power in powers]
        by = by and game.seat_names.seat_running(by)
        game.needs_open_turn()
        for seat in named:
            _needs_live_seat(game, seat)
        survivors, is_draw = game.survivors(game.now), kind == NoticeKind.DRAW
        seats = [seat for seat in survivors if seat in named]
        if not is_draw and len(named) != 1:
            raise Refusal.of("A concession is to one power. Name it.")
        if is_draw and len(seats) == 1:
            raise Refusal.of("A draw needs two powers or more. For one, propose a concession.")
        if is_draw and game.house["draws"] == "dias" and seats not in ([], survivors):
            raise Refusal.of("By the house rules, draws include all survivors. Name no powers.")
        if any((each.kind, list(each.powers)) == (kind, seats) for each in game.now.proposals):
            raise Refusal.of("That is already proposed.")
        number = add_notice(game, NoticeKind(kind), powers=seats, by=by)
    when = "The next issue prints it, and the votes come with the moves after that."
    return Done(f"This is proposal {number}. {when}")


def enter_vote(game: Game, seat: str, answer: str, proposal: str | None) -> Done:
    if answer.lower() not in ("yes", "no"):
        raise Refusal.of(f"'{answer}' is not a vote. Write yes or no.")
    seat, is_yes = seat_named(game, seat), answer.lower() == "yes"
    proposals = game.now.proposals
    if not proposals:
        raise Refusal.of(
            f"Nothing is proposed in {game.title}.",
            remedies=[Remedy(Act.PROPOSE, game.name, to="enter the proposal first")],
        )
    chosen = [each for each in proposals if not proposal or proposal == each.id]
    if len(chosen) != 1:
        remedies = [
            Remedy(Act.CHOOSE_PROPOSAL, each.id, to=f"vote on {proposal_words(each)}")
            for each in proposals
        ]
        raise Refusal.of("Say which proposal.", remedies=remedies)
    _needs_live_seat(game, seat)
    TurnEdit(game).set(("votes", chosen[0].id, seat), is_yes).save()
    rulings.overrule_votes(game, seat, is_yes, chosen[0])
    return Done(f"{game.does(seat, 'votes')} {answer.lower()} to {proposal_words(chosen[0])}.")


def file_statement(game: Game, author: str, text: str) -> Done:
    with argument("author"):
        author = game.seat_names.author(author)
    with argument("text"):
        text = needs_text(text, "the statement")
        add_notice(game, NoticeKind.STATEMENT, powers=[] if author == GM else [author], text=text)
    return Done("Filed. It is printed with the end of the game, or in the next issue after.")


def join_waiting_list(folder: Folder, name: str, reader: str, prefers: str) -> Done:
    with folder.locked(), argument("reader"):
        return Done(f"That makes {WaitingLists(folder).add(name, reader, prefers)} on the list.")


def leave_waiting_list(folder: Folder, name: str, reader: str) -> Done:
    with folder.locked():
        WaitingLists(folder).remove(name, reader)
    return Done(f"{folder.reader_named(reader).name} is off the list.")
