"""Results and receipts as plain text. Failed orders go in brackets, as in a mailed zine."""

from collections.abc import Iterator

from zine.rulesets.protocol import Receipt
from zine.rulesets.standard.report import Chart, DiplomacyReport, PrintedOrder


def _order(order: PrintedOrder) -> str:
    text = f"[{order.text}]" if order.failed else order.text
    return f"{text} /{', '.join(order.marks)}/" if order.marks else text


def report_lines(report: DiplomacyReport) -> Iterator[str]:
    for phase in report.phases:
        yield from ("", phase.title.upper())
        for power in phase.powers:
            player = f" ({power.player})" if power.player else ""
            parts = ["NMR" if power.nmr else "", *map(_order, power.orders), power.remark]
            yield f"{power.power}{player}: {', '.join(filter(None, parts))}"
        if phase.dislodgements:
            yield from ("", *phase.dislodgements)
    if report.key:
        yield from ("", "; ".join(f"{mark}: {meaning}" for mark, meaning in report.key))
    if report.chart.autumn:
        yield from _chart_lines(report.chart)
    if report.result:
        yield from ("", report.result)


def _chart_lines(chart: Chart) -> Iterator[str]:
    yield from ("", "SUPPLY CENTRES" + " (before retreats)" * chart.provisional)
    for row in chart.rows:
        names = [*row.kept, *(f"+{c}" for c in row.gained), *(f"-{c}" for c in row.lost)]
        due = f", {row.adjustment}" if row.adjustment else ""
        yield f"{row.power}: {' '.join(names)} = {row.centres}{due}"


def receipt_lines(receipt: Receipt) -> Iterator[str]:
    yield "Understood:" if receipt.understood else "No order was understood."
    yield from (f"  {order}" for order in receipt.understood)
    if receipt.failing:
        yield "Will fail as written:"
        yield from (f"  {order}: {why}" for order, why in receipt.failing)
    if receipt.queried:
        yield "Not understood:"
        yield from (f'  "{text}": {why}' for text, why in receipt.queried)
    if receipt.unordered:
        yield f"Unordered: {', '.join(receipt.unordered)}"
