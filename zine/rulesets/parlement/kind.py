"""Parlement as a `GameKind`, with its page of rules."""

from zine.gamekit import GameKind, Rulebook, Table, Terms
from zine.rulesets.parlement import period
from zine.rulesets.parlement.orders import in_ranges
from zine.rulesets.parlement.phrasing import PHRASES
from zine.rulesets.parlement.ruleset import Parlement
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


def _rulebook(_: Terms) -> Rulebook:
    examples, chamber = "; ".join(example for _, example in PHRASES.values()), period.opening()
    rules = [*DATA["rules"], f"Write orders like these: {examples}."]
    starts = [(party, f"{in_ranges(chamber.held_by(party))}.") for party in PARTIES]
    return Rulebook(rules, DATA["rulings"], starts, _tables())


def _tables() -> list[Table]:
    measures: list[str | int] = [*ITEMS, *BILLS]
    columns = [wishes(measure) for measure in measures]
    vetoes = (
        (post, ", ".join(map(str, bills)), post if post in ITEMS else "")
        for post, bills in VETOES.items()
        if bills
    )
    voters = [(region, *(f"{n:,}" for n in row)) for region, row in VOTERS.items()]
    points = [(party, *map(str, first_points(party))) for party in PARTIES]
    return [
        Table("Voters in each district", BLOCS, voters),
        Table("Points at the start", BLOCS, points),
        Table(
            "Wishes (! is strong)",
            (*(item.split()[-1] for item in ITEMS), *map(str, BILLS)),
            tuple(zip(BLOCS, *columns, strict=True)),
        ),
        Table("May veto", ("Bills", "Low"), tuple(vetoes)),
    ]


KIND = GameKind(
    lambda _: Parlement(),
    title="Parlement",
    about="coalition politics, for 7 players",
    rulebook=_rulebook,
    votes_are_orders=True,
)
