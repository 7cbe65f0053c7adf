"""One text on its way to HTML: where it is from, and what has been found in it so far."""

from pathlib import Path

from zine.edition.prose.cuts import without_cuts
from zine.edition.prose.draft import Draft
from zine.edition.prose.setting import Setting
from zine.source.mistakes import Findings, Mistake


class Reading:
    def __init__(self, draft: Draft, setting: Setting) -> None:
        self.draft = draft
        self.setting = setting
        self.kept = without_cuts(draft)
        self.source_lines = draft.markdown.split("\n")
        self.mistakes = Findings()
        self.files: dict[Path, None] = {}
        self.references: list[tuple[str, Mistake]] = []

    def mistake(self, message: str, line: int) -> Mistake:
        origins = self.kept.origins
        return self.draft.mistake(message, origins[min(line, len(origins) - 2)])

    def refuse(self, message: str, line: int) -> None:
        self.mistakes.add(self.mistake(message, line))

    def warn(self, message: str, line: int) -> None:
        self.setting.findings.warn(self.mistake(message, line))
