"""Reads a letter back: a receipt for its writer, and warnings for the GM."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from zine.play.adjudication import Proof
from zine.play.ballots import proposals_meant
from zine.play.doubts import rule_command
from zine.play.files import REFUSED, OrderSet, PressItem
from zine.play.letters import Parts, take_apart
from zine.play.postbag import Hand, counts, hand, is_waiting, sets_from
from zine.play.press import letter_press, objection
from zine.play.votes import proposal_words
from zine.rulesets.protocol import Receipt, Submission
from zine.source.english import listed, possessive
from zine.source.mistakes import Findings, Mistake, Refusal


@dataclass(frozen=True)
class Acknowledgement:
    """Fit to send to the player: it holds nothing of anyone else's."""

    heading: str
    remarks: tuple[str, ...]
    receipt: Receipt
    press: tuple[PressItem, ...]


def sets_on_file(proof: Proof, seat: str, standby: bool) -> dict[int, OrderSet]:
    """The player's or the standby's, by their places in the seat's list."""
    if sets := sets_from(proof.game, proof.stage, proof.file, seat, standby):
        return sets
    if standby:
        raise Refusal.of(
            f"{possessive(seat)} standby has no orders on file for {proof.turn.title}."
        )
    hint = " For the standby's, add --standby." * bool(proof.file.orders.get(seat))
    raise Refusal.of(f"{seat} has no orders on file for {proof.turn.title}.{hint}")


def as_accepted(proof: Proof, seat: str, standby: bool) -> Hand:
    """A held set is read back as it would count."""
    sets, index = list(proof.file.orders[seat]), max(sets_on_file(proof, seat, standby))
    sets[index] = sets[index].model_copy(update={"held": "", "ruling": ""})
    file = proof.file.model_copy(update={"orders": {seat: tuple(sets)}})
    return hand(proof.game, proof.stage, file, seat, standby)


def acknowledge(proof: Proof, seat: str, standby: bool, findings: Findings) -> Acknowledgement:
    """For the latest letter of the seat's player, or of its standby."""
    *earlier, (index, latest) = sets_on_file(proof, seat, standby).items()
    game, own = proof.game, as_accepted(proof, seat, standby)
    receipt = receipt_for(proof, seat, own)
    parts = take_apart(latest.text, game.rules.votes_are_orders)
    press = letter_press(game, seat, [parts])

    remarks = list(_standing(latest, standby))
    command = rule_command(game, seat, standby)
    warnings = [f'For you to act on: "{request}"' for request in parts.requests]
    if index not in own.sets:
        remarks.append(
            f"This letter has no order in it{', so those on file stand' if own.sets else ''}."
        )
    elif own.sets[:-1] or (own.submission and own.submission.carried):
        remarks.append("It amends the orders on file. Here is the whole set.")
    elif receipt.kept:
        remarks.append(
            f"It has no orders for {listed(receipt.kept, 'or')}, so those on file stand."
        )
    elif counts(latest) and any(counts(each) for _, each in earlier):
        remarks.append("It replaces all the orders on file.")
        if receipt.unordered and parts.amends is None and latest.amends is None:
            warnings.append(f"If it only amends the last set, run `{command} --amends`.")
    remarks += _asides(proof, parts)

    if is_waiting(latest):
        warnings.append(f"This set is held. Run `{command} --accept` or `--refuse`.")
    elif receipt.queried and counts(latest):
        warnings.append(f"The set is filed, with queries. `{command} N MEANING` settles one.")
    for item in press:
        if why := objection(game, item):
            warnings.append(f"Its press will not be printed. {why}")
    if seat not in game.rules.due(proof.stage.state):
        warnings.append(f"{seat} has nothing to order in {proof.turn.title}.")
    findings.warn(*map(Mistake, warnings))
    printable = tuple(item for item in press if not objection(game, item))
    heading = f"{game.title}, {proof.turn.title}: {seat}"
    return Acknowledgement(heading, tuple(remarks), receipt, printable)


def receipt_for(proof: Proof, seat: str, own: Hand) -> Receipt:
    """How one person's letters are read, whether or not theirs are the ones that count."""
    # With no order read, it still says what the turn needs.
    submission = own.submission or Submission(("",), {})
    dossier = replace(proof.dossier, orders={seat: submission}, decisions=())
    return proof.game.rules.receipt(proof.stage.state, dossier, seat)


def _standing(order_set: OrderSet, standby: bool) -> Iterator[str]:
    if order_set.received:
        yield f"Received {order_set.received.in_words()}."
    if order_set.ruling == REFUSED:
        yield f"{order_set.held} It does not count.".strip()
    elif is_waiting(order_set):
        yield f"{order_set.held} It counts only if the GM accepts it."
    if standby:
        yield "These are standby orders, used only if the player sends none."


def _asides(proof: Proof, parts: Parts) -> Iterator[str]:
    for words, yes in parts.votes:
        meant = proposals_meant(proof.game, proof.stage, proof.turn.id, words)
        yield from (f"Vote: {'yes' if yes else 'no'} to {proposal_words(each)}." for each in meant)
        if not meant:
            yield f'The vote "{words}" fits no one proposal, and is not counted.'
    if parts.separation:
        yield "It asks for the seasons to be separated."
