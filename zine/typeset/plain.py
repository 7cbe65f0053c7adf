"""Receipts, the GM's decisions and private notes as plain text."""

from collections.abc import Iterable, Iterator, Sequence

from zine.blocks.plain_text import text_lines
from zine.blocks.text import Block
from zine.play.adjudication import Proof
from zine.play.decisions import decided, questions
from zine.play.secrets import Occasion
from zine.postroom.receipts import Acknowledgement


def report_lines(report: Iterable[Block]) -> Iterator[str]:
    return text_lines(tuple(report))


def _under(heading: str, lines: Sequence[str]) -> Iterator[str]:
    if lines:
        yield from ("", f"{heading}:", *(f"  {line}" for line in lines))


def note_lines(occasions: Sequence[Occasion], audience: str) -> Iterator[str]:
    for each in occasions:
        yield from _under(f"Private to {audience}, {each.title}", each.note(audience))


def decision_lines(proof: Proof) -> Iterator[str]:
    receipt = decided(proof)
    filed = [f"{n}. {' '.join(text.split())}" for n, text in enumerate(proof.file.decisions, 1)]
    yield f"{proof.game.title}, {proof.turn.title}: the GM's decisions"
    yield from _under("On file", filed or ["none"])
    yield from _under("Understood", receipt.understood)
    yield from _under("Will fail as written", [f"{text}: {why}" for text, why in receipt.failing])
    yield from _under("Not understood", [f'"{text}": {why}' for text, why in receipt.queried])
    yield from _under("Left to you", receipt.unordered)
    yield from _under("To answer before the turn is sealed", questions(proof))


def receipt_lines(acknowledgement: Acknowledgement) -> Iterator[str]:
    receipt = acknowledgement.receipt
    yield from (acknowledgement.heading, *acknowledgement.remarks)
    queries = [f'{n}. "{text}": {why}' for n, (text, why) in enumerate(receipt.queried, 1)]
    for heading, lines in (
        ("Understood", receipt.understood),
        ("Will fail as written", [f"{order}: {why}" for order, why in receipt.failing]),
        ("Not understood", queries),
    ):
        yield from _under(heading, lines)
    if receipt.unordered:
        yield from ("", f"Unordered: {', '.join(receipt.unordered)}")
    for item in acknowledgement.press:
        yield from (
            "",
            f"To be printed as {item.colour} press{f' if {item.when}' if item.when else ''}:",
        )
        yield from (f"  {line}" for line in item.text.split("\n"))
    yield from _under("Not printed unless the GM decides so", acknowledgement.withheld)
