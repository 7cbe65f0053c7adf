"""Where a text is to be set, and what comes of setting it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from zine.edition.body import Body
from zine.source.mistakes import Findings, Mistake


@dataclass(frozen=True)
class Setting:
    root: Path
    # The section's id, with which every id in the text begins.
    anchor: str
    # For warnings. Mistakes are raised, all of a file's at once.
    findings: Findings
    # Each casefolded name of a section of the issue, with its anchor.
    sections: Mapping[str, str]
    language: str = "en"
    # The title that issue.yaml gives, which a leading heading need not repeat.
    given_title: str = ""

    def repeats_title(self, heading: str) -> bool:
        given, own = (re.findall(r"\w+", text.casefold()) for text in (self.given_title, heading))
        return bool(given) and given == own


@dataclass(frozen=True)
class Manuscript:
    title: str
    body: Body
    # What follows `::: continued`.
    rest: Body | None
    # The pictures and CSV files that it prints.
    files: tuple[Path, ...]
    # The source, in which to find a character's line.
    text: str
    # Each id referred to, with the mistake to report if no section has it.
    references: tuple[tuple[str, Mistake], ...]
