"""How a game stands before its deadline: what is left to do, and what is only news."""

from collections.abc import Iterator
from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

from zine.play.adjudication import Proof
from zine.play.amending import rules_notice
from zine.play.categories import category_warnings
from zine.play.counting_sets import is_waiting
from zine.play.deadlines import open_deadline
from zine.play.files import NoticeKind
from zine.play.game import Game
from zine.play.game_variant import later_edits
from zine.play.gm_decisions import answers_needed, decided, decision_doubts
from zine.play.rolls import deleted_rolls
from zine.play.turn_warnings import seat_doubts, stray_letters, unknown_entrants
from zine.play.unprinted import unprinted, unprinted_notices
from zine.play.votes import proposal_words
from zine.source.english import listed, parted, possessive
from zine.source.mistakes import Mistake
from zine.source.remedies import Act, Remedy


class Task(NamedTuple):
    said: Mistake
    # Where it is done, if neither its remedies nor its file say.
    where: Remedy
    # Whether publishing is refused until then, and does not just ask.
    is_needed: bool = False


class Standing(StrEnum):
    IN = "in"
    MISSING = "missing"
    QUERIED = "queried"
    TO_CHECK = "to check"
    STANDBY = "from standby"
    NOT_DUE = "not due"
    # In an open game, where that is no fault.
    ABSENT = "no entry"


def seat_standings(proof: Proof) -> dict[str, Standing]:
    def standing(seat: str) -> Standing:
        if proof.queries(seat) or any(map(is_waiting, proof.post.sets(seat).values())):
            return Standing.QUERIED
        if any(seat_doubts(proof, seat)):
            return Standing.TO_CHECK
        if proof.counting[seat].from_standby:
            return Standing.STANDBY
        if seat in proof.played.seal.missed:
            return Standing.MISSING
        if seat in proof.dossier.orders:
            return Standing.IN
        if proof.game.has_open_entry:
            return Standing.ABSENT
        awaited = seat in proof.dossier.missed and not proof.stage.roster[seat].disorder
        return Standing.MISSING if awaited else Standing.NOT_DUE

    return {seat: standing(seat) for seat in proof.counting}


def game_lines(game: Game, proof: Proof | None, is_played: bool) -> Iterator[Task | Mistake | str]:
    """What is not a task is news. So is all that is missing for a turn that is not played yet."""
    if waiting := unprinted(game):
        yield f"Sealed, not yet printed: {', '.join(each.title for each in waiting)}"
    if proof is None:
        return
    yield from (replace(each, file=None) for each in later_edits(game))
    results = Remedy(Act.SHOW_GAME, game.name)
    doubts = *proof.adjudication.doubts, *decision_doubts(proof), *category_warnings(proof)
    needed = answers_needed(proof) if is_played else []
    yield from (Task(each, results, is_needed=True) for each in needed)
    for each in (*doubts, *deleted_rolls(game, proof.turn.id), *stray_letters(proof)):
        if each not in needed:
            yield Task(each, results)
    yield from (Task(each, Remedy(Act.FILE_ORDERS, game.name)) for each in unknown_entrants(proof))
    if (missing := list(_missing(proof))) and not is_played:
        yield "This turn is for the next issue, so this one need not wait for it."
    for line in missing:
        yield line if is_played else line.said.message
    for seat in proof.counting:
        orders = Remedy(Act.FILE_ORDERS, game.name, seat)
        yield from (Task(doubt, orders) for _, doubt in seat_doubts(proof, seat))
    yield from _turn_news(proof)
    yield from _seat_news(proof)
    yield from _ballot_news(proof)


def _missing(proof: Proof) -> Iterator[Task]:
    game, seal = proof.game, proof.played.seal
    if seal.missed and proof.played.played is not None and not game.has_open_entry:
        seats = ", ".join(game.readers.seat_and_name(proof.stage, seat) for seat in seal.missed)
        first = Remedy(Act.FILE_ORDERS, game.name, seal.missed[0])
        yield Task(Mistake(f"No orders from: {seats}"), first)
    for seat in seal.disorder:
        said = Mistake(f"{seat} will go into civil disorder, unless a standby is called.")
        yield Task(said, Remedy(Act.CALL_STANDBY, game.name))
    for each in decided(proof).unordered:
        yield Task(Mistake(f"Left to you: {each}"), Remedy(Act.RECORD_DECISION, game.name))
    if game.kind.is_hand_run and not proof.file.has_report:
        yield Task(Mistake("The report is not written yet."), Remedy(Act.FILE_REPORT, game.name))


def _turn_news(proof: Proof) -> Iterator[str]:
    game = proof.game
    if amendment := rules_notice(game):
        yield f"The next issue will say: {amendment.text}"
    deadline, is_own = open_deadline(game)
    if deadline and is_own:
        yield f"Deadline: {deadline.in_words(game.folder.settings.country)}"
    holds = (each for each in unprinted_notices(game) if each.kind is NoticeKind.HOLD)
    if any(each.after == game.now.after for each in holds):
        yield "Held over from the next issue."
    if arrivals := _arrivals(proof):
        yield arrivals
    if proof.waits_for_openings:
        yield "By the house rules, the game is held over until all the openings come."
    if proof.separation_requests:
        yield f"Separation asked for by: {', '.join(proof.separation_requests)}"


def _arrivals(proof: Proof) -> str:
    if proof.played.played is None:
        return "On the votes so far, the game ends and this turn is not played."
    if proof.game.has_open_entry:
        absent = f" None yet from {listed(proof.dossier.missed)}." if proof.dossier.missed else ""
        return f"Entries: {len(proof.dossier.orders)}.{absent}"
    if proof.played.seal.missed:
        return ""
    if replaced := proof.dossier.replaced:
        return f"All orders are in, counting the standby's for {listed([*replaced])}."
    return "All orders are in." if proof.dossier.orders else "No orders are on file."


def _seat_news(proof: Proof) -> Iterator[str]:
    for seat, own in proof.counting.items():
        if standby := proof.game.now.roster[seat].standby:
            used = "has ordered, and would take over" if own.from_standby else "is called"
            yield f"{possessive(seat)} standby, {proof.game.readers.name_of(standby)}, {used}."
        receipt = proof.receipt(seat)
        for order, why in receipt.failing:
            yield f"{possessive(seat)} {order} will fail: {why}."
        if receipt.unordered:
            yield f"{seat}, unordered: {', '.join(receipt.unordered)}"


def _ballot_news(proof: Proof) -> Iterator[str]:
    for ballot in proof.ballots:
        if not ballot.silent:
            state = "all have voted"
        elif proof.is_put(ballot):
            state = f"no vote from {parted(ballot.silent)}"
        else:
            state = "not yet put to the players"
        yield f"Proposal {ballot.proposal.id}, {proposal_words(ballot.proposal)}: {state}."
