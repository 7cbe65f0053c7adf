"""What the GM should look at before a turn is sealed."""

from collections.abc import Iterator
from dataclasses import replace

from zine.letters.passages import routes_in
from zine.play.adjudication import Proof
from zine.play.categories import category_warnings
from zine.play.counting_sets import counting_for, is_waiting
from zine.play.files import TurnFile
from zine.play.game import Game
from zine.play.gm_decisions import decision_doubts
from zine.play.letter_contents import TurnPost
from zine.play.letters import Post
from zine.play.rolls import deleted_rolls
from zine.source.english import parted, possessive
from zine.source.filenames import yaml_files
from zine.source.mistakes import Mistake, suggest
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


def not_yet_counted(game: Game, turn_id: str) -> Mistake:
    """For a change to a sealed turn. Once it is printed, it cannot be reopened."""
    remedies = [Remedy(Act.CORRECT_TURN, game.name, to="adjudicate it again")]
    if turn_id not in game.printed:
        remedies.append(Remedy(Act.REOPEN_TURN, game.name, to="unseal it"))
    return Mistake("That turn is sealed, so this does not count yet.", remedies=remedies)


def seat_doubts(proof: Proof, seat: str) -> Iterator[tuple[int, Mistake]]:
    """Each is the place of a set in the seat's list, and the trouble."""
    game, own = proof.game, proof.counting[seat]
    last = max((*own.used, *own.unreadable), default=0)
    for number, (text, why) in enumerate(proof.queries(seat), 1):
        message = (
            f'{possessive(seat)} "{text}" is queried (query {number}), and counts for nothing.'
        )
        yield last, Mistake(f"{message} {why}")
    for index, order_set in proof.post.sets(seat).items():
        if is_waiting(order_set):
            message = f"A set for {seat} waits for your ruling. {order_set.held}"
            yield index, Mistake(message, remedies=on_held_set(game, seat, order_set.standby))
        elif order_set.recheck and index == last and own.wrote:
            orders = "standby orders" if order_set.standby else "orders"
            message = (
                f"{possessive(seat)} {orders} were sent before the correction, and still stand."
            )
            accept = Remedy(
                Act.ACCEPT_SET, *whose_set(game, seat, order_set.standby), to="confirm them"
            )
            yield index, Mistake(message, remedies=[accept])
    doubted = (each.doubted[seat] for each in proof.ballots if seat in each.doubted)
    for vote in {each.words: each for each in doubted}.values():
        message = f'{possessive(seat)} vote "{vote.words}" is not counted. {vote.why_doubted}'
        enter = Remedy(Act.ENTER_VOTE, game.name, seat, to="enter it")
        yield last, Mistake(message, remedies=[enter])


def _stranded(proof: Proof, turn: str, file: TurnFile) -> Iterator[Mistake]:
    game, post = proof.game, Post.of(proof.game.folder)
    cited = dict.fromkeys(each.letter for each in file.entries.values() if each.letter)
    for id_ in (each for each in cited if not post.is_unfinished(each)):
        routes = routes_in(post.letter(id_).passages)
        if any((each.game, each.turn) == (game.name, turn) for each in routes):
            to = f"use it in {proof.turn.title}"
            yield Mistake(
                f"{game.title}: letter {id_} was kept for {turn}, which opens no turn.",
                remedies=[Remedy(Act.MOVE_LETTER, id_, "--turn", proof.turn.id, to=to)],
            )


def stray_letters(proof: Proof) -> Iterator[Mistake]:
    """Letters and rulings that may bear on the open turn, but are filed under another."""
    game, last = proof.game, proof.stage.last
    for name, path in yaml_files(game.path / "turns").items():
        if name.lower() in map(str.lower, game.stages):
            continue
        file = game.turn_files.read(name)
        if file.decisions or any(each.text for each in file.entries.values()):
            yield Mistake(
                f"These letters are not used in {proof.turn.title}, and count only if {name} gets "
                "a deadline of its own. "
                f"Any that are meant for now must be moved to {proof.turn.id}.yaml.",
                path,
            )
        if game.is_passed_over(name):
            yield from _stranded(proof, name, file)
    if last is None:
        return
    post, due = TurnPost(game, last.before), game.due(last.before)
    sets = [(seat, at, each) for seat in post.file.orders for at, each in post.sets(seat).items()]
    ruled = post.file.rulings or any(
        each.ruling or (each.letter and post.contents(seat, at).letter.decisions)
        for seat, at, each in sets
    )
    if ruled and not Proof(game, last.before).agrees_with(last):
        message = f"With your rulings, {last.title} comes out otherwise than it was sealed."
        to = f"correct it before {proof.turn.title} is played"
        yield post.document.mistake(
            ("rulings",), message, Remedy(Act.CORRECT_TURN, game.name, to=to)
        )
    for seat in proof.played.seal.missed:
        unasked = seat not in due and counting_for(post, seat).wrote
        if unasked or any(map(is_waiting, post.sets(seat).values())):
            yield post.document.mistake(
                ("orders", seat),
                f"{seat} sent a set that went unused in {last.title}. If it is meant for "
                f"{proof.turn.title}, file it again.",
            )


def unknown_entrants(proof: Proof) -> Iterator[Mistake]:
    """A slip in a name that was typed in would make a second player of one."""
    game = proof.game
    for seat, own in proof.counting.items():
        if seat not in proof.stage.roster and own.person not in game.folder.directory.names:
            hint = suggest(seat, [*proof.stage.roster, *game.folder.directory.names.values()])
            guess = f" {hint}" if hint.startswith("Did") else ""
            message = f"{seat} is not on the list of readers, and enters as a guest.{guess}"
            key = "orders" if seat in proof.file.orders else "scores"
            yield proof.document.mistake((key, seat), message)


def turn_warnings(proof: Proof) -> list[Mistake]:
    found = [
        proof.document.mistake(("orders", seat, index), doubt.message, *doubt.remedies)
        for seat in proof.counting
        for index, doubt in seat_doubts(proof, seat)
    ]
    if missed := parted(proof.played.seal.missed):
        found.append(Mistake(f"{proof.game.title}, {proof.turn.title}: no orders from {missed}."))
    if proof.played.played:
        found += [
            replace(each, message=f"{proof.game.title}: {each.message}")
            for each in proof.adjudication.doubts
        ]
    found += category_warnings(proof)
    found += deleted_rolls(proof.game, proof.turn.id)
    return [*found, *decision_doubts(proof), *unknown_entrants(proof), *stray_letters(proof)]
