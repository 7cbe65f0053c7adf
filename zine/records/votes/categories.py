"""The awards' file: its categories, their nominees, and what makes a vote in one good."""

from collections.abc import Iterator
from dataclasses import replace
from difflib import get_close_matches
from typing import Annotated

from pydantic import Field

from zine.records.kind import Request
from zine.records.lookup import Named
from zine.records.names import fold
from zine.records.votes.ballots import PARTICULARS, Ballot, Mark, Spoilt, VotesFile, misnamed
from zine.records.votes.box import Box
from zine.records.votes.spellings import Names, check_name
from zine.source.english import plural
from zine.source.mistakes import Refusal
from zine.source.schema import Date, Line, Model, Several


class Nominee(Model):
    name: Line
    citation: Line = Field("", alias="for")

    @property
    def label(self) -> str:
        return f"{self.name} ({self.citation})" if self.citation else self.name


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
        self.names = Names(filter(None, known), file.aliases)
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


class Contests(Box):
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

    def write_ins(self, ballot: Ballot) -> Iterator[tuple[str, str, int]]:
        for mark in ballot.marks:
            if (contest := self.named(mark.topic)) and not contest.has(mark.value):
                yield mark.topic, mark.value, mark.line

    def stored(self, ballot: Ballot) -> dict[str, str | list[str]]:
        names: dict[str, list[str]] = {}
        for mark in ballot.as_written:
            names.setdefault(mark.topic, []).append(mark.value)
        return {topic: each if each[1:] else each[0] for topic, each in names.items()}
