"""The public view of a period. It never looks at the lists that are held."""

from collections.abc import Iterator, Mapping, Sequence

from zine.blocks.games import Latest, News, OrderLine, OrderList, PrintedOrder, SeatLabel, SeatList
from zine.blocks.text import Block, Key, Paragraph, SideBySide, SmallPrint, Style, Table, TableStyle
from zine.rulesets.parlement import period, programs
from zine.rulesets.parlement.chamber import Business, Candidate, Chamber, Division, Outcome
from zine.rulesets.parlement.election import leader_of
from zine.rulesets.parlement.orders import ABSTAIN, LEVELS, in_ranges
from zine.rulesets.parlement.seating import seating
from zine.rulesets.parlement.tables import BLOCS, ITEMS, NO_POINTS, PARTIES, POSTS

_INITIALS = tuple(bloc[0] for bloc in BLOCS)
_CANDIDATES_KEY = "* The sitting member. Ind(W) is an independent of the Worker bloc, and so on."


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
        programs.count(chamber.groups, division.votes, division.motion, at)
        for at in range(len(division.motion))
    ]
    blank = ("",) * len(BLOCS)
    totals = ("For–against", "", *(f"{ayes}–{noes}" for ayes, noes, _ in counts), *blank)
    proposed = ("As proposed", "", *(LEVELS[level] for level in division.motion), *blank)
    motion = [proposed] if is_budget else []
    head = ("Seats", *(ITEMS if is_budget else ["Vote"]), *(f"+{each}" for each in _INITIALS))
    rows = (*motion, *_merged(chamber, cells), totals)
    return Table(division.title, head, rows, TableStyle.FULL_WIDTH)


def _short_name(candidate: Candidate) -> str:
    name = f"Ind({candidate.bloc[0]})" if candidate.bloc else candidate.party[:3]
    return f"{name}*" if candidate.sitting else name


def _count(before: Chamber, outcome: Outcome) -> SmallPrint:
    lines = []
    for district, tallies in outcome.counts.items():
        rivals = sorted((tally.candidate for tally in tallies), key=lambda each: -each.votes)
        winner = None if district in outcome.after.undecided else leader_of(district, rivals)
        runners = [PrintedOrder(f"{_short_name(c)} {c.votes:,}", wins=c is winner) for c in rivals]
        if winner is None:
            result = "Run-off"
        else:
            result = "" if winner.sitting else f"Gain from {before.members[district][:3]}"
        lines.append(OrderLine(district, runners, outcome=result))
    key = Key(f"{_CANDIDATES_KEY} The winner is first, unless there is a run-off.")
    return SmallPrint("The count", [OrderList(lines), key])


def _candidates(chamber: Chamber) -> SmallPrint:
    lines = [
        OrderLine(district, [PrintedOrder(_short_name(c)) for c in chamber.candidates[district]])
        for district in chamber.undecided
    ]
    return SmallPrint("The candidates", [OrderList(lines), Key(_CANDIDATES_KEY)])


def _accounts(outcome: Outcome | None) -> Iterator[tuple[str, str]]:
    """Each party's, or each independent's, comings and goings."""
    entries = outcome.accounts if outcome else []
    for who in dict.fromkeys((*PARTIES, *(each.who for each in entries))):
        if own := [f"{each.crowns:+,} {each.what}" for each in entries if each.who == who]:
            yield who, ", ".join(own).replace("-", "−")


def _standing(chamber: Chamber, accounts: Sequence[tuple[str, str]]) -> Iterator[Block]:
    posts = [(post, chamber.cabinet.get(post, "vacant"), chamber.holder(post)) for post in POSTS]
    cabinet: Block = Table("Cabinet", ("Member", "Party"), posts)
    if not chamber.cabinet:
        cabinet = Paragraph("There is no Government.", style=Style.BOLD)
    yield SideBySide([seating(chamber)], [cabinet])

    points = {group: tuple(map(str, chamber.points_of(group))) for group in chamber.groups}
    third, half = chamber.divisor // 3 + 1, chamber.divisor // 2 + 1
    records = Table("Points", ("Seats", *_INITIALS), tuple(_merged(chamber, points)))
    key = Key(
        f"{', '.join(f'{b[0]} {b}' for b in BLOCS)}. "
        f"A record above a third now takes {third} points, and one above a half takes {half}."
    )
    purses = [(party, f"{crowns:,}") for party, crowns in chamber.treasuries.items()]
    purses += [
        (at, f"{member.crowns:,}") for at, member in chamber.independents.items() if member.crowns
    ]
    money: list[Block] = [Table("Treasuries", ("Crowns",), purses)]
    if accounts:
        money.append(Key(entries=accounts))
    yield SideBySide([records, key], money)

    if chamber.business is not Business.OVER and (due := " ".join(period.due(chamber))):
        yield Paragraph(f"Due next period: {due}", style=Style.NOTICE)


def report(
    before: Chamber, outcome: Outcome | None, labels: Mapping[str, SeatLabel]
) -> list[Block]:
    chamber, accounts = outcome.after if outcome else before, list(_accounts(outcome))
    named = {party: labels[party] for party in before.parties if any(labels.get(party, ()))}
    blocks = [SeatList(named), *map(Paragraph, outcome.news if outcome else ()), News()]
    # The latest period has its accounts beneath the treasuries.
    lines = [OrderLine(who, remark=entries) for who, entries in accounts]
    blocks.append(Latest([], otherwise=[OrderList(lines)]))
    if outcome and outcome.division:
        blocks.append(_division(before, outcome.division))
    if outcome and outcome.counts:
        blocks.append(_count(before, outcome))
    elif chamber.undecided:
        # A list of candidates is not printed just above their count.
        blocks.append(Latest([_candidates(chamber)]))
    return [*blocks, Latest(list(_standing(chamber, accounts)))]


def explanation(before: Chamber, outcome: Outcome, subject: str) -> list[str]:
    """Where a district's votes came from, or a party's points and money."""
    lines = []
    for tally in outcome.counts.get(subject, ()):
        each, blocs = tally.candidate, zip(BLOCS, tally.from_blocs, strict=True)
        bonus = each.votes - sum(tally.from_blocs) - each.bought
        parts = [*blocs, ("as the sitting member", bonus), ("bought", each.bought)]
        whence = ", ".join(f"{votes:,} {source}" for source, votes in parts if votes)
        lines.append(f"{each.name} {each.votes:,}: {whence or 'no votes'}.")
    rows = _division(before, outcome.division).rows if outcome.division else ()
    for name, _, *cells in (row for row in rows if row[0].startswith(subject)):
        votes, gains = cells[: -len(BLOCS)], zip(BLOCS, cells[-len(BLOCS) :], strict=True)
        earned = ", ".join(f"{points} with {bloc}" for bloc, points in gains if points.isdigit())
        lines.append(f"{name} voted {', '.join(votes)}, and gained {earned or 'nothing'}.")
    return lines + [f"{who}: {said}." for who, said in _accounts(outcome) if who == subject]
