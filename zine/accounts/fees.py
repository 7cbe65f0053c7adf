"""Game fees and deposits. They move when an issue is published, and are recorded with it."""

from collections.abc import Collection, Iterator
from decimal import Decimal

from zine.play.game import Game
from zine.source.folder import Folder
from zine.source.losses import began_in_a_lost_issue, refuse_lost_games
from zine.source.mistakes import Findings
from zine.source.people import FORMER, SAMPLE
from zine.source.published import DEPOSIT, FEE, FORFEITED, RETURNED, Fee


def past_fees(folder: Folder) -> list[Fee]:
    return [fee for record in folder.records.values() for fee in record.fees]


def deposits_held(folder: Folder) -> list[Fee]:
    past = past_fees(folder)
    settled = {(fee.game, fee.reader) for fee in past if fee.kind in (RETURNED, FORFEITED)}
    return [fee for fee in past if fee.kind == DEPOSIT and (fee.game, fee.reader) not in settled]


def fees_due(folder: Folder, reported: Collection[str], findings: Findings) -> list[Fee]:
    """`reported` are the games in this issue. One that is never printed is never charged for."""
    refuse_lost_games(folder)
    due: list[Fee] = []
    held = deposits_held(folder)
    for name in folder.game_names():
        with findings.collect():
            game = Game(folder, name)
            if name in reported or game.printed or game.printed_notices:
                due += _entry_fees(game, findings)
            due += filter(None, (_settled(game, fee) for fee in held if fee.game == name))
    gone = (fee for fee in held if fee.game not in folder.game_names())
    return due + [fee.model_copy(update={"kind": RETURNED, "amount": -fee.amount}) for fee in gone]


def _entry_fees(game: Game, findings: Findings) -> Iterator[Fee]:
    """Once to a player, whatever their powers; and once to a seat, so that a standby pays none."""
    amounts = {FEE: game.file.fee, DEPOSIT: game.file.deposit}
    if not any(amounts.values()):
        return
    past = [fee for fee in past_fees(game.folder) if fee.game == game.name]
    if not past and began_in_a_lost_issue(game.folder, game.name):
        return
    seats, readers = {fee.seat for fee in past}, {fee.reader for fee in past}
    for seat, chair in game.opening.roster.items():
        person = game.folder.people.get(game.reader_id(chair.player))
        if person is None or seat in seats or person.id in readers:
            continue
        readers.add(person.id)
        if person.status in (FORMER, SAMPLE):
            message = f"{person.name} pays a game fee, but has no subscription or trade."
            findings.warn(game.document.mistake(("players", seat), message))
        for kind, amount in amounts.items():
            if amount:
                yield Fee.model_construct(
                    reader=person.id, kind=kind, game=game.name, seat=seat, amount=-amount
                )


def _settled(game: Game, deposit: Fee) -> Fee | None:
    """Only dropping out loses a deposit. Resigning does not."""
    stage = game.now
    chair = stage.roster.get(deposit.seat)
    before = chair.before if chair else ()
    left = [how for player, how in before if game.reader_id(player) == deposit.reader]
    if left:
        forfeited = left[0].startswith("dropped")
    elif stage.result or deposit.seat not in game.rules.survivors(stage.state):
        forfeited = bool(chair and chair.disorder)
    else:
        return None
    outcome = (FORFEITED, Decimal("0.00")) if forfeited else (RETURNED, -deposit.amount)
    return deposit.model_copy(update=dict(zip(("kind", "amount"), outcome, strict=True)))
