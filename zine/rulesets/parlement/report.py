"""The public view of a period. It never looks at the lists that are held."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from zine.gamekit.protocol import SeatLabel, Table
from zine.rulesets.parlement import agenda, programs
from zine.rulesets.parlement.chamber import Business, Candidate, Chamber
from zine.rulesets.parlement.counting import leader_of
from zine.rulesets.parlement.minutes import Division, Minutes
from zine.rulesets.parlement.orders import LEVELS, in_ranges
from zine.rulesets.parlement.seating import Seating, seating
from zine.rulesets.parlement.tables import ABSTAIN, BLOCS, ITEMS, NO_POINTS, PARTIES, POSTS

_INITIALS = tuple(bloc[0] for bloc in BLOCS)


@dataclass(frozen=True)
class Runner:
    name: str
    sitting: bool
    # Empty before the count.
    votes: str = ""
    elected: bool = False

    @property
    def words(self) -> str:
        return f"{self.name}{'*' * self.sitting} {self.votes}".strip()


@dataclass(frozen=True)
class Contest:
    district: str
    runners: tuple[Runner, ...]
    outcome: str = ""


@dataclass(frozen=True)
class ParlementReport:
    players: tuple[tuple[str, SeatLabel], ...]
    news: tuple[str, ...]
    division: Table | None
    is_count: bool
    contests: tuple[Contest, ...]
    seating: Seating
    cabinet: Table | None
    records: Table
    records_key: str
    treasuries: Table
    # Each party's, or each independent's, comings and goings.
    accounts: tuple[tuple[str, str], ...]
    due: tuple[str, ...]
    kind: str = "parlement"

    @property
    def contests_title(self) -> str:
        return "The count" if self.is_count else "The candidates"


def _merged(chamber: Chamber, cells: Mapping[str, tuple[str, ...]]) -> Iterator[tuple[str, ...]]:
    """One row for the factions of a party, or the independents of a bloc, that are alike."""
    alike: dict[tuple[str, tuple[str, ...]], list[str]] = {}
    for group, own in cells.items():
        member = chamber.independents.get(group)
        alike.setdefault((member.bloc if member else group.split()[0], own), []).append(group)
    for (side, own), groups in alike.items():
        name = f"{side} {', '.join(group.split()[1] for group in groups)}"
        if side in BLOCS:
            name = f"{side} ind., {in_ranges(groups)}"
        elif groups == chamber.factions(side):
            name = side
        yield name, str(sum(chamber.groups[group] for group in groups)), *own


def _division(chamber: Chamber, division: Division) -> Table:
    is_budget = len(division.motion) > 1
    cells = {
        group: (
            *("–" if level == ABSTAIN else LEVELS[level] for level in vote),
            *(str(each or "·") for each in division.gains.get(group, NO_POINTS)),
        )
        for group, vote in division.votes.items()
    }
    counts = [
        programs.count(chamber.groups, {g: vote[at] for g, vote in division.votes.items()}, level)
        for at, level in enumerate(division.motion)
    ]
    blank = ("",) * len(BLOCS)
    totals = [("For–against", "", *(f"{ayes}–{noes}" for ayes, noes, _ in counts), *blank)]
    motion = [
        ("As proposed", "", *(LEVELS[level] for level in division.motion), *blank)
    ] * is_budget
    head = ("Seats", *(ITEMS if is_budget else ["Vote"]), *(f"+{each}" for each in _INITIALS))
    return Table(division.title, head, (*motion, *_merged(chamber, cells), *totals))


def short_name(candidate: Candidate) -> str:
    return f"Ind({candidate.bloc[0]})" if candidate.bloc else candidate.party[:3]


def _counted(before: Chamber, minutes: Minutes) -> Iterator[Contest]:
    for district, tallies in minutes.counts.items():
        rivals = sorted((tally.candidate for tally in tallies), key=lambda each: -each.votes)
        winner = None if district in minutes.after.undecided else leader_of(district, rivals)
        runners = tuple(
            Runner(short_name(c), c.sitting, f"{c.votes:,}", c is winner) for c in rivals
        )
        is_gain = winner and not winner.sitting
        outcome = (
            "Run-off"
            if winner is None
            else f"Gain from {before.members[district][:3]}" * bool(is_gain)
        )
        yield Contest(district, runners, outcome)


def _standing(chamber: Chamber) -> Iterator[Contest]:
    for district in chamber.undecided:
        rivals = chamber.candidates[district]
        yield Contest(district, tuple(Runner(short_name(c), c.sitting) for c in rivals))


def _accounts(minutes: Minutes | None) -> Iterator[tuple[str, str]]:
    entries = minutes.accounts if minutes else []
    for who in dict.fromkeys((*PARTIES, *(each.who for each in entries))):
        if own := [f"{each.crowns:+,} {each.what}" for each in entries if each.who == who]:
            yield who, ", ".join(own).replace("-", "−")


def report(
    before: Chamber, minutes: Minutes | None, labels: Mapping[str, SeatLabel]
) -> ParlementReport:
    chamber = minutes.after if minutes else before
    counted = tuple(_counted(before, minutes)) if minutes else ()
    cabinet = tuple(
        (post, chamber.cabinet.get(post, "vacant"), chamber.holder(post)) for post in POSTS
    )
    points = {group: tuple(map(str, chamber.points_of(group))) for group in chamber.groups}
    third, half = chamber.divisor // 3 + 1, chamber.divisor // 2 + 1
    purses = [(party, f"{crowns:,}") for party, crowns in chamber.treasuries.items()]
    purses += [
        (at, f"{member.crowns:,}") for at, member in chamber.independents.items() if member.crowns
    ]
    return ParlementReport(
        players=tuple((party, labels.get(party, SeatLabel())) for party in before.parties),
        news=tuple(minutes.news) if minutes else (),
        division=_division(before, minutes.division) if minutes and minutes.division else None,
        is_count=bool(counted),
        contests=counted or tuple(_standing(chamber)),
        seating=seating(chamber),
        cabinet=Table("Cabinet", ("Member", "Party"), cabinet) if chamber.cabinet else None,
        records=Table("Points", ("Seats", *_INITIALS), tuple(_merged(chamber, points))),
        records_key=f"{', '.join(f'{b[0]} {b}' for b in BLOCS)}. "
        f"A record above a third now takes {third} points, and one above a half takes {half}.",
        treasuries=Table("Treasuries", ("Crowns",), tuple(purses)),
        accounts=tuple(_accounts(minutes)),
        due=() if chamber.business is Business.OVER else tuple(agenda.due(chamber)),
    )


def explanation(before: Chamber, minutes: Minutes, subject: str) -> list[str]:
    """Where a district's votes came from, or a party's points and money."""
    lines = []
    for tally in minutes.counts.get(subject, ()):
        each, blocs = tally.candidate, zip(BLOCS, tally.from_blocs, strict=True)
        bonus = each.votes - sum(tally.from_blocs) - each.bought
        parts = [*blocs, ("as the sitting member", bonus), ("bought", each.bought)]
        whence = ", ".join(f"{votes:,} {source}" for source, votes in parts if votes)
        lines.append(f"{each.name} {each.votes:,}: {whence or 'no votes'}.")
    rows: Sequence[tuple[str, ...]] = (
        _division(before, minutes.division).rows if minutes.division else ()
    )
    for name, _, *cells in (row for row in rows if row[0].startswith(subject)):
        votes, gains = cells[: -len(BLOCS)], zip(BLOCS, cells[-len(BLOCS) :], strict=True)
        earned = ", ".join(f"{points} with {bloc}" for bloc, points in gains if points.isdigit())
        lines.append(f"{name} voted {', '.join(votes)}, and gained {earned or 'nothing'}.")
    return lines + [f"{who}: {said}." for who, said in _accounts(minutes) if who == subject]
