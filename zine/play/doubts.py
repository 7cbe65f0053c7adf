"""What the GM should look at before a turn is sealed."""

import re
from collections.abc import Iterator

from zine.play.adjudication import Proof
from zine.play.ballots import proposals_meant
from zine.play.decisions import decision_doubts
from zine.play.game import Game
from zine.play.postbag import counting_hand, is_waiting
from zine.play.press import press_on_file
from zine.play.stage import PlayedTurn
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
    for index, order_set in enumerate(proof.file.orders.get(seat, ())):
        accept = f"`{rule_command(game, seat, order_set.standby)} --accept`"
        if is_waiting(order_set):
            waits = f"A set for {seat} waits for your ruling. {order_set.held}"
            yield index, f"{waits} Run {accept} or `--refuse`."
        elif order_set.recheck and index == last and hand.wrote:
            whose = f"{possessive(seat)} {'standby ' * order_set.standby}"
            stale = f"{whose}orders were sent before the correction."
            yield index, f"{stale} Get a new set, or run {accept}."
    asks = [
        r for letter in hand.letters for r in letter.requests if re.search("(?i)withdraw.*press", r)
    ]
    has_acted = any(item.author == seat for item in proof.file.withdrawn_press)
    if asks and not has_acted and any(item.author == seat for item in press_on_file(proof)):
        remedy = f"Run `zine press {game.name} {seat} --withdraw`."
        yield last, f'{seat} wrote "{asks[-1]}", but the press is still to be printed. {remedy}'
    entered = any(seat in cast for cast in proof.file.votes.values())
    for words, _ in hand.votes if proof.stage.proposals and not entered else ():
        if not proposals_meant(game, proof.stage, proof.turn.id, words):
            yield last, f'{seat}\'s vote "{words}" fits no one proposal. Enter it with `zine vote`.'


def _comes_out_otherwise(game: Game, sealed: PlayedTurn) -> bool:
    again = Proof(game, sealed.before, sealed.id).adjudication.played
    return game.rules.record(again) != game.rules.record(sealed.played)


def stray_letters(proof: Proof) -> Iterator[Mistake]:
    """Letters and rulings that may bear on the open turn, but are filed under another."""
    game, last = proof.game, proof.stage.last
    read = {proof.turn.id, *(turn.id for turn in game.sealed)}
    for name, path in yaml_files(game.path / "turns").items():
        file = None if name.lower() in map(str.lower, read) else game.turn_file(name)
        if file and (file.orders or file.press or file.decisions):
            yield Mistake(
                f"These letters count only if {name} opens a turn. Any that are meant for "
                f"{proof.turn.title} must be moved to {proof.turn.id}.yaml.",
                path,
            )
    if last is None:
        return
    document = game.turn_document(last.id)
    file, due = game.parse_turn(document), game.rules.due(last.before.state)
    ruled = file.rulings or any(each.ruling for sets in file.orders.values() for each in sets)
    if ruled and last.played and _comes_out_otherwise(game, last):
        yield document.mistake(
            ("rulings",),
            f"With your rulings, {last.title} comes out otherwise than it was sealed. Run "
            f"`zine game correct {game.name}` before {proof.turn.title} is played.",
        )
    for seat in proof.played.seal.missed:
        unasked = seat not in due and counting_hand(game, last.before, file, seat).wrote
        if unasked or any(map(is_waiting, file.orders.get(seat, ()))):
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
