"""What the records add up to: who leads or controls a bloc, and where an independent belongs."""

from collections.abc import Sequence
from fractions import Fraction

from zine.rulesets.parlement.chamber import Chamber, Independent
from zine.rulesets.parlement.tables import BLOCS, INDEPENDENT, VOTERS, region_of

THIRD, HALF = Fraction(1, 3), Fraction(1, 2)
CONTROL = 5


def standing_factions(chamber: Chamber, party: str) -> list[str]:
    """With those that count as having members until the election is over: P41."""
    former = (faction for faction in chamber.former if faction.split()[0] == party)
    return list(dict.fromkeys((*chamber.factions(party), *former)))


def lowest(chamber: Chamber, party: str, bloc: int) -> int:
    return min(chamber.points_of(each)[bloc] for each in standing_factions(chamber, party))


def _ahead(chamber: Chamber, bloc: int, by: int) -> str:
    points = {
        party: [chamber.points_of(each)[bloc] for each in standing_factions(chamber, party)]
        for party in chamber.parties
    }
    ahead = [
        party
        for party, own in points.items()
        if all(min(own) >= max(theirs) + by for other, theirs in points.items() if other != party)
    ]
    return ahead[0] if len(ahead) == 1 else ""


def leader(chamber: Chamber, bloc: int) -> str:
    """P35"""
    return _ahead(chamber, bloc, 0)


def controller(chamber: Chamber, bloc: int) -> str:
    """P43"""
    return _ahead(chamber, bloc, CONTROL)


def natural_bloc(points: Sequence[int], district: str) -> str:
    """P8"""
    voters = VOTERS[region_of(district)]
    return min(zip(BLOCS, points, voters, strict=True), key=lambda b: (-b[1], -b[2], b[0]))[0]


def make_independent(chamber: Chamber, district: str) -> None:
    """P7. His votes stay apart from his start, since a later vote may replace one."""
    faction = chamber.group_of(district)
    chamber.points[district] = chamber.points[faction]
    for vote in chamber.ledger:
        if faction in vote.gains:
            vote.gains[district] = vote.gains[faction]
    chamber.members[district] = INDEPENDENT
    bloc = natural_bloc(chamber.points_of(district), district)
    chamber.independents[district] = Independent(bloc=bloc)
    chamber.cabinet = {post: at for post, at in chamber.cabinet.items() if at != district}
