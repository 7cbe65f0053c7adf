"""What the GM should look at before a turn is sealed."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from zine.play.adjudication import Proof
from zine.play.ballots import WrittenVote, proposals_meant
from zine.play.between_turns import PlayedTurn
from zine.play.counting_sets import counting_hand, is_waiting, post_of
from zine.play.decisions import decision_doubts
from zine.play.files import TurnFile
from zine.play.game import Game
from zine.play.letter_contents import MATTERS
from zine.play.letters import Post
from zine.source.english import possessive
from zine.source.filenames import yaml_files
from zine.source.mistakes import Mistake
from zine.source.remedies import Act, Remedy


def whose_set(game: Game, seat: str, standby: bool) -> tuple[str, ...]:
    """The arguments of a remedy that rules on a set."""
    return (game.name, seat, Act.CHOOSE_STANDBY) if standby else (game.name, seat)


def on_held_set(game: Game, seat: str, standby: bool) -> list[Remedy]:
    whose = whose_set(game, seat, standby)
    return [
        Remedy(Act.ACCEPT_SET, *whose, to="use it"),
        Remedy(Act.REFUSE_SET, *whose, to="drop it"),
    ]


def seat_doubts(proof: Proof, seat: str) -> Iterator[tuple[int, Mistake]]:
    """Each is the place of a set in the seat's list, and the trouble."""
    game, hand = proof.game, proof.hands[seat]
    last = max((*hand.sets, *hand.unreadable), default=0)
    for number, (text, why) in enumerate(proof.queries(seat), 1):
        message = f'{seat}\'s "{text}" is queried (query {number}), and counts for nothing. {why}'
        yield last, Mistake(message)
    for index, order_set in proof.post.sets(seat).items():
        if is_waiting(order_set):
            message = f"A set for {seat} waits for your ruling. {order_set.held}"
            yield index, Mistake(message, remedies=on_held_set(game, seat, order_set.standby))
        elif order_set.recheck and index == last and hand.wrote:
            orders = "standby orders" if order_set.standby else "orders"
            message = f"{possessive(seat)} {orders} were sent before the correction. Get a new set."
            accept = Remedy(Act.ACCEPT_SET, *whose_set(game, seat, order_set.standby), to="keep it")
            yield index, Mistake(message, remedies=[accept])
    doubted = (each.doubted[seat] for each in proof.ballots if seat in each.doubted)
    for vote in {each.words: each for each in doubted}.values():
        message = f'{seat}\'s vote "{vote.words}" is not counted. {vote_doubt(proof, vote)}'
        yield (
            last,
            Mistake(message, remedies=[Remedy(Act.ENTER_VOTE, game.name, seat, to="enter it")]),
        )


def vote_doubt(proof: Proof, vote: WrittenVote) -> str:
    if vote.yes is None:
        return vote.passage.why or "It is not plainly yes or no."
    if proposals_meant(proof.game, proof.stage, proof.turn.id, vote.words):
        return "It is not the vote that you entered."
    return "It fits no one proposal."


def _comes_out_otherwise(game: Game, sealed: PlayedTurn) -> bool:
    again = Proof(game, sealed.before, sealed.id).adjudication.played
    return game.rules.store(again) != game.rules.store(sealed.played)


def _stranded(proof: Proof, turn: str, file: TurnFile) -> Iterator[Mistake]:
    game, post = proof.game, Post.of(proof.game.folder)
    cited = (each.letter for each in (*chain(*file.orders.values()), *file.press) if each.letter)
    for id_ in (each for each in dict.fromkeys(cited) if not post.is_unfinished(each)):
        kept = (each for each in post.letter(id_).passages if each.matter in MATTERS)
        if any((each.game, each.turn) == (game.name, turn) for each in kept):
            to = f"use it in {proof.turn.title}"
            yield Mistake(
                f"{game.title}: letter {id_} was kept for {turn}, which opens no turn.",
                remedies=[Remedy(Act.MOVE_LETTER, id_, "--turn", proof.turn.id, to=to)],
            )


def stray_letters(proof: Proof) -> Iterator[Mistake]:
    """Letters and rulings that may bear on the open turn, but are filed under another."""
    game, last = proof.game, proof.stage.last
    read = {proof.turn.id, *(turn.id for turn in game.sealed)}
    for name, path in yaml_files(game.path / "turns").items():
        file = None if name.lower() in map(str.lower, read) else game.turn_file(name)
        typed = [e for e in (*chain(*file.orders.values()), *file.press) if e.text] if file else []
        if file and (typed or file.decisions):
            yield Mistake(
                f"These letters count only if {name} opens a turn. Any that are meant for "
                f"{proof.turn.title} must be moved to {proof.turn.id}.yaml.",
                path,
            )
        if file and game.is_passed_over(name):
            yield from _stranded(proof, name, file)
    if last is None:
        return
    document = game.turn_document(last.id)
    post, due = post_of(game, last.before, last.id), game.rules.due(last.before.state)
    sets = [(seat, at, each) for seat in post.file.orders for at, each in post.sets(seat).items()]
    ruled = post.file.rulings or any(
        each.ruling or (each.letter and post.contents(seat, at).letter.decisions)
        for seat, at, each in sets
    )
    if ruled and last.played and _comes_out_otherwise(game, last):
        yield document.mistake(
            ("rulings",),
            f"With your rulings, {last.title} comes out otherwise than it was sealed.",
            Remedy(
                Act.CORRECT_TURN, game.name, to=f"correct it before {proof.turn.title} is played"
            ),
        )
    for seat in proof.played.seal.missed:
        unasked = seat not in due and counting_hand(game, last.before, post, seat).wrote
        if unasked or any(map(is_waiting, post.sets(seat).values())):
            yield document.mistake(
                ("orders", seat),
                f"{seat} sent a set that went unused in {last.title}. If it is meant for "
                f"{proof.turn.title}, file it again.",
            )


def turn_warnings(proof: Proof) -> list[Mistake]:
    found = [
        proof.document.mistake(("orders", seat, index), doubt.message, *doubt.remedies)
        for seat in proof.hands
        for index, doubt in seat_doubts(proof, seat)
    ]
    if missed := ", ".join(proof.played.seal.missed):
        found.append(Mistake(f"{proof.game.title}, {proof.turn.title}: no orders from {missed}."))
    if proof.played.played:
        found += [
            replace(each, message=f"{proof.game.title}: {each.message}")
            for each in proof.adjudication.doubts
        ]
    return [*found, *decision_doubts(proof), *stray_letters(proof)]
