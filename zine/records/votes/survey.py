"""The feedback survey: players' figures for each game or variant, and their means."""

import re
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from zine.blocks.records import BlankTable
from zine.blocks.text import Block, Key, Paragraph, Table
from zine.records.kind import Printout, Request
from zine.records.names import Spellings, by_title, check_name, fold
from zine.records.votes.ballots import Ballot, Mark, VotesFile, misnamed, stamp
from zine.records.votes.counting import BallotBox
from zine.records.votes.printing import instructions, mean, rounded, voting_kind
from zine.records.votes.sheet import VoteSheet, bracketed, words
from zine.source.english import sentence
from zine.source.schema import Line, Several, slug

ENDLESS = "endless"
# Each figure, and what a voter or a web form may call it.
FIELDS = {
    "turns": "gt|(game-)?turns|seasons|length|(length|playing-time)-in-(game-)?(turns|seasons).*",
    "hours": "hrs|hours(-.*)?|playing-time(-in-hours.*)?",
    "complexity": "complexity",
    "quality": "qual|(physical-)?quality(-and-completeness)?",
    "overall": "overall(-rating|-score)?|rating|score",
}
TITLE = "title|(game|variant)(-name|-title)?|name-of-(the-)?(game|variant).*|game-(or-)?variant"

_NO_END = re.compile(r"endless|inf\.?|infinite|∞|unlimited|no (fixed|set) length", re.I)
_NUMBER = r"(\d{1,6}(?:\.\d{0,2})?|\.\d\d?) ?"
_UNITS = {"turns": "turns?|seasons?", "hours": "h|hrs?|hours?"}
_OUT_OF_TEN = "(/|out of) ?10"
_HEAD = ("Name", "GT", "Hrs", "Complexity", "Qual", "#", "Overall")
_KEY = (
    "GT: length in turns or seasons. Hrs: hours face to face. Complexity: 0 to 10, where regular "
    "Diplomacy is 4. Qual: physical quality and completeness, 0 to 10. Overall: 0 to 10."
)
_HOW = "Head them Title, Turns, Hours, Complexity, Quality and Overall, or like `Overall [Title]`."
# With more titles than this, the ballot leaves voters to write in the few that they know.
_MOST_ON_BALLOT = 24


class SurveyFile(VotesFile):
    # What is surveyed, in the plural.
    of: Line = "games"
    number: Line = ""
    date: Line = ""
    titles: Several[Line] = ()


def field_named(words: str) -> str:
    return next((name for name, pattern in FIELDS.items() if re.fullmatch(pattern, words)), "")


def _figure(field: str, text: str) -> str:
    if field == "turns" and _NO_END.fullmatch(text):
        return ENDLESS
    plain = re.sub(r" ?½", ".5", text.replace(",", "."))
    found = re.fullmatch(f"{_NUMBER}({_UNITS.get(field, _OUT_OF_TEN)})?", plain, re.I)
    figure = found[1].removesuffix(".") if found else ""
    if figure and (Fraction(figure) > 0 if field in _UNITS else Fraction(figure) <= 10):
        return figure
    wanted = "above 0" if field in _UNITS else "from 0 to 10"
    raise ValueError(
        f"'{text}' will not do for {field}. Write a number {wanted}, with at most two decimal "
        f"places{', or `endless`' if field == 'turns' else ''}."
    )


def _meaning(heading: str, titles: Spellings) -> tuple[str, str]:
    """A column's title and figure."""
    if heading in titles:
        return heading, "overall"
    question, row = bracketed(heading)
    if not row and (found := re.fullmatch(r"(.+)(?::| -) (.+)", heading)):
        question, row = found[1], found[2]
    if field := field_named(words(row)):
        return question, field
    if field := field_named(words(question)):
        return row, field
    return (row, "overall") if re.search(r"\brat(e|ing)", words(question)) else ("", "")


class SurveyBox(BallotBox):
    paper, whole = "vote", "vote"

    def __init__(self, request: Request) -> None:
        self.file = file = request.document.parse(SurveyFile)
        self.titles = Spellings(file.titles, file.aliases)
        super().__init__(request, file, {file.of: self.titles})

    def ballots_in(self, sheet: VoteSheet) -> Iterator[Ballot]:
        named = sheet.column(TITLE, "name")
        if named is None:
            meanings = {at: _meaning(heading, self.titles) for at, heading in sheet.head.items()}
            columns = {at: meaning for at, meaning in meanings.items() if all(meaning)}
        else:
            fields = {at: field_named(words(heading)) for at, heading in sheet.head.items()}
            columns = {at: ("", field) for at, field in fields.items() if field}
        sheet.use([*columns, named] if columns else [], _HOW)
        for row in sheet.rows:
            own = " ".join(row.cells.get(named, "").split()) if named is not None else ""
            by_title: dict[str, list[Mark]] = {}
            for at, (title, field) in columns.items():
                if at in row.cells:
                    mark = Mark(field, row.cells[at], row.ballot.line)
                    by_title.setdefault(title or own, []).append(mark)
            if not by_title:
                sheet.refuse(row, "It has no overall rating. Add one.")
            for title, marks in by_title.items():
                # Not the row's stamp, so that a change to one title leaves the others alone.
                sent, raw = row.ballot, sorted((mark.topic, fold(mark.value)) for mark in marks)
                source = stamp(
                    fold(sent.voter), str(sent.received), sent.eligible, fold(title), raw
                )
                yield replace(sent, title=title, marks=tuple(marks), sources=(source,))

    def checked(self, ballot: Ballot) -> Ballot:
        title, figures = ballot.title, dict[str, Mark]()
        for mark in ballot.marks:
            if re.fullmatch(TITLE, topic := slug(mark.topic)):
                if title:
                    raise ValueError("It has two titles. Give each a vote of its own.")
                # YAML takes `Title: subtitle` for a key and its value.
                title = f"{mark.entry}: {mark.value}" if mark.entry else mark.value
            elif not (field := field_named(topic)):
                raise ValueError(misnamed(mark.topic, "part of a vote", ["title", *FIELDS]))
            elif field in figures:
                raise ValueError(f"It has two figures for {field}. Keep one.")
            else:
                figures[field] = Mark(field, _figure(field, mark.value), mark.line)
        check_name(title)
        if not title:
            raise ValueError("It has no title. Add one.")
        if "overall" not in figures:
            raise ValueError(f"It has no overall rating for {title}. Add one.")
        return replace(ballot, title=title, marks=tuple(figures.values()))

    def write_ins(self, ballot: Ballot) -> Iterator[Mark]:
        if ballot.title not in self.titles:
            yield Mark(self.file.of, ballot.title, ballot.line)

    def stored(self, ballot: Ballot) -> dict[str, str]:
        return {"title": ballot.title} | {mark.topic: mark.value for mark in ballot.marks}


class _Rated(NamedTuple):
    title: str
    overall: Fraction
    voters: int
    cells: tuple[str, ...]


def _rated(title: str, votes: list[Ballot]) -> _Rated:
    marks = [mark for vote in votes for mark in vote.marks]
    given = {
        field: [Fraction(m.value) for m in marks if m.topic == field and m.value != ENDLESS]
        for field in FIELDS
    }

    def cell(field: str, places: int) -> str:
        return rounded(mean(given[field]), places) if given[field] else "-"

    turns, hours = cell("turns", 0), cell("hours", 1).removesuffix(".0")
    endless = sum(mark.value == ENDLESS for mark in marks)
    if endless and not given["turns"]:
        turns = "inf."
    elif endless and endless >= len(given["turns"]):
        turns, hours = f"{turns}*", f"{hours}*" if given["hours"] else hours
    rest = (cell("complexity", 2), cell("quality", 2), str(len(votes)), cell("overall", 2))
    return _Rated(title, mean(given["overall"]), len(votes), (turns, hours, *rest))


def _results(survey: SurveyBox) -> list[Block]:
    file, names, by_key = survey.file, survey.titles, dict[str, list[Ballot]]()
    for vote in survey.count().ballots:
        by_key.setdefault(names.key(vote.title), []).append(vote)
    rated = [_rated(names.printed(key), cast) for key, cast in by_key.items()]
    rated.sort(key=lambda each: (-each.overall, -each.voters, by_title(each.title)))
    blocks: list[Block] = [Paragraph("There are no votes yet.")]
    if rows := tuple((each.title, *each.cells) for each in rated):
        key = f"{_KEY} #: voters. Each figure is the mean of those given."
        if any(row[1] == "inf." for row in rows):
            key += " inf.: no fixed length."
        if any(row[1].endswith("*") for row in rows):
            key += " *: at least half of those who answered said that it has no fixed length."
        blocks = [Table.listing(_HEAD, rows), Key(key)]
    if unrated := [title for key, title in names.listed.items() if key not in by_key]:
        joiner = "; " if any("," in title for title in unrated) else ", "
        lead = f"{file.of[:1].upper()}{file.of[1:]} with no votes:"
        blocks.append(Paragraph(sentence(f"{lead} {joiner.join(unrated)}")))
    return blocks


def _ballot(request: Request, file: SurveyFile) -> list[Block]:
    rules = (
        f"Rate any {file.of} that you have played, to at most two decimal places. Only the overall "
        "rating is needed. Your votes stand from survey to survey until you send new ones."
    )
    titles = sorted(file.titles, key=by_title) if len(file.titles) <= _MOST_ON_BALLOT else []
    return [
        *instructions(request, file, rules, but="a figure that only you give is printed as it is"),
        BlankTable(
            tuple(each for each in _HEAD if each != "#"), (*titles, *[""] * (4 if titles else 12))
        ),
        Key(f"{_KEY} If there is no fixed length, write inf. under GT."),
    ]


def _page(survey: SurveyBox, show: str) -> Printout:
    request, file = survey.request, survey.file
    title = file.title or f"Survey of {file.of}"
    if show == "ballot":
        return Printout(f"{title}: ballot", tuple(_ballot(request, file)))
    subtitle = ", ".join(filter(None, (file.number and f"Number {file.number}", file.date)))
    return Printout(title, tuple(_results(survey)), subtitle)


_ABOUT = "Players' ratings of games or variants, with a ballot"
SURVEY = voting_kind(_ABOUT, SurveyBox, _page, ballot="Ballot")
