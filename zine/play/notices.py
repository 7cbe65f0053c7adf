"""What the GM does between turns. Each act is an entry in `notices.yaml`."""

from collections.abc import Sequence
from typing import Any

from zine.diplomacy.variant import RANDOM
from zine.gamekit.protocol import GM
from zine.play.counting_sets import OnFile
from zine.play.files import Notice, NoticeKind
from zine.play.game import Game
from zine.play.letter_contents import TurnPost
from zine.play.turn_file import TurnEdit, needs_text
from zine.play.votes import proposal_words
from zine.play.waiting import STANDBYS, WaitingLists
from zine.source.mistakes import Findings, Mistake, Refusal, refusing
from zine.source.remedies import Act, Remedy
from zine.source.splice import Inline, with_items, without_item
from zine.source.writing import write_file


def add_notice(game: Game, kind: NoticeKind, **fields: Any) -> str:
    """Returns the notice's id. That of one printed and since deleted is not used again."""
    used = {notice.id for notice in game.notices} | game.printed_notices
    number = 1 + max((int(each) for each in used if each.isdecimal()), default=0)
    entry = {"id": number, "after": game.now.after, "kind": kind, **fields}
    document = with_items(game.notices_document, ("notices",), [entry])
    write_file(document.path, document.text)
    return str(number)


def undoable(game: Game) -> list[Notice]:
    """Those since the last seal that no issue has printed. A correction is part of its seal."""
    return [
        each
        for each in game.notices
        if each.after == game.now.after
        and each.id not in game.printed_notices
        and each.kind is not NoticeKind.CORRECTION
    ]


def notice_summary(game: Game, notice: Notice) -> str:
    player, text = game.reader_name(notice.player), " ".join(notice.text.split())[:60]
    return ", ".join(filter(None, (notice.kind.capitalize(), *notice.powers, player, text)))


def undo(game: Game) -> str:
    """Only the latest, since a later one may rest on an earlier."""
    if not (open_ := undoable(game)):
        raise Refusal.of(f"Nothing done in {game.title} since its last turn is still unprinted.")
    notice = open_[-1]
    if game.open_turn and notice.id in game.turn_file(game.open_turn.id).votes:
        # The next proposal may take its number.
        TurnEdit(game).set(("votes", notice.id), Inline()).save()
    document = without_item(game.notices_document, ("notices",), game.notices.index(notice))
    write_file(document.path, document.text)
    return f"Undone: {notice_summary(game, notice)}."


def _needs_live_seat(game: Game, seat: str) -> None:
    game.needs_open_turn()
    if seat not in game.rules.survivors(game.now.state):
        raise Refusal.of(f"{seat} is out of the game. Name a survivor.")


def _warn_if_heard(game: Game, seat: str, findings: Findings, outcome: str) -> None:
    own = OnFile(TurnPost(game, game.now), seat, standby=False)
    if own.wrote and not game.now.roster[seat].vacant:
        findings.warn(Mistake(f"{seat} has orders on file. Unless you refuse them, {outcome}."))


def resign(game: Game, seat: str) -> None:
    _needs_live_seat(game, seat)
    if game.now.roster[seat].vacant:
        raise Refusal.of(
            f"{seat} is already vacant.",
            remedies=[Remedy(Act.CALL_STANDBY, game.name, seat, to="call a standby")],
        )
    add_notice(game, NoticeKind.RESIGNATION, powers=[seat])


def disorder(game: Game, seat: str, findings: Findings) -> None:
    _needs_live_seat(game, seat)
    if game.now.roster[seat].disorder:
        raise Refusal.of(f"{seat} is already in civil disorder.")
    _warn_if_heard(game, seat, findings, "they are used, and end the disorder")
    add_notice(game, NoticeKind.DISORDER, powers=[seat])


def call_standby(game: Game, seat: str, who: str | None, findings: Findings) -> str:
    reader = seat_player(game, NoticeKind.STANDBY, seat, who or _free_standby(game))
    _warn_if_heard(game, seat, findings, "this call lapses when the turn is played")
    return reader


def seat_player(game: Game, kind: NoticeKind, seat: str, who: str) -> str:
    """Calls a standby, or gives a seat to a new player outright."""
    _needs_live_seat(game, seat)
    with refusing():
        reader = game.folder.directory.find(who)
    for other, holder in game.now.roster.items():
        if reader in map(game.reader_id, (holder.player, holder.standby if other != seat else "")):
            raise Refusal.of(f"{game.reader_name(reader)} is already in this game, with {other}.")
    add_notice(game, kind, powers=[seat], player=reader)
    return reader


def propose(game: Game, kind: NoticeKind, seats: Sequence[str], by: str) -> str:
    game.needs_open_turn()
    survivors = game.rules.survivors(game.now.state)
    for seat in seats:
        _needs_live_seat(game, seat)
    if kind is NoticeKind.CONCESSION and len(seats) != 1:
        raise Refusal.of("A concession is to one power. Name it.")
    seats = [seat for seat in survivors if seat in seats]
    if kind is NoticeKind.DRAW and len(seats) == 1:
        raise Refusal.of("A draw needs two powers or more. For one, propose a concession.")
    if kind is NoticeKind.DRAW and game.house["draws"] == "dias" and seats not in ([], survivors):
        raise Refusal.of("By the house rules, draws include all survivors. Name no powers.")
    if any((each.kind, list(each.powers)) == (kind, seats) for each in game.now.proposals):
        raise Refusal.of("That is already proposed.")
    return add_notice(game, kind, powers=seats, by=by)


def vote(game: Game, seat: str, yes: bool, proposal_id: str | None) -> Notice:
    proposals = game.now.proposals
    if not proposals:
        raise Refusal.of(
            f"Nothing is proposed in {game.title}.",
            remedies=[Remedy(Act.PROPOSE, game.name, to="enter the proposal first")],
        )
    chosen = [each for each in proposals if proposal_id in (None, each.id)]
    if len(chosen) != 1:
        remedies = [
            Remedy(Act.CHOOSE_PROPOSAL, each.id, to=f"vote on {proposal_words(each)}")
            for each in proposals
        ]
        raise Refusal.of("Say which proposal.", remedies=remedies)
    _needs_live_seat(game, seat)
    TurnEdit(game).set(("votes", chosen[0].id, seat), yes).save()
    return chosen[0]


def choose_switch(game: Game, space: str) -> str:
    with refusing():
        code = game.space_to_switch(space)
    if (rule := game.diplomacy and game.diplomacy.switching) and rule.chooser == RANDOM:
        raise Refusal.of(
            f"In {game.title} the space is drawn by lot. To choose it, set `chooser: gm`."
        )
    if not (turn := game.needs_open_turn()).main:
        raise Refusal.of(f"The space is chosen with the moves, and {turn.title} has none.")
    TurnEdit(game).set(("switch",), code).save()
    return f"{space} switches after the moves of {turn.title}."


def _free_standby(game: Game) -> str:
    """The first on the list who has had no part in this game."""
    involved = {
        game.reader_id(who)
        for holder in game.now.roster.values()
        for who in (holder.player, holder.standby, *dict(holder.before))
    }
    for applicant in WaitingLists(game.folder).standbys:
        if applicant.reader not in involved:
            return applicant.reader
    remedy = Remedy(Act.JOIN_WAITING_LIST, STANDBYS, "WHO", to="put someone on their list")
    raise Refusal.of("No standby is free. Name a reader.", remedies=[remedy])


def file_statement(game: Game, author: str, text: str) -> None:
    powers = [] if author == GM else [author]
    add_notice(game, NoticeKind.STATEMENT, powers=powers, text=needs_text(text, "the statement"))
