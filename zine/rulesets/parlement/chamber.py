"""The state of the game between two periods, and the outcome of one. It is played on a copy.

A *group* is what has one record: a faction, such as `Radical Western`, or an independent, by his
district. Each default is empty, since a file leaves those out.
"""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum
from fractions import Fraction
from typing import Annotated

from pydantic import ConfigDict, Field

from zine.rulesets.parlement.tables import (
    BILLS,
    BLOCS,
    CONTROL,
    DATA,
    DISTRICTS,
    INDEPENDENT,
    ITEMS,
    NO_POINTS,
    PARTIES,
    POSTS,
    PREMIER,
    REGIONS,
    VOTERS,
    Points,
    region_of,
)
from zine.source.schema import Line, Model, one_of

FACTIONS = [f"{party} {region}" for party in PARTIES for region in REGIONS]
_FROM_THE_LEFT = {group: at for at, group in enumerate((*FACTIONS, *DISTRICTS))}

Party = Annotated[str, one_of("a party", *PARTIES)]
Label = Annotated[str, one_of("a party", *PARTIES, INDEPENDENT)]
District = Annotated[str, one_of("a district", *DISTRICTS)]
Faction = Annotated[str, one_of("a faction", *FACTIONS)]
Group = Annotated[str, one_of("a faction or an independent's district", *FACTIONS, *DISTRICTS)]
Post = Annotated[str, one_of("a post", *POSTS)]
Region = Annotated[str, one_of("a region", *REGIONS)]
Bloc = Annotated[str, one_of("a bloc", *BLOCS)]
Count = Annotated[int, Field(ge=0)]
Bill = Annotated[int, Field(ge=BILLS[0], le=BILLS[-1])]
Row = Annotated[tuple[Count, ...], Field(min_length=len(BLOCS), max_length=len(BLOCS))]


class Business(StrEnum):
    FORM = "forming"
    PROGRAM = "program"
    BUDGET = "budget"
    BILL = "bill"
    FILE = "filing"
    ROUND1 = "first round"
    WITHDRAW = "withdrawals"
    RUNOFF = "run-off"
    OVER = "over"


COUNTS = (Business.ROUND1, Business.RUNOFF)
VOTES = (Business.BUDGET, Business.BILL)


class MutableModel(Model):
    model_config = ConfigDict(frozen=False)


class Independent(MutableModel):
    bloc: Bloc
    crowns: Count = 0


class Vote(MutableModel):
    """An entry in the session's ledger. A later one on the same `measure` replaces it."""

    measure: Line
    size: Count
    gains: dict[Group, Row] = {}


class Program(MutableModel):
    # What is still to be voted on.
    budget: Annotated[str, Field(pattern=f"^([HL]{{{len(ITEMS)}}})?$")] = ""
    bills: list[Bill] = []
    vetoed: list[Annotated[str, one_of("an item", *ITEMS)]] = []
    # The period in which it was proposed.
    proposed: Count = 0
    budget_defeated: bool = False

    @property
    def measures(self) -> int:
        return bool(self.budget) + len(self.bills)


class Filing(MutableModel):
    districts: list[District] = []
    # For a region where the party has no member, the region whose record it runs on.
    borrowed: dict[Region, Region] = {}


class Candidate(MutableModel):
    party: Label
    points: Row
    bloc: Bloc | None = None
    sitting: bool = False
    bought: Count = 0
    # In the last round counted.
    votes: Count = 0

    @property
    def name(self) -> str:
        """By which ties are settled."""
        return self.bloc or self.party


class Chamber(MutableModel):
    period: Annotated[int, Field(ge=1)] = 1
    year: int = int(DATA["first year"])
    business: Business = Business.FORM
    # The failures so far: to form a Government, or to pass the measure in hand.
    failures: Count = 0
    members: dict[District, Label] = {}
    independents: dict[District, Independent] = {}
    treasuries: dict[Party, Count] = {}
    # Each group's points at the opening of the session, and the votes since.
    points: dict[Group, Row] = {}
    ledger: list[Vote] = []
    cabinet: dict[Post, District] = {}
    # Who had each post when the last Government fell.
    fallen: dict[Post, Faction] = {}
    falls: Count = 0
    # The posts that have paid each party this year.
    paid: dict[Party, list[Post]] = {}
    program: Program = Program.model_construct()
    budget_passed: bool = False
    # The years for which this session has had a Budget proposed, and the bills that it has passed.
    years: list[int] = []
    passed: list[Bill] = []
    called: bool = False
    # Secret until they are released.
    held: dict[Party, Filing] = {}
    # The factions that have lost their members since filing began.
    former: list[Faction] = []
    # A district with only its winner left is decided.
    candidates: dict[District, list[Candidate]] = {}
    decided: list[District] = []

    def group_of(self, district: str) -> str:
        party = self.members[district]
        return district if party == INDEPENDENT else f"{party} {region_of(district)}"

    @property
    def groups(self) -> dict[str, int]:
        """Each with its seats, from the left of the chamber."""
        seats = Counter(map(self.group_of, self.members))
        return {group: seats[group] for group in sorted(seats, key=_FROM_THE_LEFT.__getitem__)}

    def factions(self, party: str) -> list[str]:
        own = {self.group_of(district) for district in self.held_by(party)}
        return [faction for faction in FACTIONS if faction in own]

    def districts(self, group: str) -> list[str]:
        return [district for district in DISTRICTS if self.group_of(district) == group]

    def held_by(self, party: str) -> list[str]:
        return [district for district, label in self.members.items() if label == party]

    def seats(self, party: str) -> int:
        return len(self.held_by(party))

    @property
    def parties(self) -> list[str]:
        """Those still in the game."""
        return [party for party in PARTIES if party in self.treasuries]

    def holder(self, post: str) -> str:
        """The party that has it, or ""."""
        return self.members[self.cabinet[post]] if post in self.cabinet else ""

    def posts_of(self, party: str) -> set[str]:
        return {post for post in self.cabinet if self.holder(post) == party}

    @property
    def vacancies(self) -> list[str]:
        return [post for post in POSTS if post not in self.cabinet]

    @property
    def has_government(self) -> bool:
        return PREMIER in self.cabinet

    def points_of(self, group: str) -> Points:
        """P29, P31"""
        gains = (vote.gains.get(group, NO_POINTS) for vote in self.ledger)
        return tuple(map(sum, zip(self.points[group], *gains, strict=True)))

    @property
    def divisor(self) -> int:
        """P32"""
        return sum(vote.size for vote in self.ledger) or len(ITEMS)

    def record(self, points: int) -> Fraction:
        return Fraction(points, self.divisor)

    @property
    def is_last_measure(self) -> bool:
        return self.business in VOTES and self.program.measures == 1

    @property
    def is_filing(self) -> bool:
        """P38, P51"""
        shares = self.is_last_measure and self.called and not self.held
        return shares or self.business is Business.FILE

    @property
    def in_election(self) -> bool:
        return self.is_filing or bool(self.held or self.candidates)

    @property
    def undecided(self) -> list[str]:
        return [district for district in self.candidates if district not in self.decided]

    @property
    def may_revise(self) -> bool:
        """P27"""
        return self.business is Business.BUDGET and self.program.budget_defeated

    @property
    def may_replace(self) -> bool:
        """P19"""
        return self.business in (Business.PROGRAM, *VOTES) and not self.in_election

    @property
    def may_call(self) -> bool:
        """P37"""
        in_time = self.business in (Business.PROGRAM, *VOTES) and not self.is_last_measure
        return in_time and not self.called

    @property
    def may_add_bills(self) -> bool:
        """P24: the last Government fell with its Budget passed and bills still to come."""
        return self.business is Business.PROGRAM and self.budget_passed and bool(self.program.bills)

    def standing_factions(self, party: str) -> list[str]:
        """With those that count as having members until the election is over: P41."""
        former = (faction for faction in self.former if faction.split()[0] == party)
        return list(dict.fromkeys((*self.factions(party), *former)))

    def points_with(self, party: str, bloc: int) -> list[int]:
        return [self.points_of(each)[bloc] for each in self.standing_factions(party)]

    def _ahead(self, bloc: int, by: int) -> str:
        points = {party: self.points_with(party, bloc) for party in self.parties}
        ahead = [
            party
            for party, own in points.items()
            if all(min(own) >= max(points[other]) + by for other in points if other != party)
        ]
        return ahead[0] if len(ahead) == 1 else ""

    def leader(self, bloc: int) -> str:
        """P35"""
        return self._ahead(bloc, 0)

    def controller(self, bloc: int) -> str:
        """P43"""
        return self._ahead(bloc, CONTROL)

    def make_independent(self, district: str) -> None:
        """P7. His votes stay apart from his start, since a later vote may replace one."""
        faction = self.group_of(district)
        self.points[district] = self.points[faction]
        for vote in self.ledger:
            if faction in vote.gains:
                vote.gains[district] = vote.gains[faction]
        self.members[district] = INDEPENDENT
        bloc = natural_bloc(self.points_of(district), district)
        self.independents[district] = Independent(bloc=bloc)
        self.cabinet = {post: at for post, at in self.cabinet.items() if at != district}


def natural_bloc(points: Sequence[int], district: str) -> str:
    """P8"""
    voters = VOTERS[region_of(district)]
    return min(zip(BLOCS, points, voters, strict=True), key=lambda b: (-b[1], -b[2], b[0]))[0]


class Division(MutableModel):
    """`motion` has a letter for each measure, and so has each group's vote."""

    title: str
    motion: str
    votes: dict[Group, str]
    gains: dict[Group, Row] = {}


class Tally(MutableModel):
    candidate: Candidate
    from_blocs: Row = (0,) * len(BLOCS)


class Booking(MutableModel):
    """In the account of a party, or of an independent by his district."""

    who: str
    what: str
    crowns: int


class Outcome(MutableModel):
    """What happened in a period. It is all public, but for any lists that the chamber holds."""

    news: list[str] = []
    division: Division | None = None
    counts: dict[District, list[Tally]] = {}
    accounts: list[Booking] = []
    after: Chamber

    def book(self, who: str, what: str, crowns: int) -> None:
        """No money moves but through here."""
        if not crowns:
            return
        if who in self.after.independents:
            self.after.independents[who].crowns += crowns
        else:
            self.after.treasuries[who] += crowns
        if same := [each for each in self.accounts if (each.who, each.what) == (who, what)]:
            same[0].crowns += crowns
        else:
            self.accounts.append(Booking(who=who, what=what, crowns=crowns))
