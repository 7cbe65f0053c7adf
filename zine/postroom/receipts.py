"""Reads back what stands for a seat: a receipt for its player, and warnings for the GM."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from zine.gamekit.protocol import Dossier, Receipt, Submission, Turn
from zine.letters.passages import Kind, Passage
from zine.letters.revisions import Revision
from zine.play.adjudication import Proof
from zine.play.ballots import Answer, written_votes
from zine.play.between_turns import PlayedBefore
from zine.play.counting_sets import OnFile, counts, is_waiting, query_words
from zine.play.files import REFUSED, Notice, OrderSet, PressItem
from zine.play.letter_contents import LetterContents
from zine.play.letters import Letter
from zine.play.press import items_in, objection
from zine.play.seat_names import is_non_player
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


def needs_sets(proof: Proof, own: OnFile) -> dict[int, OrderSet]:
    """By their places in the seat's list. Refuses if there are none."""
    if own.sets:
        return own.sets
    who = f"{possessive(own.seat)} standby" if own.from_standby else own.seat
    has_others = not own.from_standby and proof.post.sets(own.seat)
    remedies = [Remedy(Act.CHOOSE_STANDBY, to="choose the standby's")] if has_others else []
    raise Refusal.of(
        f"{proof.game.does(who, 'has')} no orders on file for {proof.turn.title}.",
        remedies=remedies,
    )


def acknowledge(proof: Proof, seat: str, standby: bool, findings: Findings) -> Acknowledgement:
    """For the seat's player, or its standby, with remarks on their latest letter."""
    own = OnFile(proof.post, seat, standby, as_accepted=True)
    if not press_apart(own):
        needs_sets(proof, own)
    return acknowledge_own(proof, own, findings)


def press_apart(own: OnFile) -> list[LetterContents]:
    """The letters that were filed as the seat's press."""
    filed = () if own.from_standby else own.post.filed_as_press
    return [contents for author, contents in filed if author == own.seat]


def own_dossier(own: OnFile) -> Dossier[Any]:
    """As if no one else had written, for even a request for separate seasons is secret."""
    post = own.post
    is_enough = own.asks_for_separation and int(post.game.house["separation requests"]) == 1
    return Dossier(
        # With no order read, a receipt still says what the turn needs.
        {own.seat: own.submission or Submission(("",), {})},
        earlier=PlayedBefore(post.stage),
        separated=is_enough if post.file.separate is None else post.file.separate,
    )


def own_turn(own: OnFile) -> Turn:
    turn = own.post.game.rules.turn(own.post.stage.state, own_dossier(own).separated)
    assert turn
    return turn


def acknowledge_own(proof: Proof, own: OnFile, findings: Findings) -> Acknowledgement:
    game, seat, receipt = proof.game, own.seat, receipt_for(own)
    remarks = list(_on_the_latest(own, receipt, findings)) if own.sets else []
    remarks += _on_votes_and_requests(proof, own)

    letters = [each for each in (*own.letters, *press_apart(own)) if own.may_quote(each.letter)]
    filed = [each.item for contents in letters for each in items_in(game, seat, contents)]
    press = list({(each.when, *each.text.split()): each for each in filed}.values())
    for why in filter(None, (objection(game, item) for item in press)):
        findings.warn(Mistake(f"Its press will not be printed. {why}"))
    if not (game.has_open_entry or is_non_player(seat)) and seat not in game.due(proof.stage):
        findings.warn(
            Mistake(f"{proof.game.does(seat, 'has')} nothing to order in {proof.turn.title}.")
        )
    unclear = [(e.letter, p) for e in letters for p in e.unclear(Kind.PRESS)[:_MOST_QUOTED]]
    if is_non_player(seat):
        # Or their receipt would be blank.
        barred = (each for e in letters for each in items_in(game, seat, e))
        unclear += [(e.letter, e.passages[0]) for e in barred if objection(game, e.item)]
    return Acknowledgement(
        f"{game.title}, {own_turn(own).title}: {seat}",
        tuple(remarks),
        receipt,
        tuple(item for item in press if not objection(game, item)),
        tuple(query_words(letter, passage) for letter, passage in unclear),
    )


def receipt_for(own: OnFile) -> Receipt:
    """How one person's letters are read, whether or not theirs are the ones that count."""
    if is_non_player(own.seat):
        return Receipt()
    receipt = own.post.game.rules.read(own.post.stage.state, own_dossier(own), own.seat)
    return replace(receipt, queried=(*receipt.queried, *own.unclear_queries))


def _on_the_latest(own: OnFile, receipt: Receipt, findings: Findings) -> Iterator[str]:
    *_, (index, latest) = own.sets.items()
    game, seat, contents = own.post.game, own.seat, own.post.contents(own.seat, index)
    whose = whose_set(game, seat, own.from_standby)
    warnings = list(for_the_editor(contents.letter, contents.unclear(Kind.ORDERS)))
    yield from _standing(latest, own.from_standby)
    if latest.ruling == REFUSED:
        yield "Here is what stands without it."
    elif index not in own.used:
        none = "nothing that can be counted yet" if game.has_open_entry else "no orders"
        stands = "what is on file stands" if game.has_open_entry else "those on file stand"
        yield f"The latest letter has {none}{f', so {stands}' if own.used else ''}."
    elif own.used[:-1] or (own.submission and own.submission.carried):
        yield "It amends the orders on file. Here is the whole set."
    elif receipt.kept:
        yield f"It has no orders for {listed(receipt.kept, 'or')}, so those on file stand."
    elif own.submission and own.submission.replaced:
        yield "It replaces all the orders on file."
        if receipt.unordered and contents.revision is Revision.UNSAID and latest.amends is None:
            amend = Remedy(Act.MARK_AMENDMENT, *whose, to="keep the other orders")
            warnings.append(Mistake("It may only amend the last set.", remedies=[amend]))
    if is_waiting(latest):
        remedies = on_held_set(game, seat, own.from_standby)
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


def _on_votes_and_requests(proof: Proof, own: OnFile) -> Iterator[str]:
    # A vote that the GM entered, or that came in an earlier turn, is in none of these letters.
    # It may be the secret of the seat's last player.
    ballots = () if own.for_its_player else proof.ballots
    stands = {
        each.proposal.id: _vote_words(each.proposal, Answer.of(each.cast[own.seat]))
        for each in ballots
        if own.seat in each.cast and not (own.from_standby or proof.counting[own.seat].from_standby)
    }
    for vote in (each for each in written_votes(own) if own.may_quote(each.letter)):
        if vote.is_plain:
            is_doubted = any(vote in ballot.doubted.values() for ballot in proof.ballots)
            waits = " It waits for the GM." if is_doubted else ""
            stands |= {each.id: _vote_words(each, vote.answer) + waits for each in vote.meant}
        else:
            stands[vote.words] = f'The vote "{vote.words}" waits for the GM, and is not counted.'
    yield from stands.values()
    if own.asks_for_separation:
        yield "It asks for the seasons to be separated."


def _vote_words(proposal: Notice, answer: Answer) -> str:
    return f"Vote: {answer} to {proposal_words(proposal)}."
