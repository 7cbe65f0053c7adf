"""The tables of the rules page."""

from zine.gamekit.protocol import Table
from zine.rulesets.parlement import period
from zine.rulesets.parlement.hints import PHRASES
from zine.rulesets.parlement.orders import in_ranges
from zine.rulesets.parlement.tables import (
    BILLS,
    BLOCS,
    DATA,
    ITEMS,
    PARTIES,
    VETOES,
    VOTERS,
    first_points,
    wishes,
)

RULINGS: str = DATA["rulings"]


def rules() -> list[str]:
    examples = "; ".join(example for _, example in PHRASES.values())
    return [*DATA["rules"], f"Write orders like these: {examples}."]


def starts() -> list[tuple[str, str]]:
    members = period.opening().members
    return [(p, f"{in_ranges(at for at in members if members[at] == p)}.") for p in PARTIES]


def tables() -> list[Table]:
    measures: list[str | int] = [*ITEMS, *BILLS]
    columns = [wishes(measure) for measure in measures]
    vetoes = (
        (post, ", ".join(map(str, bills)), post if post in ITEMS else "")
        for post, bills in VETOES.items()
        if bills
    )
    return [
        Table(
            "Voters in each district",
            (*BLOCS,),
            (*((r, *(f"{n:,}" for n in row)) for r, row in VOTERS.items()),),
        ),
        Table(
            "Points at the start", (*BLOCS,), (*((p, *map(str, first_points(p))) for p in PARTIES),)
        ),
        Table(
            "Wishes (! is strong)",
            (*(item.split()[-1] for item in ITEMS), *map(str, BILLS)),
            tuple(zip(BLOCS, *columns, strict=True)),
        ),
        Table("May veto", ("Bills", "Low"), tuple(vetoes)),
    ]
