"""Reads back what stands for a seat: a receipt for its player, and warnings for the GM."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from zine.gamekit.protocol import Receipt, Submission
from zine.letters.passages import Kind, Passage
from zine.letters.revisions import Revision
from zine.play.adjudication import Proof
from zine.play.ballots import proposals_meant, written_votes
from zine.play.counting_sets import OnFile, counts, hand, is_waiting, query_words, sets_from
from zine.play.files import REFUSED, Notice, OrderSet, PressItem
from zine.play.letter_contents import TurnPost
from zine.play.letters import Letter
from zine.play.press import items_in, objection
from zine.play.turn_warnings import on_held_set, whose_set
from zine.play.votes import proposal_words
from zine.source.english import listed, possessive
from zine.source.mistakes import Findings, Mistake, Refusal
from zine.source.remedies import Act, Remedy

_MOST_QUOTED = 10


@dataclass(frozen=True)
class Acknowledgement:
    """Fit to send to the player: it holds nothing of anyone else's."""

    heading: str
    remarks: tuple[str, ...]
    receipt: Receipt
    press: tuple[PressItem, ...]
    # What may be press, and waits for the GM.
    withheld: tuple[str, ...]


def sets_on_file(proof: Proof, seat: str, standby: bool) -> dict[int, OrderSet]:
    """The player's or the standby's, by their places in the seat's list."""
    if sets := sets_from(proof.game, proof.stage, proof.post, seat, standby):
        return sets
    who = f"{possessive(seat)} standby" if standby else seat
    has_others = not standby and proof.post.sets(seat)
    remedies = [Remedy(Act.CHOOSE_STANDBY, to="choose the standby's")] if has_others else []
    raise Refusal.of(f"{who} has no orders on file for {proof.turn.title}.", remedies=remedies)


def as_accepted(proof: Proof, seat: str, standby: bool) -> OnFile:
    """If the latest set is held, it is read back as it would count."""
    post, theirs = proof.post, sets_from(proof.game, proof.stage, proof.post, seat, standby)
    if theirs and is_waiting(theirs[max(theirs)]):
        sets = list(proof.file.orders[seat])
        sets[max(theirs)] = sets[max(theirs)].model_copy(update={"held": ""})
        file = proof.file.model_copy(update={"orders": {seat: tuple(sets)}})
        post = TurnPost(proof.game, proof.stage, file)
    return hand(proof.game, proof.stage, post, seat, standby)


def acknowledge(proof: Proof, seat: str, standby: bool, findings: Findings) -> Acknowledgement:
    """For the seat's player, or its standby, with remarks on their latest letter."""
    game, own = proof.game, as_accepted(proof, seat, standby)
    apart = [each for author, each in proof.post.press_apart() if author == seat and not standby]
    sets = sets_from(game, proof.stage, proof.post, seat, standby)
    sets = sets if apart else sets_on_file(proof, seat, standby)
    receipt = receipt_for(proof, seat, own)
    remarks = list(_on_the_latest(proof, seat, own, sets, receipt, findings)) if sets else []
    remarks += _on_votes_and_requests(proof, seat, own)

    letters = [*own.letters, *apart]
    filed = [each.item for contents in letters for each in items_in(game, seat, contents)]
    press = list({(each.when, *each.text.split()): each for each in filed}.values())
    for why in filter(None, (objection(game, item) for item in press)):
        findings.warn(Mistake(f"Its press will not be printed. {why}"))
    if seat not in game.rules.due(proof.stage.state):
        findings.warn(Mistake(f"{seat} has nothing to order in {proof.turn.title}."))
    unclear = ((e.letter, p) for e in letters for p in e.unclear(Kind.PRESS)[:_MOST_QUOTED])
    return Acknowledgement(
        f"{game.title}, {proof.turn.title}: {seat}",
        tuple(remarks),
        receipt,
        tuple(item for item in press if not objection(game, item)),
        tuple(query_words(letter, passage) for letter, passage in unclear),
    )


def receipt_for(proof: Proof, seat: str, own: OnFile) -> Receipt:
    """How one person's letters are read, whether or not theirs are the ones that count."""
    # With no order read, it still says what the turn needs.
    submission = own.submission or Submission(("",), {})
    dossier = replace(proof.dossier, orders={seat: submission}, decisions=())
    receipt = proof.game.rules.read(proof.stage.state, dossier, seat)
    return replace(receipt, queried=(*receipt.queried, *own.unclear_queries))


def _on_the_latest(
    proof: Proof,
    seat: str,
    own: OnFile,
    sets: dict[int, OrderSet],
    receipt: Receipt,
    findings: Findings,
) -> Iterator[str]:
    *_, (index, latest) = sets.items()
    contents = proof.post.contents(seat, index)
    whose = whose_set(proof.game, seat, own.from_standby)
    warnings = list(for_the_editor(contents.letter, contents.unclear(Kind.ORDERS)))
    yield from _standing(latest, own.from_standby)
    if latest.ruling == REFUSED:
        yield "Here is what stands without it."
    elif index not in own.sets:
        yield f"The latest letter has no orders{', so those on file stand' if own.sets else ''}."
    elif own.sets[:-1] or (own.submission and own.submission.carried):
        yield "It amends the orders on file. Here is the whole set."
    elif receipt.kept:
        yield f"It has no orders for {listed(receipt.kept, 'or')}, so those on file stand."
    elif own.submission and own.submission.replaced:
        yield "It replaces all the orders on file."
        if receipt.unordered and contents.revision is Revision.UNSAID and latest.amends is None:
            amend = Remedy(Act.MARK_AMENDMENT, *whose, to="keep the other orders")
            warnings.append(Mistake("It may only amend the last set.", remedies=[amend]))
    if is_waiting(latest):
        remedies = on_held_set(proof.game, seat, own.from_standby)
        warnings.append(Mistake("This set is held.", remedies=remedies))
    elif receipt.queried and counts(latest):
        rule = Remedy(Act.RULE, *whose, "N", "MEANING", to="settle one")
        warnings.append(Mistake("The set is filed, with queries.", remedies=[rule]))
    findings.warn(*warnings)


def for_the_editor(letter: Letter, queried: Sequence[Passage]) -> Iterator[Mistake]:
    """What waits in a letter, besides the queries on its receipt."""
    waiting = [each for each in letter.passages if each.waits and each not in queried]
    for each in waiting[:_MOST_QUOTED]:
        words = query_words(letter, each)
        said = f'Unclear: "{words}" {each.why}' if each.why else f'For you to see: "{words}"'
        yield Mistake(said)
    if waiting:
        yield Mistake("This waits in the post.", remedies=[Remedy(Act.SEE_LETTER, letter.id)])


def _standing(order_set: OrderSet, standby: bool) -> Iterator[str]:
    if order_set.received:
        yield f"Received {order_set.received.in_words()}."
    if order_set.ruling == REFUSED:
        yield f"{order_set.held} It does not count.".strip()
    elif is_waiting(order_set):
        yield f"{order_set.held} It counts only if the GM accepts it."
    if standby:
        yield "These are standby orders, used only if the player sends none."


def _on_votes_and_requests(proof: Proof, seat: str, own: OnFile) -> Iterator[str]:
    # A vote that the GM entered, or that came in an earlier turn, is in none of these letters.
    stands = {
        each.proposal.id: _vote_words(each.proposal, each.cast[seat])
        for each in proof.ballots
        if seat in each.cast and proof.hands[seat].from_standby == own.from_standby
    }
    for vote in written_votes(own):
        meant = proposals_meant(proof.game, proof.stage, proof.turn.id, vote.words)
        if vote.yes is None or not meant:
            stands[vote.words] = f'The vote "{vote.words}" waits for the GM, and is not counted.'
        for each in meant if vote.yes is not None else ():
            is_doubted = any(vote in ballot.doubted.values() for ballot in proof.ballots)
            waits = " It waits for the GM." if is_doubted else ""
            stands[each.id] = _vote_words(each, bool(vote.yes)) + waits
    yield from stands.values()
    asked = [request for each in own.letters for request in each.separation_requests]
    if asked and asked[-1]:
        yield "It asks for the seasons to be separated."


def _vote_words(proposal: Notice, yes: bool) -> str:
    return f"Vote: {'yes' if yes else 'no'} to {proposal_words(proposal)}."
