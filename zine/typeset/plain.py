"""Results and receipts as plain text. Failed orders go in brackets, as in a mailed zine."""

from collections.abc import Iterator, Sequence

from zine.play.adjudication import Proof
from zine.play.decisions import decided, questions
from zine.play.secrets import Occasion
from zine.postroom.receipts import Acknowledgement
from zine.rulesets.manual import ManualReport
from zine.rulesets.parlement.report import ParlementReport
from zine.rulesets.standard.chart import Chart
from zine.rulesets.standard.report import DiplomacyReport, PrintedOrder


def _order(order: PrintedOrder) -> str:
    text = f"[{order.text}]" if order.failed else order.text
    return f"{text} /{', '.join(order.marks)}/" if order.marks else text


def report_lines(report: DiplomacyReport | ManualReport | ParlementReport) -> Iterator[str]:
    if isinstance(report, ParlementReport):
        yield from _parlement_lines(report)
        return
    if isinstance(report, ManualReport):
        yield from (f"{seat}: {label.status}" for seat, label in report.players if label.status)
        for place, score, total in report.league.rows if report.league else ():
            yield f"{place}: {total} ({score} this turn)"
        return
    for phase in report.phases:
        yield from ("", phase.title.upper())
        for power in phase.powers:
            player = f" ({power.label.player})" if power.label.player else ""
            parts = [power.label.status, *map(_order, power.orders), power.remark]
            yield f"{power.power}{player}: {', '.join(filter(None, parts))}"
        if phase.dislodgements or phase.events:
            yield from ("", *phase.dislodgements, *phase.events)
    for name, *cells in report.table.rows if report.table else ():
        pairs = zip(report.table.head if report.table else (), cells, strict=True)
        yield f"{name}: {', '.join(f'{head} {cell}' for head, cell in pairs)}"
    if report.key:
        yield from ("", "; ".join(f"{mark}: {meaning}" for mark, meaning in report.key))
    if report.chart.autumn:
        yield from _chart_lines(report.chart, "CENTRES" if report.british else "CENTERS")
    yield from ("", *report.remarks) if report.remarks else ()


def _parlement_lines(report: ParlementReport) -> Iterator[str]:
    yield from (f"{party}: {label.status}" for party, label in report.players if label.status)
    yield from ("", *report.news)
    yield from ("", report.contests_title.upper()) if report.contests else ()
    for contest in report.contests:
        runners = ", ".join(each.words for each in contest.runners)
        yield f"{contest.district}: {runners}. {contest.outcome}".strip()
    for table in filter(None, (report.division, report.cabinet, report.records, report.treasuries)):
        rows = ((table.title.upper(), *table.head), *table.rows)
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        yield from ("", *("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows))
    yield from (f"{who}: {entries}" for who, entries in report.accounts)
    yield from _under("Next period", report.due)


def _chart_lines(chart: Chart, centres: str) -> Iterator[str]:
    yield from ("", f"SUPPLY {centres}" + " (before retreats)" * chart.provisional)
    for row in chart.rows:
        names = [*row.kept, *(f"+{c}" for c in row.gained), *(f"-{c}" for c in row.lost)]
        due = f", {row.adjustment}" if row.adjustment else ""
        yield f"{row.power}: {' '.join(names) or 'none'} = {row.centres}{due}"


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
