"""What the rules leave to the GM: the questions, and the decisions that answer them."""

from collections.abc import Iterator, Sequence

from zine.gamekit.protocol import GM, Prompt, Receipt
from zine.play.adjudication import Proof
from zine.play.categories import unasked
from zine.play.game import Game
from zine.play.turn_edit import TurnEdit
from zine.source.mistakes import Mistake, Refusal
from zine.source.remedies import Act, Remedy
from zine.source.yaml_tree import fold_key


def is_the_gms(game: Game, name: str) -> bool:
    """Whether orders under this name are decisions: the GM's, or a power's that no one plays."""
    if not game.rules.takes_decisions or game.rules.seat_for(game.now.state, name):
        return False
    powers = game.diplomacy.powers if game.diplomacy else ()
    unplayed = [power for power in powers if power not in game.rules.seats]
    return fold_key(name) in map(fold_key, (GM, *unplayed))


def _remedy(proof: Proof, act: Act, to: str, seat: str = GM, *more: str) -> list[Remedy]:
    turn = () if proof.stage is proof.game.now else ("--turn", proof.turn.id)
    return [Remedy(act, proof.game.name, seat, *more, *turn, to=to)]


def _asked(proof: Proof) -> Iterator[tuple[str, list[Remedy]]]:
    """Nothing if a vote stops the turn."""
    if not proof.played.played:
        return
    for seat in proof.counting if proof.adjudication.needs_rulings else ():
        for number, (text, _) in enumerate(proof.queries(seat), 1):
            rule = _remedy(proof, Act.RULE, "rule on it", seat, str(number), "MEANING")
            yield f"What does {seat} mean by “{text}”? That query needs a ruling.", rule
    for question in proof.adjudication.questions:
        yield question, _remedy(proof, Act.RECORD_DECISION, "answer")


def questions(proof: Proof) -> tuple[str, ...]:
    return tuple(question for question, _ in _asked(proof))


def decided(proof: Proof) -> Receipt:
    return proof.game.rules.decided(proof.stage.state, proof.dossier)


def prompts(proof: Proof) -> Sequence[Prompt]:
    return proof.game.rules.prompts(proof.stage.state, proof.dossier)


def unanswered(proof: Proof) -> list[Mistake]:
    subject = f"{proof.game.title}, {proof.turn.title} cannot be sealed until you decide."
    return [Mistake(f"{subject} {question}", remedies=how) for question, how in _asked(proof)]


def answers_needed(proof: Proof) -> list[Mistake]:
    """Before the turn can be sealed."""
    return [*unasked(proof.game, proof.stage), *unanswered(proof)]


def needs_answers(proof: Proof) -> None:
    if waiting := answers_needed(proof):
        raise Refusal(*waiting)


def decision_doubts(proof: Proof) -> Iterator[Mistake]:
    yield from unanswered(proof)
    for text, why in decided(proof).queried:
        yield Mistake(
            f'{proof.game.title}: your decision "{text}" is queried, and counts for nothing. {why}',
            remedies=_remedy(proof, Act.WITHDRAW_DECISION, "drop it"),
        )


def _with_keys(proof: Proof, text: str) -> Iterator[str]:
    keys = {fold_key(each.label): each.key for each in prompts(proof)}
    for line in text.strip().split("\n"):
        label, colon, value = line.partition(":")
        key = colon and keys.get(fold_key(label))
        yield f"{key}:{value}" if key else line


def file_decision(proof: Proof, text: str) -> None:
    if not proof.game.rules.takes_decisions:
        raise Refusal.of(f"The rules of {proof.game.title} leave no decisions to the GM.")
    if not text.strip():
        raise Refusal.of("There is no decision to file. Write it out.")
    TurnEdit(proof.game, proof.turn.id).add(
        ("decisions",), "\n".join(_with_keys(proof, text))
    ).save()


def take_back(proof: Proof, number: int) -> str:
    """Decisions are numbered from 1. Returns its text."""
    game, filed = proof.game, proof.file.decisions
    if not 0 < number <= len(filed):
        message = f"{proof.turn.title} has no decision {number}."
        if not filed:
            raise Refusal.of(f"{message} None is on file.")
        raise Refusal.of(message, remedies=_remedy(proof, Act.SEE_RECEIPT, "list them"))
    TurnEdit(game, proof.turn.id).remove(("decisions",), number - 1).save()
    return " ".join(filed[number - 1].split())
