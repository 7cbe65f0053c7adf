"""An issue's folder: its `issue.yaml`, and the files that this names."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from zine.edition.issue_file import ContentsEntry, IssueFile, LoosePiece
from zine.play.game import game_named
from zine.records.files import record_named
from zine.source.document import Document, Keys, Section
from zine.source.filenames import named_from
from zine.source.folder import Folder
from zine.source.mistakes import Refusal, suggest
from zine.source.pictures import PICTURE_SUFFIXES, checked_picture
from zine.source.published import KEPT

CONTENTS = "contents"
BACK_COVER = "back cover"


@dataclass(frozen=True)
class Item:
    """An entry, and where in `issue.yaml` it stands."""

    keys: Keys
    entry: ContentsEntry

    def inner(self) -> list["Item"]:
        entries = enumerate(self.entry.contents)
        return [Item((*self.keys, CONTENTS, index), entry) for index, entry in entries]


def with_inner(items: Iterable[Item]) -> list[Item]:
    """Each is followed by all that it holds, if it is a subzine or supplement."""
    return [each for item in items for each in (item, *with_inner(item.inner()))]


def names_of(entry: ContentsEntry) -> list[str]:
    """What a page reference may call it."""
    if entry.continued:
        return []
    file = entry.file or entry.pdf
    named = [entry.game, entry.page, entry.rules, entry.record]
    named += [entry.subzine, entry.supplement, entry.title]
    return [name.casefold() for name in ([file.name, file.stem] if file else []) + named if name]


def anchors_of(items: list[Item]) -> tuple[dict[Keys, str], dict[str, str]]:
    """Each item's anchor, by its place in the file and by each of its names."""
    every = with_inner(items)
    anchors = {item.keys: f"section-{number}" for number, item in enumerate(every, 1)}
    names = {name: anchors[item.keys] for item in every[::-1] for name in names_of(item.entry)}
    return anchors, names


def is_picture(path: Path) -> bool:
    return path.suffix.lower() in PICTURE_SUFFIXES


class Issue:
    def __init__(self, folder: Folder, name: str) -> None:
        self.folder = folder
        self.name = name
        self.path = folder.issue_folder(name)
        self.document = Document.load(self.path / "issue.yaml")
        self._context: dict[str, Any] = {
            "text": self._text,
            "picture": self._picture,
            "either": lambda n: self._picture(n) if is_picture(Path(n)) else self._text(n),
            "pdf": self._file,
            "currency": folder.currency_if_known(),
            "game": lambda n: game_named(folder, n),
            "record": lambda n: record_named(folder, n),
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

    def cover(self) -> LoosePiece:
        """Without the records, which `parse` must read."""
        return Section(self.document, ("cover",)).parse(LoosePiece, **self._context)

    def sound_items(self, key: str) -> list[Item]:
        """The items of a list that are right in themselves, so that all can be checked."""
        entries = self.document.get(key)
        items = []
        for index in range(len(entries) if isinstance(entries, list) else 0):
            with suppress(Refusal):
                section = Section(self.document, (key, index))
                items.append(Item(section.keys, section.parse(ContentsEntry, **self._context)))
        return items

    def every_item(self) -> list[Item]:
        return with_inner([*self.sound_items(CONTENTS), *self.sound_items(BACK_COVER)])

    def _picture(self, name: str) -> Path:
        return checked_picture(named_from(self.path, name), self.folder.root, name)

    def _text(self, name: str) -> Path:
        path = self._file(name)
        suffix = path.suffix.lower()
        elsewhere = not path.is_relative_to(self.path.parent.resolve())
        if suffix in (".yaml", ".yml", ".eml") or (suffix in (".csv", ".tsv") and elsewhere):
            raise ValueError(
                f"'{name}' is not an article, and may hold secrets. "
                f"Name a .md file, or a table in issues/{self.name}."
            )
        if is_picture(path):
            raise ValueError(f"'{name}' is a picture. Write `- picture: {name}`.")
        if suffix == ".pdf":
            raise ValueError(f"Put `pdf: {name}` beneath a `- subzine:` or `- supplement:`.")
        return path

    def _file(self, name: str) -> Path:
        path = named_from(self.path, name).resolve()
        if not path.is_relative_to(self.folder.root.resolve()):
            raise ValueError(
                f"'{name}' is outside the zine's folder. Copy it into issues/{self.name}."
            )
        if not path.is_file():
            present = [each.name for each in self.path.iterdir() if each.suffix != ".yaml"]
            hint = suggest(name, present)
            if " " in name and not re.search(r"\.\w+$", name):
                raise ValueError(
                    f"This names no file. For these words in a box: `- notice: {name}`"
                )
            remedy = hint if hint.startswith("Did") else "Write it, or take this line out."
            raise ValueError(f"There is no file '{name}' in issues/{self.name}. {remedy}")
        if path.name.lower() in KEPT and path.parent == self.path.resolve():
            raise ValueError(f"Publishing keeps the issue itself as {path.name}. Rename this file.")
        return path
