"""What the GM does between turns. Each act is an entry in `notices.yaml`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from zine.play.adjudication import Proof
from zine.play.files import GM, Kind
from zine.play.filing import needs_text
from zine.play.game import Game
from zine.play.seals import last_seal, seal_text
from zine.play.stage import PlayedTurn
from zine.play.turn_file import TurnEdit
from zine.play.votes import proposal_words
from zine.play.waiting import STANDBYS, WaitingLists
from zine.source.document import Document, Section
from zine.source.mistakes import Findings, Mistake, Refusal, refusing
from zine.source.splice import with_items
from zine.source.writing import write_file


def post(game: Game, kind: Kind, **fields: Any) -> str:
    """Returns the notice's id. That of one printed and since deleted is not used again."""
    used = {notice.id for notice in game.notices} | game.printed_notices
    number = 1 + max((int(each) for each in used if each.isdigit()), default=0)
    entry = {"id": number, "after": game.now.after, "kind": kind, **fields}
    document = with_items(game.notices_document, ("notices",), [entry])
    write_file(document.path, document.text)
    return str(number)


def seat_player(game: Game, kind: Kind, seat: str, who: str) -> str:
    """Calls a standby, or gives a seat to a new player outright."""
    game.needs_open_turn()
    with refusing():
        reader = game.folder.directory.find(who)
    for other, chair in game.now.roster.items():
        if reader in map(game.reader_id, (chair.player, chair.standby if other != seat else "")):
            raise Refusal.of(f"{game.reader_name(reader)} is already in this game, with {other}.")
    post(game, kind, powers=[seat], player=reader)
    return reader


def propose(game: Game, kind: Kind, seats: Sequence[str], by: str) -> str:
    game.needs_open_turn()
    survivors = game.rules.survivors(game.now.state)
    if dead := [seat for seat in seats if seat not in survivors]:
        raise Refusal.of(f"{dead[0]} is out of the game. Name only survivors.")
    if kind is Kind.CONCESSION and len(seats) != 1:
        raise Refusal.of("A concession is to one power. Name it.")
    seats = [seat for seat in survivors if seat in seats]
    if kind is Kind.DRAW and len(seats) == 1:
        raise Refusal.of("A draw needs two powers or more. For one, propose a concession.")
    if kind is Kind.DRAW and game.house["draws"] == "dias" and seats not in ([], survivors):
        raise Refusal.of("By the house rules, draws include all survivors. Name no powers.")
    if any((each.kind, list(each.powers)) == (kind, seats) for each in game.now.proposals):
        raise Refusal.of("That is already proposed.")
    return post(game, kind, powers=seats, by=by)


def vote(game: Game, seat: str, yes: bool, proposal_id: str | None) -> str:
    proposals = game.now.proposals
    if not proposals:
        raise Refusal.of(f"Nothing is proposed in {game.title}. `zine propose` comes first.")
    chosen = [each for each in proposals if proposal_id in (None, each.id)]
    if len(chosen) != 1:
        choices = "; ".join(f"--on {each.id} for {proposal_words(each)}" for each in proposals)
        raise Refusal.of(f"Say which proposal: {choices}.")
    if seat not in game.rules.survivors(game.now.state):
        raise Refusal.of(f"{seat} is out of the game, and has no vote.")
    TurnEdit(game).set(("votes", chosen[0].id, seat), yes).save()
    return proposal_words(chosen[0])


def edit_position(
    game: Game, why: str, add: Sequence[str], remove: Sequence[str], given: Path | None
) -> list[str]:
    game.needs_open_turn()
    rules, old = game.rules, game.now.state
    with refusing():
        new = (
            rules.start(Section(Document.load(given), ()))
            if given
            else rules.edited(old, add, remove)
        )
    changes = rules.differences(old, new)
    if not changes:
        raise Refusal.of("That changes nothing. Say what to change with --add, --remove or --from.")
    turn = rules.turn(new)
    if turn and any(sealed.id == turn.id for sealed in game.sealed):
        raise Refusal.of(
            f"{turn.title} has been played. Give the position the phase now due.", given
        )
    post(game, Kind.EDIT, text=" ".join((why, *changes)), position=rules.store(new))
    _follow_new_position(game)
    return changes


def correct(game: Game, why: str, findings: Findings) -> tuple[PlayedTurn, list[str]]:
    """Adjudicates the last turn again from the orders on file. The old seal is kept."""
    last, path = last_seal(game, "correct")
    new = Proof(game, last.before, last.id)
    same = (
        last.played
        and new.played.played
        and game.rules.record(last.played) == game.rules.record(new.played.played)
    )
    if same or not (last.played or new.played.played):
        raise Refusal.of(
            f"{last.title} comes out just as it was sealed. First mend what was wrong, with "
            f"`zine rule {game.name} POWER ... --turn {last.id}`, or in "
            f"games/{game.name}/turns/{last.id}.yaml."
        )
    if new.played.seal.inputs != last.seal.inputs:
        findings.warn(
            Mistake("The orders that count are not those that were sealed. Say why in the notice.")
        )
    changes = game.rules.differences(game.now.state, game.stage_after(new.played).state)
    kept = game.path / "seals" / "corrected"
    write_file(
        kept / f"{last.id}-{len(list(kept.glob(f'{last.id}-*'))) + 1}.yaml", path.read_bytes()
    )
    # The notice goes first, so that an interruption can never leave a silent correction.
    text = f"{last.title} is corrected. {why} {' '.join(changes) or 'The position is unchanged.'}"
    post(game, Kind.CORRECTION, text=text)
    write_file(path, seal_text(game, new.played))
    _follow_new_position(game)
    return new.played, changes


def _follow_new_position(old: Game) -> None:
    """Keeps the letters on file with the turn now open, and flags them for rechecking."""
    game = Game(old.folder, old.name)
    was, now = old.open_turn, game.open_turn
    if not was or not now:
        return
    source, target = (game.turn_document(turn.id).path for turn in (was, now))
    waiting_in = now.id
    # New retreats may put a deadline of their own in front, and then the letters wait for theirs.
    if was.id != now.id and source.exists():
        if set(was.covers) & set(now.covers) and not target.exists():
            source.replace(target)
        else:
            waiting_in = was.id
    edit = TurnEdit(game, waiting_in)
    for seat, sets in edit.file.orders.items():
        edit.spell_out_sets(seat)
        for index in range(len(sets)):
            edit.set(("orders", seat, index, "recheck"), True)
    if edit.file.orders:
        edit.save()


def free_standby(game: Game) -> str:
    """The first on the list who has had no part in this game."""
    chairs = game.now.roster.values()
    involved = {
        game.reader_id(who)
        for c in chairs
        for who in (c.player, c.standby, *(name for name, _ in c.before))
    }
    for hopeful in WaitingLists(game.folder).lists.get(STANDBYS, ()):
        if hopeful.reader not in involved:
            return hopeful.reader
    raise Refusal.of("No standby is free. Name a reader, or run `zine waiting add standbys WHO`.")


def file_statement(game: Game, author: str, text: str) -> None:
    post(
        game,
        Kind.STATEMENT,
        powers=[author] * (author != GM),
        text=needs_text(text, "the statement"),
    )
