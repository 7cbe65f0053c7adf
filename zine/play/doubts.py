"""What the GM should look at before a turn is sealed."""

from collections.abc import Iterator
from itertools import chain

from zine.play.adjudication import Proof
from zine.play.ballots import WrittenVote, proposals_meant
from zine.play.between_turns import PlayedTurn
from zine.play.decisions import decision_doubts
from zine.play.files import TurnFile
from zine.play.game import Game
from zine.play.letter_contents import MATTERS
from zine.play.letters import Post
from zine.play.postbag import counting_hand, is_waiting, post_of
from zine.source.english import possessive
from zine.source.filenames import yaml_files
from zine.source.mistakes import Mistake


def rule_command(game: Game, seat: str, standby: bool) -> str:
    quoted = f'"{seat}"' if " " in seat else seat
    return f"zine rule {game.name} {quoted}{' --standby' * standby}"


def seat_doubts(proof: Proof, seat: str) -> Iterator[tuple[int, str]]:
    """Each is the place of a set in the seat's list, and the trouble."""
    game, hand = proof.game, proof.hands[seat]
    last = max((*hand.sets, *hand.unreadable), default=0)
    for number, (text, why) in enumerate(proof.queries(seat), 1):
        yield last, f'{seat}\'s "{text}" is queried (query {number}), and counts for nothing. {why}'
    for index, order_set in proof.post.sets(seat).items():
        accept = f"`{rule_command(game, seat, order_set.standby)} --accept`"
        if is_waiting(order_set):
            waits = f"A set for {seat} waits for your ruling. {order_set.held}"
            yield index, f"{waits} Run {accept} or `--refuse`."
        elif order_set.recheck and index == last and hand.wrote:
            whose = f"{possessive(seat)} {'standby ' * order_set.standby}"
            stale = f"{whose}orders were sent before the correction."
            yield index, f"{stale} Get a new set, or run {accept}."
    for vote in {
        each.doubted[seat].words: each.doubted[seat]
        for each in proof.ballots
        if seat in each.doubted
    }.values():
        remedy = "Enter the vote with `zine vote`."
        yield (
            last,
            f'{seat}\'s vote "{vote.words}" is not counted. {vote_doubt(proof, vote)} {remedy}',
        )


def vote_doubt(proof: Proof, vote: WrittenVote) -> str:
    if vote.yes is None:
        return vote.passage.why or "It is not plainly yes or no."
    if proposals_meant(proof.game, proof.stage, proof.turn.id, vote.words):
        return "It is not the vote that you entered."
    return "It fits no one proposal."


def _comes_out_otherwise(game: Game, sealed: PlayedTurn) -> bool:
    again = Proof(game, sealed.before, sealed.id).adjudication.played
    return game.rules.record(again) != game.rules.record(sealed.played)


def _stranded(proof: Proof, turn: str, file: TurnFile) -> Iterator[Mistake]:
    game, post = proof.game, Post.of(proof.game.folder)
    cited = (each.letter for each in (*chain(*file.orders.values()), *file.press) if each.letter)
    for id_ in (each for each in dict.fromkeys(cited) if not post.is_unfinished(each)):
        kept = (each for each in post.letter(id_).passages if each.matter in MATTERS)
        if any((each.game, each.turn) == (game.name, turn) for each in kept):
            yield Mistake(
                f"{game.title}: letter {id_} was kept for {turn}, which opens no turn. If it is "
                f"meant for {proof.turn.title}, run `zine post move {id_} --turn {proof.turn.id}`."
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
            f"With your rulings, {last.title} comes out otherwise than it was sealed. Run "
            f"`zine game correct {game.name}` before {proof.turn.title} is played.",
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
        proof.document.mistake(("orders", seat, index), message)
        for seat in proof.hands
        for index, message in seat_doubts(proof, seat)
    ]
    if missed := ", ".join(proof.played.seal.missed):
        found.append(Mistake(f"{proof.game.title}, {proof.turn.title}: no orders from {missed}."))
    if proof.played.played:
        found += [Mistake(f"{proof.game.title}: {each}") for each in proof.adjudication.doubts]
    return [*found, *decision_doubts(proof), *stray_letters(proof)]
