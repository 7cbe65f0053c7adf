"""The zine poll's formula, and its pages: the ballot, the results and the preference matrix."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction

from zine.blocks.records import Choices, TypedTable
from zine.blocks.text import Block, Heading, Key, Paragraph, Table, paragraphs
from zine.records.kind import Printout
from zine.records.names import by_title
from zine.records.votes.ballots import Ballot
from zine.records.votes.poll_ballots import FEWEST_FOR_MEAN, LISTS, TOP_RATING, PollBox, Weights
from zine.records.votes.printing import instructions, mean, rounded, tellers_report, voting_kind
from zine.source.english import listed

# An entry's ratings, by the number of the ballot.
Ratings = dict[int, int]


@dataclass(frozen=True)
class PollStanding:
    name: str
    votes: int
    mean: Fraction
    modified: Fraction
    preference: Fraction
    final: Fraction
    # For each rival, the ballots that rate this entry above it.
    above: Mapping[str, int]


def _head_to_head(entries: Mapping[str, Ratings]) -> dict[str, dict[str, int]]:
    """Ballots are held as bits, so that a pair of entries is compared in one step."""
    width = TOP_RATING + 1
    # Each ballot has a bit for each rating: the one that it gave, and all those higher.
    given, higher = dict.fromkeys(entries, 0), dict.fromkeys(entries, 0)
    for name, ratings in entries.items():
        for ballot, rating in ratings.items():
            given[name] |= 1 << rating << ballot * width
            higher[name] |= (1 << width) - (2 << rating) << ballot * width
    return {
        name: {rival: (given[name] & higher[rival]).bit_count() for rival in entries}
        for name in entries
    }


def standings(entries: Mapping[str, Ratings], weights: Weights) -> list[PollStanding]:
    """Best first."""
    above = _head_to_head(entries)
    by_mean, by_preference = Fraction(weights.mean), Fraction(weights.preference)
    ranked = []
    for name, ratings in entries.items():
        values = sorted(ratings.values())
        cut = len(values) // 10
        modified = mean(values[cut : len(values) - cut])
        half_points = [
            (above[name][rival] > above[rival][name]) + (above[name][rival] >= above[rival][name])
            for rival in entries
            if rival != name and not ratings.keys().isdisjoint(entries[rival].keys())
        ]
        preference = TOP_RATING * mean(half_points) / 2 if half_points else modified
        final = (by_mean * modified + by_preference * preference) / (by_mean + by_preference)
        ranked.append(
            PollStanding(name, len(values), mean(values), modified, preference, final, above[name])
        )
    return sorted(ranked, key=lambda each: (-each.final, -each.votes, by_title(each.name)))


_HEAD = ("", "Name", "Votes", "Mean", "Modified", "Preference", "Final")
_MATRIX_KEY = "Each figure counts the ballots that rate the row's entry above the column's."
_WRITE_INS = 3
# In characters. A panel then fits the smallest page, and the text edition.
_PANEL_WIDTH = 70
_LABEL_WIDTH = 22
_PANEL_ROWS = 20


def _ranked(
    lists: PollBox, name: str, ballots: list[Ballot]
) -> tuple[list[PollStanding], dict[str, Ratings]]:
    """A list's standings, and the entries with too few votes for a place in them."""
    names, by_key = lists.names[name], dict[str, Ratings]()
    for number, ballot in enumerate(ballots):
        for mark in ballot.marks:
            if mark.topic == name:
                by_key.setdefault(names.key(mark.entry), {})[number] = int(mark.value)
    entries = {names.printed(key): ratings for key, ratings in by_key.items()}
    enough = {each: votes for each, votes in entries.items() if len(votes) >= lists.file.minimum}
    rest = {each: votes for each, votes in entries.items() if each not in enough}
    return standings(enough, lists.file.weights), rest


def _cells(entry: PollStanding, rivals: list[PollStanding]) -> list[str]:
    return ["-" if rival is entry else str(entry.above[rival.name]) for rival in rivals]


def _table(ranked: list[PollStanding]) -> Table:
    rows = []
    for place, each in enumerate(ranked, 1):
        scores = (rounded(s, 3) for s in (each.mean, each.modified, each.preference, each.final))
        rows.append((str(place), each.name, str(each.votes), *scores))
    return Table.listing(_HEAD, tuple(rows), words=2)


def _leaders(leaders: list[PollStanding]) -> Table:
    places = [str(place) for place in range(1, len(leaders) + 1)]
    rows = (
        (at, each.name, *_cells(each, leaders)) for at, each in zip(places, leaders, strict=True)
    )
    return Table.listing(("", "Head to head", *places), tuple(rows), words=2)


def _unranked(rest: dict[str, Ratings], minimum: int) -> Table:
    means = {n: mean(list(own.values())) for n, own in rest.items() if len(own) >= FEWEST_FOR_MEAN}
    # A place in the order would hint at a mean that is withheld.
    order = sorted(rest, key=lambda name: (-means.get(name, -1), -len(rest[name]), by_title(name)))
    rows = tuple(
        (name, str(len(rest[name])), rounded(means[name], 3) if name in means else "-")
        for name in order
    )
    return Table.listing((f"With fewer than {minimum} votes", "Votes", "Mean"), rows)


def _formula(weights: Weights, minimum: int) -> str:
    return (
        "The formula is our own, and not that of the Runestone Poll. The modified mean leaves out "
        "the highest and the lowest tenth of an entry's votes. Each pair of entries is compared "
        "on the ballots that rate both, with a point for a win and a half for a tie; the "
        "preference score is an entry's share of the points open to it, out of 10. The final "
        f"score weighs the modified mean against the preference score as {weights.mean} to "
        f"{weights.preference}. An entry needs {minimum} votes to be ranked, and "
        f"{FEWEST_FOR_MEAN} to have its mean printed."
    )


def _results(lists: PollBox) -> Iterator[Block]:
    file, (ballots, turnout) = lists.file, lists.count()
    yield from (Paragraph(turnout), Paragraph(_formula(file.weights, file.minimum)))
    for name in LISTS:
        ranked, rest = _ranked(lists, name, ballots)
        if ranked or rest:
            yield Heading(name.capitalize())
        if ranked:
            yield _table(ranked)
        if len(leaders := ranked[: file.matrix]) > 1:
            yield from (_leaders(leaders), Key(_MATRIX_KEY))
        if rest:
            yield _unranked(rest, file.minimum)
    if file.report:
        yield from tellers_report(file, *paragraphs(file.report))


def _panels(ranked: list[PollStanding]) -> Iterator[TypedTable]:
    width = 1 + len(str(max(len(ranked), *(each.votes for each in ranked))))
    across = (_PANEL_WIDTH - _LABEL_WIDTH) // width

    def line(label: str, cells: list[str]) -> str:
        label = label if len(label) <= _LABEL_WIDTH else f"{label[: _LABEL_WIDTH - 1]}."
        return label.ljust(_LABEL_WIDTH) + "".join(cell.rjust(width) for cell in cells)

    for start in range(0, len(ranked), across):
        rivals = ranked[start : start + across]
        head = line("Head to head", [str(start + at + 1) for at in range(len(rivals))])
        rows = tuple(
            line(f"{place:>3} {each.name}", _cells(each, rivals))
            for place, each in enumerate(ranked, 1)
        )
        for top in range(0, len(rows), _PANEL_ROWS):
            yield TypedTable(head, rows[top : top + _PANEL_ROWS])


def _matrix(lists: PollBox) -> Iterator[Block]:
    ballots = lists.count().ballots
    yield Paragraph(f"{_MATRIX_KEY} Entries are numbered by their places in the results.")
    for name in LISTS:
        if len(ranked := _ranked(lists, name, ballots)[0]) > 1:
            yield from (Heading(name.capitalize()), *_panels(ranked))


def _ballot(lists: PollBox) -> Iterator[Block]:
    rules = (
        "Rate those that you know, in whole numbers from 0 (worst) to 10 (best), and leave the "
        "rest blank. Write in any that are missing. Do not rate yourself or your own zine. If you "
        "vote twice, your last ballot counts."
    )
    yield from instructions(lists.request, lists.file, rules)
    for name in [name for name in LISTS if lists.entries[name]] or LISTS:
        names = tuple((each.name, listed(each.by)) for each in lists.entries[name])
        lines = _WRITE_INS if names else 3 * _WRITE_INS
        yield Choices(name.capitalize(), "From 0 to 10.", names, lines, scored=True)


def _page(lists: PollBox, show: str) -> Printout:
    title = lists.file.title or "The zine poll"
    if show == "ballot":
        return Printout(f"{title}: ballot", tuple(_ballot(lists)))
    if show == "matrix":
        return Printout(f"{title}: head to head", tuple(_matrix(lists)))
    return Printout(title, tuple(_results(lists)))


_ABOUT = "A poll of zines, subzines and gamesmasters, with a ballot"
POLL = voting_kind(_ABOUT, PollBox, _page, ballot="Ballot", matrix="The whole preference matrix")
