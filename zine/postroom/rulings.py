"""The GM's rulings on all that a seat has on file. None alters the player's words."""

from dataclasses import replace
from itertools import groupby

from zine.gamekit.protocol import Receipt
from zine.letters.passages import Kind, find
from zine.letters.votes import votes_in
from zine.play.adjudication import Proof
from zine.play.ballots import Answer, written_votes
from zine.play.counting_sets import OnFile, counting_for, is_waiting, query_words
from zine.play.cutter_seats import seat_in
from zine.play.files import ACCEPTED, REFUSED, Notice
from zine.play.game import Game
from zine.play.letter_contents import TurnPost
from zine.play.letters import Letter
from zine.play.press import letters_with_press
from zine.play.turn_edit import TurnEdit
from zine.play.turn_warnings import on_held_set
from zine.postroom.decisions import Deciding, Destination, needs_an_order, needs_no_second_order
from zine.postroom.post_room import PostRoom
from zine.postroom.receipts import needs_sets, receipt_for
from zine.source.english import possessive
from zine.source.mistakes import Findings, Refusal
from zine.source.remedies import Act, Remedy

_UNREAD = (Kind.TALK, Kind.UNCLEAR, Kind.COURTESY)


def _on_file(proof: Proof, seat: str, standby: bool) -> OnFile:
    """The standby's, or else the one that counts."""
    return OnFile(proof.post, seat, standby=True) if standby else proof.counting_for(seat)


def reading(proof: Proof, seat: str, standby: bool) -> Receipt:
    return receipt_for(_on_file(proof, seat, standby))


def queries_of(proof: Proof, seat: str, standby: bool) -> list[tuple[str, str]]:
    return list(reading(proof, seat, standby).queried) if standby else proof.queries(seat)


def _deciding(proof: Proof, letter: Letter) -> Deciding:
    return Deciding(PostRoom(proof.game.folder, proof.game), letter, Findings())


def rule_on_line(proof: Proof, seat: str, standby: bool, line: str, means: str) -> str:
    """`line` is a query's number or the player's words. With no meaning, it is set aside."""
    before, queries = reading(proof, seat, standby), queries_of(proof, seat, standby)
    text = " ".join(line.split())
    if text.isdecimal():
        # A held set's receipt numbers its queries too, and they are not these.
        if held := list(filter(is_waiting, proof.post.sets(seat).values())):
            message = f"A set for {seat} is held. Rule on it first."
            raise Refusal.of(message, remedies=on_held_set(proof.game, seat, held[-1].standby))
        if not 0 < int(text) <= len(queries):
            see = Remedy(Act.SEE_STATUS, to="list the queries")
            raise Refusal.of(f"{proof.game.does(seat, 'has')} no query {text}.", remedies=[see])
        text = queries[int(text) - 1][0]
    if _rule_on_passage(proof, seat, standby, text, means):
        return text
    # In an open game, a town or an answer may be all that was in doubt.
    if means and not proof.game.has_open_entry:
        needs_an_order(seat_in(proof.game, proof.stage, seat), means)
    edit = TurnEdit(proof.game, proof.turn.id)
    edit.add(("rulings", seat), {"text": text, "means": means})
    after = reading(Proof(proof.game, proof.stage, edit.document), seat, standby)
    if after == before:
        raise Refusal.of(
            f'"{text}" is not a whole order or query of {possessive(seat)}. '
            "Give it as they wrote it."
        )
    if unread := set(after.queried) - set(queries):
        raise Refusal.of(f'"{means}" is no clearer. {unread.pop()[1]}')
    doubled = after.doubled - before.doubled
    needs_no_second_order(seat_in(proof.game, proof.stage, seat), means, doubled, before.written)
    edit.save()
    return text


def _rule_on_passage(proof: Proof, seat: str, standby: bool, text: str, means: str) -> bool:
    """If the words are among those that the rules were not given to read."""
    own, to = _on_file(proof, seat, standby), Destination(proof.game.name, seat, proof.turn.id)
    found = [(letter, p) for letter, p in own.unclear if query_words(letter, p) == text]
    texts = own.submission.texts if own.submission else ()
    is_read = any(find(each, text, 0, len(each)) for each in texts)
    for letter in () if found or is_read else (each.letter for each in own.letters):
        for is_unread, run in groupby(letter.passages, lambda each: each.kind in _UNREAD):
            passages = list(run)
            span = find(letter.text, text, passages[0].start, passages[-1].end)
            if span and is_unread:
                found.append((letter, replace(passages[0], start=span[0], end=span[1])))
    for letter, passage in found[-1:]:
        deciding = _deciding(proof, letter)
        deciding.rule(deciding.part((passage.start, passage.end)), means, to)
    return bool(found)


def rule_on_set(proof: Proof, seat: str, standby: bool, accept: bool) -> None:
    """On the latest set that is held; or else on those flagged by a correction, or the latest."""
    sets = needs_sets(proof, OnFile(proof.post, seat, standby))
    held = [index for index, each in sets.items() if is_waiting(each)]
    flagged = [index for index, each in sets.items() if each.recheck and accept]
    edit = TurnEdit(proof.game, proof.turn.id)
    if held or not flagged:
        edit.set(("orders", seat, max(held or sets), "ruling"), ACCEPTED if accept else REFUSED)
    for index in flagged:
        edit.set(("orders", seat, index, "recheck"), False)
    edit.save()
    # A letter whose orders are all in doubt is as good as held.
    latest = proof.post.contents(seat, max(held or sets))
    if accept and not flagged and not latest.of_kind(Kind.ORDERS):
        deciding = _deciding(proof, latest.letter)
        read = seat_in(proof.game, proof.stage, seat).read
        for passage in latest.unclear(Kind.ORDERS):
            if read(passage.words(latest.letter.text)).orders:
                deciding.mark(passage, Kind.ORDERS)


def rule_on_amending(proof: Proof, seat: str, standby: bool, amends: bool) -> None:
    latest = max(needs_sets(proof, OnFile(proof.post, seat, standby)))
    TurnEdit(proof.game, proof.turn.id).set(("orders", seat, latest, "amends"), amends).save()


def withdraw_press(proof: Proof, author: str) -> None:
    """All of it, plain or not."""
    withdrawn = False
    for contents in [each for seat, each in letters_with_press(proof) if seat == author]:
        if press := [each for each in contents.passages if each.matter is Kind.PRESS]:
            _deciding(proof, contents.letter).dismiss(press)
            withdrawn = True
    if not withdrawn:
        raise Refusal.of(f"There is no such press on file for {proof.turn.title}.")


def overrule_votes(game: Game, seat: str, yes: bool, proposal: Notice) -> None:
    """A vote that the GM enters settles whatever the seat's letters have said of that proposal."""
    room = PostRoom(game.folder, game)
    for stage in (each for each in game.stages.values() if proposal in each.proposals):
        deciding: dict[str, Deciding] = {}
        for vote in list(written_votes(counting_for(TurnPost(game, stage), seat))):
            if vote.meant and (proposal not in vote.meant or vote.answer is Answer.of(yes)):
                continue
            letter = deciding.setdefault(vote.letter.id, Deciding(room, vote.letter, Findings()))
            said = votes_in(vote.passage.means or vote.passage.words(vote.letter.text))
            is_clear = vote.answer is not Answer.UNCLEAR
            others = [words for words, _ in said if words != vote.words and is_clear]
            letter.rule(vote.passage, "; ".join(f"Vote: {each}" for each in others))
