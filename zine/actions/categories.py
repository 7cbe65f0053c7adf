"""Setting a turn's categories, and deciding which answers to them are the same."""

from collections.abc import Iterator, Sequence

from zine.actions.outcome import Confirm, Done, Question, argument
from zine.blocks.columns import aligned
from zine.gamekit.categories import Categories, Heap, HeapAct
from zine.play.adjudication import Proof, proof_for
from zine.play.between_turns import Stage
from zine.play.categories import heaps_of, were_printed
from zine.play.files import HeapEntry, NoticeKind, parse_initial
from zine.play.game import Game
from zine.play.notices import add_notice
from zine.play.turn_edit import TurnEdit
from zine.play.turn_warnings import not_yet_counted
from zine.source.english import listed, parted, plural
from zine.source.mistakes import Findings, Mistake, Refusal, suggest
from zine.source.schema import choose, slug

MOST_CATEGORIES = 20
_IN_WORDS = {
    HeapAct.MERGE: '"{answer}" counts as "{other}".',
    HeapAct.SPLIT: '"{answer}" has a heap of its own.',
    HeapAct.PART: '"{answer}" is not the same as "{other}".',
    HeapAct.ALLOW: '"{answer}" is allowed.',
    HeapAct.DISALLOW: '"{answer}" is disallowed.',
}


def needs_categories(game: Game) -> None:
    if not game.rules.asks:
        raise Refusal.of(f"{game.title} is not a game with categories.")


def following_stage(game: Game) -> Stage:
    return game.stage_after(Proof.of_open_turn(game).played)


def ask(
    game: Game,
    words: Sequence[str],
    initial: str,
    is_for_next: bool,
    confirm: Confirm,
    findings: Findings,
) -> Done:
    needs_categories(game)
    open_turn = game.needs_open_turn()
    stage = following_stage(game) if is_for_next else game.now
    if not (turn := game.turn_from(stage)):
        raise Refusal.of(f"{open_turn.title} is the last, so no categories follow it.")
    with argument("initial"):
        letter = parse_initial(initial) if initial.strip() else ""
    with argument("categories"):
        new = Categories(_tidied(words), letter)
    said = Done(f"The categories for {turn.title}: {new}")
    if new == stage.categories:
        return said
    edit, is_printed = TurnEdit(game, turn.id), were_printed(game, turn.id)
    risks = ["The old categories were printed. The next issue says so."] if is_printed else []
    if stage.categories and edit.file.orders:
        risks.append(
            f"The entries from {listed(edit.file.orders)} were sent for the old categories, and "
            "are now read against the new. Check each."
        )
    if risks:
        findings.warn(*map(Mistake, risks))
        confirm(Question(f"Change the categories for {turn.title}?", "Change them", [str(new)]))
    if is_printed:
        # The notice goes first, so that an interruption can never leave a silent change.
        text = f"The categories for {turn.title} were changed to these: {new}"
        add_notice(game, NoticeKind.AMENDMENT, text=text)
    edit.set(("categories",), new.words)
    (edit.set(("initial",), letter) if letter else edit.clear(("initial",))).save()
    return said


def _tidied(typed: Sequence[str]) -> tuple[str, ...]:
    lines = [" ".join(line.split()) for each in typed for line in each.splitlines() if line.strip()]
    if not 0 < len(lines) <= MOST_CATEGORIES:
        raise ValueError(f"Give from 1 to {MOST_CATEGORIES} categories.")
    for mark in ".)":
        if all(line.startswith(f"{number}{mark} ") for number, line in enumerate(lines, 1)):
            lines = [line.partition(" ")[2] for line in lines]
    return tuple(lines)


def decision_words(entry: HeapEntry) -> str:
    words = _IN_WORDS[entry.act].format(answer=entry.answer, other=entry.other)
    return f"Category {entry.category}: {words}"


def _spelling(heaps: Sequence[Heap], typed: str) -> tuple[str, Heap]:
    every = {spelling: heap for heap in heaps for spelling in heap.spellings}
    for fold in (str, str.casefold, slug):
        alike = [each for each in every if fold(each) == fold(typed.strip())]
        if len({every[each].name for each in alike}) == 1:
            return alike[0], every[alike[0]]
    raise ValueError(f"No one gave '{typed}' in that category. {suggest(typed, every)}")


def decide(
    game: Game,
    turn: str | None,
    category: int,
    act: str,
    answer: str,
    other: str,
    findings: Findings,
) -> Done:
    needs_categories(game)
    proof = proof_for(game, turn)
    every = heaps_of(proof)
    if not 0 < category <= len(every):
        count = plural(len(every), "category", "categories")
        raise Refusal.of(f"{proof.turn.title} has {count}, and no number {category}.")
    with argument("answer"):
        chosen = HeapAct(choose(act, list(HeapAct), "something to do to a heap"))
        answer, heap = _spelling(every[category - 1], answer)
        if chosen is HeapAct.SPLIT and len(heap.spellings) == 1:
            raise ValueError(f'"{answer}" has a heap of its own already.')
    with argument("other"):
        if bool(other) != (chosen in (HeapAct.MERGE, HeapAct.PART)):
            raise ValueError(f"To {chosen}, name {'only one answer' if other else 'two answers'}.")
        if other:
            other, other_heap = _spelling(every[category - 1], other)
            if other_heap is heap:
                raise ValueError(f'"{answer}" and "{other}" are in one heap.')
    entry = HeapEntry.model_construct(category=category, act=chosen, answer=answer, other=other)
    edit = TurnEdit(game, proof.turn.id).add(("heaps",), entry.model_dump())
    return _saved(proof, edit, decision_words(entry), findings)


def take_back(game: Game, turn: str | None, number: int, findings: Findings) -> Done:
    """Decisions are numbered from 1."""
    needs_categories(game)
    proof = proof_for(game, turn)
    if not 0 < number <= len(proof.file.heaps):
        raise Refusal.of(f"{proof.turn.title} has no decision {number}.")
    edit = TurnEdit(game, proof.turn.id).remove(("heaps",), number - 1)
    said = f"Taken back. {decision_words(proof.file.heaps[number - 1])}"
    return _saved(proof, edit, said, findings)


def round_scores(proof: Proof) -> dict[str, int]:
    return dict(proof.adjudication.phases[0]["scores"])


def _saved(proof: Proof, edit: TurnEdit, said: str, findings: Findings) -> Done:
    before = round_scores(proof)
    edit.save()
    after = round_scores(Proof(proof.game, proof.stage))
    if proof.game.sealed_turn(proof.turn.id):
        findings.warn(not_yet_counted(proof.game, proof.turn.id))
    changes = [
        f"{name} {before[name]} to {now}" for name, now in after.items() if now != before[name]
    ]
    return Done(said, f"Scores: {parted(changes)}." if changes else "No score changes.")


def heap_lines(proof: Proof) -> Iterator[str]:
    needs_categories(proof.game)
    yield f"{proof.game.title}, {proof.turn.title}: each heap's score, and who gave it"
    for category, heaps in zip(proof.stage.categories.numbered, heaps_of(proof), strict=True):
        rows = [
            ("" if at else str(heap.score) if heap.is_allowed else "disallowed", words, listed(who))
            for heap in heaps
            for at, (words, who) in enumerate(heap.spellings.items())
        ]
        yield from ("", category, *(f"  {line}" for line in aligned(rows, right=[0])))
    if proof.file.heaps:
        yield from ("", "Your decisions:")
    for number, entry in enumerate(proof.file.heaps, 1):
        yield f"  {number}. {decision_words(entry)}"
