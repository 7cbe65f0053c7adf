"""The awards: their categories, their votes from a sheet, and their pages."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import date
from difflib import get_close_matches
from typing import Annotated

from pydantic import Field

from zine.blocks.records import Choices, Placing, Tally
from zine.blocks.text import Block, Paragraph, paragraphs, with_aside
from zine.records.files import Named
from zine.records.kind import Printout, Request
from zine.records.names import Spellings, by_surname, by_title, check_name, fold
from zine.records.votes.ballots import (
    PARTICULARS,
    Ballot,
    Mark,
    Spoilt,
    VotesFile,
    is_blank,
    is_yes,
    misnamed,
)
from zine.records.votes.counting import BallotBox
from zine.records.votes.printing import addressee, instructions, tellers_report, voting_kind
from zine.records.votes.sheet import VoteSheet, bracketed, gathered
from zine.source.dates import long_date
from zine.source.english import listed, plural, sentence
from zine.source.mistakes import Refusal
from zine.source.schema import Date, Line, Model, Several


class Nominee(Model):
    name: Line
    citation: Line = Field("", alias="for")

    @property
    def label(self) -> str:
        return with_aside(self.name, self.citation)


class Category(Model):
    name: Line
    winners: int = Field(1, gt=0, le=50)
    # Those who are level are then listed by surname.
    people: bool = False
    nominees: Several[Annotated[Nominee, Named]] = ()


class AwardsFile(VotesFile):
    year: Annotated[int, Field(ge=1900, le=9000)] | None = None
    nominations_due: Date | None = None
    # The zines that will print the ballot.
    pledges: Several[Line] = ()
    categories: Several[Annotated[Category, Named]] = ()
    # The fewest votes with which a loser is listed.
    minimum: int = Field(3, gt=0)
    report: str = ""


class Contest:
    """A category's candidates. A nominee answers to a name, a citation or both."""

    def __init__(self, category: Category, file: AwardsFile) -> None:
        self.category = category
        known = (name for each in category.nominees for name in (each.name, each.citation))
        self.names = Spellings(filter(None, known), file.aliases)
        self._nominees: dict[str, set[Nominee]] = {}
        for each in category.nominees:
            both = (f"{each.name}{mark}{each.citation}" for mark in "/:-,")
            for form in (each.name, each.label, *((each.citation, *both) if each.citation else ())):
                self._nominees.setdefault(self.names.key(form), set()).add(each)

    def has(self, name: str) -> bool:
        return self.names.key(name) in self._nominees

    def candidate(self, name: str) -> Nominee | str:
        """A nominee, or a write-in's key. Raises ValueError."""
        matches = self._nominees.get(self.names.key(name), set())
        matches = {each for each in matches if fold(each.label) == fold(name)} or matches
        if len(matches) > 1:
            either = "' or '".join(sorted(each.label for each in matches))
            raise ValueError(f"'{name}' could be '{either}'. Write which.")
        return next(iter(matches)) if matches else self.names.key(name)


class AwardsBox(BallotBox):
    def __init__(self, request: Request) -> None:
        self.file = file = request.document.parse(AwardsFile)
        super().__init__(request, file, {})
        self.all: dict[str, Contest] = {}
        for at, category in enumerate(file.categories):
            if (key := self.roll.name_key(category.name)) in (*self.all, *PARTICULARS):
                message = f"The name '{category.name}' is taken. Give this category another."
                raise Refusal(request.document.mistake(("categories", at), message))
            self.all[key] = Contest(category, file)
            self.names[category.name] = self.all[key].names

    def named(self, name: str) -> Contest | None:
        return self.all.get(self.roll.name_key(name))

    def ballots_in(self, sheet: VoteSheet) -> Iterator[Ballot]:
        category = sheet.column("category|award")
        candidate = sheet.column("candidates?|nominees?|choices?|votes?(-for)?|name")
        if category is None or candidate is None:
            return _by_ballot(sheet, self)
        return _by_vote(sheet, self, category, candidate)

    def checked(self, ballot: Ballot) -> Ballot:
        """With each candidate once."""
        chosen: dict[Contest, dict[Nominee | str, Mark]] = {}
        spoilt = list(ballot.spoilt)
        for topic, value, line, entry in ballot.marks:
            # YAML takes `Name: citation` for a key and its value.
            name = f"{entry}: {value}" if entry else value
            if not (contest := self.named(topic)):
                meant = next(iter(get_close_matches(topic, self.names, 1, 0.7)), topic)
                reason = misnamed(topic, "a category", self.names)
                spoilt.append(Spoilt(Mark(meant, name, line), reason, (Mark(topic, name, line),)))
                continue
            mark = Mark(contest.category.name, name, line)
            try:
                check_name(name)
                chosen.setdefault(contest, {}).setdefault(contest.candidate(name), mark)
            except ValueError as fault:
                spoilt.append(Spoilt(mark, str(fault), (mark,)))
        kept: list[Mark] = []
        for contest, named in chosen.items():
            marks, category = list(named.values()), contest.category
            if len(marks) <= category.winners:
                kept += marks
                continue
            reason = (
                f"{ballot.voter} names {len(marks)} for {category.name}, which has "
                f"{plural(category.winners, 'winner')}."
            )
            spoilt.append(Spoilt(marks[0], reason, tuple(marks), is_forfeit=True))
        return replace(ballot, marks=tuple(kept), spoilt=tuple(spoilt))

    def write_ins(self, ballot: Ballot) -> Iterator[Mark]:
        for mark in ballot.marks:
            if (contest := self.named(mark.topic)) and not contest.has(mark.value):
                yield mark

    def stored(self, ballot: Ballot) -> dict[str, str | list[str]]:
        names: dict[str, list[str]] = {}
        for mark in ballot.as_written:
            names.setdefault(mark.topic, []).append(mark.value)
        return {topic: each if each[1:] else each[0] for topic, each in names.items()}


_HOW = "Head each with a category's name, or have two headed Category and Candidate."
# What a form adds to a category's name: a hint, or the number of one of several columns.
_AFTERTHOUGHT = re.compile(r"\s*(\(.*\)|[-:]? ?(write[- ]?in|other)|#?\d\d?|[?:*])$", re.I)
_NUMBERED = re.compile(r"^\d\d?[.)] ")


def _names(cell: str, contest: Contest | None) -> Iterator[str]:
    """A form parts its ticked boxes with semicolons or commas, which a name may also have."""
    if not contest or contest.has(cell):
        yield " ".join(cell.split())
        return
    for part in re.split(r"[;\n]", cell):
        pieces = re.split(r",(?! ?[js]r\b)", " ".join(part.split()), flags=re.I)
        if contest.category.winners == 1 and not any(map(contest.has, pieces)):
            pieces = [",".join(pieces)]
        while pieces:
            runs = range(min(len(pieces), 8), 0, -1)
            length = next((n for n in runs if contest.has(",".join(pieces[:n]))), 1)
            if not is_blank(name := ",".join(pieces[:length]).strip()):
                yield name
            pieces = pieces[length:]


def _meaning(heading: str, contests: AwardsBox) -> tuple[Contest, str] | None:
    """A column's category, and the candidate if it is a column of ticks."""
    question, row = bracketed(heading)
    for text, candidate in ((heading, ""), (question, row), (row, "")):
        for name in (text, _NUMBERED.sub("", text)):
            if contest := contests.named(name) or contests.named(_AFTERTHOUGHT.sub("", name)):
                return contest, candidate
    return None


def _chosen(cell: str, contest: Contest, candidate: str) -> list[str]:
    if candidate and len(cell.split()) == 1:
        with suppress(ValueError):
            return [candidate] if is_yes(cell) else []
    return list(_names(cell, contest))


def _by_ballot(sheet: VoteSheet, contests: AwardsBox) -> Iterator[Ballot]:
    columns = {at: it for at, heading in sheet.head.items() if (it := _meaning(heading, contests))}
    sheet.use(columns, _HOW)
    for row in sheet.rows:
        if marks := tuple(
            Mark(contest.category.name, name, row.ballot.line)
            for at, (contest, candidate) in columns.items()
            if at in row.cells
            for name in _chosen(row.cells[at], contest, candidate)
        ):
            yield replace(row.ballot, marks=marks)
        else:
            sheet.refuse(row, "It names no one.")


def _by_vote(
    sheet: VoteSheet, contests: AwardsBox, category: int, candidate: int
) -> Iterator[Ballot]:
    sheet.use((category, candidate), _HOW)
    for rows in sheet.by_voter(contests.roll.name_key):
        # For each category, what the voter sent at each sitting.
        sittings: dict[str, list[Ballot]] = {}
        for row in rows:
            if category not in row.cells or candidate not in row.cells:
                sheet.refuse(row, "It needs a category and a candidate.")
                continue
            contest, sent = contests.named(topic := row.cells[category]), row.ballot
            own = sittings.setdefault(contest.category.name if contest else topic, [])
            marks = [Mark(topic, name, sent.line) for name in _names(row.cells[candidate], contest)]
            if own and not (contest and _replaces(sent, own[-1], contest)):
                marks[:0] = own.pop().marks
            own.append(replace(sent, marks=tuple(marks)))
        checked = (map(contests.checked, own) for own in sittings.values())
        if last := [ballot for own in checked for ballot in contests.roll.standing(own)]:
            spoilt = (each for ballot in last for each in ballot.spoilt)
            yield gathered(rows, (mark for ballot in last for mark in ballot.marks), spoilt)


def _replaces(later: Ballot, earlier: Ballot, contest: Contest) -> bool:
    """Several names for one category may be sent minutes apart."""
    if not later.received or not earlier.received:
        return False
    if contest.category.winners == 1:
        return later.received > earlier.received
    return later.received.date() > earlier.received.date()


def _tally(contest: Contest, ballots: list[Ballot], minimum: int) -> Tally:
    category = contest.category
    marks = (mark for each in ballots for mark in each.marks if mark.topic == category.name)
    counts = Counter(contest.candidate(mark.value) for mark in marks)
    if not counts:
        return Tally(category.name, (), "No votes, and so no award.")
    # All who are level with the last winner win too.
    enough = counts.most_common(category.winners)[-1][1]
    placings = [
        Placing(each.name, each.citation, votes, votes >= enough)
        if isinstance(each, Nominee)
        else Placing(contest.names.printed(each), "", votes, votes >= enough)
        for each, votes in counts.items()
        if votes >= min(enough, minimum)
    ]
    order = by_surname if category.people else by_title
    placings.sort(key=lambda each: (-each.votes, order(each.name), each.citation))
    return Tally(category.name, tuple(placings))


def _results(contests: AwardsBox) -> list[Block]:
    file, count = contests.file, contests.count()
    others = f"Other candidates are listed if they had at least {plural(file.minimum, 'vote')}."
    return [
        Paragraph(f"Winners are starred. {others}"),
        *(_tally(contest, count.ballots, file.minimum) for contest in contests.all.values()),
        *tellers_report(file, Paragraph(count.turnout), *paragraphs(file.report)),
    ]


def _choices(category: Category) -> Choices:
    names = tuple((each.name, each.citation) for each in category.nominees)
    how_many = "one" if category.winners == 1 else f"up to {category.winners}"
    return Choices(category.name, f"Vote for {how_many}.", names, category.winners)


def _ballot(request: Request, file: AwardsFile) -> list[Block]:
    rules = (
        "Tick your choices, or write in others. You may skip a category, and too many names spoil "
        "only that one. If you vote twice, your last ballot counts. Only those who have played by "
        "post are eligible."
    )
    return [
        *instructions(request, file, rules, "I have played by post."),
        *map(_choices, file.categories),
    ]


def _nominations(request: Request, file: AwardsFile) -> list[Block]:
    due = file.nominations_due or date((file.year or request.day.year) + 1, 1, 31)
    blocks: list[Block] = [
        Paragraph(
            "Send nominations, proposals for new categories and pledges to print the ballot to "
            f"{addressee(file)}, by {long_date(due, request.folder.settings.country)}."
        )
    ]
    for category in file.categories:
        winners = f" ({category.winners} winners)" if category.winners > 1 else ""
        so_far = "; ".join(each.label for each in category.nominees) or "No nominations yet"
        blocks.append(Paragraph(sentence(so_far), f"{category.name}{winners}:"))
    if file.pledges:
        blocks.append(Paragraph(sentence(f"The ballot will appear in {listed(file.pledges)}")))
    return blocks


def _page(contests: AwardsBox, show: str) -> Printout:
    request, file = contests.request, contests.file
    title = file.title or f"The {file.year or 'hobby'} awards"
    if not file.categories:
        message = "There are no categories yet. List them under `categories`."
        request.findings.warn(request.document.mistake(("categories",), message))
    if show == "results":
        return Printout(title, tuple(_results(contests)))
    blocks = (_ballot if show == "ballot" else _nominations)(request, file)
    return Printout(f"{title}: {show}", tuple(blocks))


_ABOUT = "Nominations, a ballot, the winners and the teller's report"
AWARDS = voting_kind(_ABOUT, AwardsBox, _page, ballot="Ballot", nominations="Call for nominations")
