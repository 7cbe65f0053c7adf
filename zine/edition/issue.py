"""`issues/N/issue.yaml`: an issue's number, dates and running order."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any

from pydantic import model_validator

from zine.edition.pages import HOUSE_RULES, WAITING_LISTS
from zine.play.game import game_named
from zine.source.document import Document, Section
from zine.source.folder import Folder
from zine.source.mistakes import Refusal, suggest
from zine.source.schema import Date, Line, Model, StoredFile, looked_up, one_of

KINDS = ("article", "game", "letters", "page")


class Entry(Model):
    article: Annotated[Path | None, looked_up("file")] = None
    letters: Annotated[Path | None, looked_up("file")] = None
    game: Annotated[str, looked_up("game")] = ""
    page: Annotated[str, one_of("a page", HOUSE_RULES, WAITING_LISTS)] = ""
    title: Line = ""
    by: Line = ""
    turn: Line = ""

    @model_validator(mode="after")
    def _one_kind(self) -> "Entry":
        if sum(bool(getattr(self, kind)) for kind in KINDS) != 1:
            raise ValueError("Start each item with `- ` and one of article, game, letters, page.")
        if self.turn and not self.game:
            raise ValueError("`turn` goes with a game. Delete it, or move it beneath `- game:`.")
        return self


class IssueFile(StoredFile):
    number: Line
    date: Date
    deadline: Date | None = None
    contents: list[Entry] = []


class Issue:
    def __init__(self, folder: Folder, name: str) -> None:
        self.folder = folder
        self.name = name
        self.path = folder.issue_folder(name)
        self.document = Document.load(self.path / "issue.yaml")
        self._context: dict[str, Any] = {
            "file": self._file,
            "game": lambda n: game_named(folder, n),
        }

    def parse(self) -> IssueFile:
        file = self.document.parse(IssueFile, **self._context)
        if file.deadline and file.deadline < file.date:
            message = f"The deadline is before the issue's date, {file.date}. Check both years."
            raise Refusal(self.document.mistake(("deadline",), message))
        for name, record in self.folder.records.items():
            if record.number == file.number and name != self.name:
                message = f"Number {file.number} was published from issues/{name}. Change it here."
                raise Refusal(self.document.mistake(("number",), message))
        return file

    def sound_entries(self) -> list[tuple[int, Entry]]:
        """The items of the contents that are right in themselves, so that all can be checked."""
        contents = self.document.get("contents")
        entries = []
        for index in range(len(contents) if isinstance(contents, list) else 0):
            with suppress(Refusal):
                section = Section(self.document, ("contents", index))
                entries.append((index, section.parse(Entry, **self._context)))
        return entries

    def _file(self, name: str) -> Path:
        path = (self.path / name.replace("\\", "/")).resolve()
        if not path.is_relative_to(self.folder.root.resolve()):
            raise ValueError(
                f"'{name}' is outside the zine's folder. Copy it into issues/{self.name}."
            )
        if not path.is_file():
            present = [each.name for each in self.path.iterdir() if each.suffix in (".md", ".txt")]
            hint = suggest(name, present)
            remedy = hint if hint.startswith("Did") else "Write it, or take this line out."
            raise ValueError(f"There is no file '{name}' in issues/{self.name}. {remedy}")
        if path.name == "issue.txt" and path.parent == self.path.resolve():
            raise ValueError("Publishing keeps the text edition as issue.txt. Rename this article.")
        if path.suffix in (".yaml", ".csv", ".eml"):
            raise ValueError(f"'{name}' is not an article, and may hold secrets. Name a .md file.")
        return path
