"""The zine poll's pages: the ballot, the results, and the whole preference matrix."""

from collections.abc import Iterator

from zine.blocks.records import Choices, TypedTable
from zine.blocks.text import Block, Heading, Key, Paragraph, Table, paragraphs
from zine.records.kind import Request
from zine.records.names import by_title
from zine.records.page import Page
from zine.records.votes.ballots import Ballot
from zine.records.votes.box import Count
from zine.records.votes.figures import mean, rounded
from zine.records.votes.poll_lists import FEWEST_FOR_MEAN, LISTS, Lists, PollFile
from zine.records.votes.poll_scores import Ratings, Standing, standings
from zine.records.votes.wording import instructions, page_wanted, tellers_report, turnout
from zine.source.english import listed

SHOWS = {"ballot": "Ballot", "matrix": "The whole preference matrix"}

_HEAD = ("", "Name", "Votes", "Mean", "Modified", "Preference", "Final")
_MATRIX_KEY = "Each figure counts the ballots that rate the row's entry above the column's."
_WRITE_INS = 3
# In characters. A panel then fits the smallest page, and the text edition.
_PANEL_WIDTH = 70
_LABEL_WIDTH = 22
_PANEL_ROWS = 20


def _ranked(
    lists: Lists, name: str, ballots: list[Ballot]
) -> tuple[list[Standing], dict[str, Ratings]]:
    """A list's standings, and the entries with too few votes for a place in them."""
    names, by_key = lists.names[name], dict[str, dict[int, int]]()
    for number, ballot in enumerate(ballots):
        for mark in ballot.marks:
            if mark.topic == name:
                by_key.setdefault(names.key(mark.entry), {})[number] = int(mark.value)
    entries = {names.printed(key): ratings for key, ratings in by_key.items()}
    enough = {each: votes for each, votes in entries.items() if len(votes) >= lists.file.minimum}
    rest: dict[str, Ratings] = {
        each: votes for each, votes in entries.items() if each not in enough
    }
    return standings(enough, lists.file.weights), rest


def _cells(entry: Standing, rivals: list[Standing]) -> list[str]:
    return ["-" if rival is entry else str(entry.above[rival.name]) for rival in rivals]


def _table(ranked: list[Standing]) -> Table:
    rows = []
    for place, each in enumerate(ranked, 1):
        scores = (rounded(s, 3) for s in (each.mean, each.modified, each.preference, each.final))
        rows.append((str(place), each.name, str(each.votes), *scores))
    return Table.listing(_HEAD, tuple(rows), words=2)


def _leaders(leaders: list[Standing]) -> Table:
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


def _formula(file: PollFile) -> str:
    by_mean, by_preference = file.weights.mean, file.weights.preference
    return (
        "The formula is our own, and not that of the Runestone Poll. The modified mean leaves out "
        "the highest and the lowest tenth of an entry's votes. Each pair of entries is compared "
        "on the ballots that rate both, with a point for a win and a half for a tie; the "
        "preference score is an entry's share of the points open to it, out of 10. The final "
        f"score weighs the modified mean against the preference score as {by_mean} to "
        f"{by_preference}. An entry needs {file.minimum} votes to be ranked, and "
        f"{FEWEST_FOR_MEAN} to have its mean printed."
    )


def _results(lists: Lists, count: Count) -> Iterator[Block]:
    file, ballots = lists.file, count.counted
    yield from (Paragraph(turnout(count)), Paragraph(_formula(file)))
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


def _panels(ranked: list[Standing]) -> Iterator[TypedTable]:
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


def _matrix(lists: Lists, ballots: list[Ballot]) -> Iterator[Block]:
    yield Paragraph(f"{_MATRIX_KEY} Entries are numbered by their places in the results.")
    for name in LISTS:
        if len(ranked := _ranked(lists, name, ballots)[0]) > 1:
            yield from (Heading(name.capitalize()), *_panels(ranked))


def _ballot(request: Request, lists: Lists) -> Iterator[Block]:
    rules = (
        "Rate those that you know, in whole numbers from 0 (worst) to 10 (best), and leave the "
        "rest blank. Write in any that are missing. Do not rate yourself or your own zine. If you "
        "vote twice, your last ballot counts."
    )
    yield from instructions(request, lists.file, rules)
    for name in [name for name in LISTS if lists.entries[name]] or LISTS:
        names = tuple((each.name, listed(each.by)) for each in lists.entries[name])
        lines = _WRITE_INS if names else 3 * _WRITE_INS
        yield Choices(name.capitalize(), "From 0 to 10.", names, lines, scored=True)


def page(request: Request) -> Page:
    lists, show = Lists(request), page_wanted(request, SHOWS)
    title = lists.file.title or "The zine poll"
    if show == "ballot":
        return Page(f"{title}: ballot", tuple(_ballot(request, lists)))
    count = lists.count()
    if show == "matrix":
        return Page(f"{title}: head to head", tuple(_matrix(lists, count.counted)))
    return Page(title, tuple(_results(lists, count)))
