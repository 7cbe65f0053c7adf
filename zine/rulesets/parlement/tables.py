"""The game's tables, and the names made from them: P1 to P4."""

from fractions import Fraction

from zine.source.bundled import asset

DATA = asset("parlement.yaml")

# A figure for each bloc.
Points = tuple[int, ...]

BLOCS: list[str] = DATA["blocs"]
ITEMS: list[str] = DATA["items"]
PARTIES: list[str] = list(DATA["parties"])
VOTERS = {name: tuple(map(int, each["voters"])) for name, each in DATA["regions"].items()}
# Each with its districts.
REGIONS = {
    name: [f"{name} {number}" for number in range(1, int(each["districts"]) + 1)]
    for name, each in DATA["regions"].items()
}
DISTRICTS = [district for districts in REGIONS.values() for district in districts]
VETOES = {post: tuple(map(int, bills)) for post, bills in DATA["posts"].items()}
POSTS: list[str] = list(VETOES)
PREMIER = POSTS[0]
_WISHES = [DATA["preferences"][bloc].split() for bloc in BLOCS]
BILLS = range(1, len(_WISHES[0]) - len(ITEMS) + 1)
MAJORITY = len(DISTRICTS) // 2 + 1
NO_POINTS: Points = (0,) * len(BLOCS)

INDEPENDENT = "Independent"

# In crowns.
SEAT_GRANT, POST_PAY, BLOC_GRANT, FEE = 2000, 1000, 5000, 1000
# In votes.
INCUMBENCY, MOST_BOUGHT = 1000, 1000
# Records, as shares of the points to be had; and the lead in points that controls a bloc.
THIRD, HALF, CONTROL = Fraction(1, 3), Fraction(1, 2), 5


def wishes(measure: str | int) -> list[str]:
    """Each bloc's, on an item or a bill."""
    column = ITEMS.index(measure) if isinstance(measure, str) else len(ITEMS) + measure - 1
    return [row[column] for row in _WISHES]


def region_of(district: str) -> str:
    return district.split()[0]


def number_of(district: str) -> int:
    return int(district.split()[1])


def first_members() -> dict[str, str]:
    held = {
        f"{region} {number}": party
        for party, each in DATA["parties"].items()
        for region, (first, last) in each["seats"].items()
        for number in range(int(first), int(last) + 1)
    }
    return {district: held[district] for district in DISTRICTS}


def first_points(party: str) -> Points:
    return tuple(map(int, DATA["parties"][party]["points"]))
