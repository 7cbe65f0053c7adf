"""The awards' file: its categories, their nominees, and what makes a vote in one good."""

from dataclasses import replace
from typing import Annotated

from pydantic import Field

from zine.records.kind import Request
from zine.records.votes.ballots import PARTICULARS, Ballot, Mark, Named, VotesFile, refused
from zine.records.votes.names import Names, check_name, fold
from zine.source.english import plural
from zine.source.mistakes import Refusal, suggest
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
    categories: Several[Annotated[Category, Named]]
    # The fewest votes with which a loser is listed.
    minimum: int = Field(3, gt=0)
    report: str = ""


class Contest:
    """A category's candidates. A nominee answers to a name, a citation or both."""

    def __init__(self, category: Category, file: AwardsFile) -> None:
        self.category = category
        self._aliases = Names((), file.aliases)
        self._nominees: dict[str, set[Nominee]] = {}
        for each in category.nominees:
            both = (f"{each.name}{mark}{each.citation}" for mark in "/:-,")
            for form in (each.name, each.label, *((each.citation, *both) if each.citation else ())):
                self._nominees.setdefault(self._aliases.key(form), set()).add(each)
        self.names = Names((each.label for each in category.nominees), file.aliases)

    def has(self, name: str) -> bool:
        return self._aliases.key(name) in self._nominees

    def candidate(self, name: str) -> Nominee | str:
        """A nominee, or a write-in's key. Raises ValueError."""
        matches = self._nominees.get(self._aliases.key(name), set())
        matches = {each for each in matches if fold(each.label) == fold(name)} or matches
        if len(matches) > 1:
            either = "' or '".join(sorted(each.label for each in matches))
            raise ValueError(f"'{name}' could be '{either}'. Write which.")
        return next(iter(matches)) if matches else self.names.key(name)


class Contests:
    def __init__(self, request: Request) -> None:
        self.file = request.document.parse(AwardsFile)
        self._findings = request.findings
        self._names = Names((), self.file.aliases)
        self.all: dict[str, Contest] = {}
        for at, category in enumerate(self.file.categories):
            if (key := self._names.key(category.name)) in (*self.all, *PARTICULARS):
                message = f"The name '{category.name}' is taken. Give this category another."
                raise Refusal(request.document.mistake(("categories", at), message))
            self.all[key] = Contest(category, self.file)

    def named(self, name: str) -> Contest | None:
        return self.all.get(self._names.key(name))

    def checked(self, ballot: Ballot) -> Ballot:
        """Without its spoilt categories, and with each candidate once."""
        chosen: dict[Contest, dict[Nominee | str, Mark]] = {}
        for mark in ballot.marks:
            # YAML takes `Name: citation` for a key and its value.
            name = f"{mark.entry}: {mark.value}" if mark.entry else mark.value
            try:
                if not (contest := self.named(mark.topic)):
                    hint = suggest(mark.topic, (each.name for each in self.file.categories))
                    raise ValueError(f"'{mark.topic}' is not a category. {hint}")
                check_name(name)
                tidy = Mark(contest.category.name, name, mark.line)
                chosen.setdefault(contest, {}).setdefault(contest.candidate(name), tidy)
            except ValueError as fault:
                self._findings.warn(refused(fault, ballot.file, mark.line))
        kept: list[Mark] = []
        for contest, named in chosen.items():
            marks, category = list(named.values()), contest.category
            if len(marks) <= category.winners:
                kept += marks
                continue
            reason = (
                f"{ballot.voter} names {len(marks)} for {category.name}, which has "
                f"{plural(category.winners, 'winner')}. The rest of the ballot counts."
            )
            self._findings.warn(refused(reason, ballot.file, marks[0].line))
        return replace(ballot, marks=tuple(kept))
