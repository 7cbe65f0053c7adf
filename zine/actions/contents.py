"""An issue's running order as typed, and the edits to it that the actions in `sections` make."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import chain, count
from pathlib import Path
from typing import Any, NamedTuple

from zine.edition.issue import BACK_COVER, CONTENTS, Issue
from zine.edition.issue_file import KINDS
from zine.play.game import Game
from zine.source.document import Document, Keys
from zine.source.filenames import named_from, portable
from zine.source.folder import Folder
from zine.source.mistakes import Findings, Refusal
from zine.source.published import KEPT, RECORD
from zine.source.remedies import Act, Remedy
from zine.source.schema import slug
from zine.source.splice import with_item_moved, with_items, with_values, without_item
from zine.source.text import read_text
from zine.source.writing import write_file
from zine.source.yaml_tree import fold_key

PARTS = ("subzine", "supplement")
# The pieces that stand outside the running order.
FILLERS = "fillers"
LOOSE = ("cover", "beside panel", FILLERS)
_WITHOUT_A_FILE = ("game", "page", "rules", "record", "notice", *PARTS)


@dataclass(frozen=True)
class ContentsRow:
    """An item, even one with a mistake in it."""

    keys: Keys
    # Where the pages have it, if the issue has no mistakes.
    anchor: str
    kind: str
    name: str
    typed: Mapping[str, Any]
    file: Path | None
    # For a game or its rules, where the name on file will not do.
    own_title: str = ""

    @property
    def address(self) -> str:
        """Such as `contents.2`."""
        return ".".join(map(str, self.keys))

    @property
    def depth(self) -> int:
        return len(self.keys) // 2 - 1

    @property
    def title(self) -> str:
        if title := self.typed.get("title") or self.own_title:
            return str(title)
        if self.file and self.file.suffix.lower() == ".md":
            path = self.file
            text = Findings().attempt(lambda: read_text(path)) or ""
            if heading := re.match(r"\s*# +(.+)", text):
                return heading[1]
        return self.name if self.file else self.name[:1].upper() + self.name[1:]


class LooseRow(NamedTuple):
    key: str
    # Beneath that key.
    place: int
    name: str
    file: Path | None


class Contents:
    def __init__(self, folder: Folder, name: str) -> None:
        self.issue = Issue(folder, name)
        self.document = self.issue.document

    def rows(self) -> list[ContentsRow]:
        found = chain(self._beneath((CONTENTS,)), self._beneath((BACK_COVER,)))
        return [self._row(keys, number) for number, keys in enumerate(found, 1)]

    def at(self, address: str) -> ContentsRow:
        if row := next((each for each in self.rows() if each.address == address), None):
            return row
        raise Refusal.of("The issue has no such section. It may have been moved or taken out.")

    def _beneath(self, keys: Keys) -> Iterator[Keys]:
        items = self.document.get(*keys)
        for index in range(len(items) if isinstance(items, list) else 0):
            yield (*keys, index)
            yield from self._beneath((*keys, index, CONTENTS))

    def _row(self, keys: Keys, number: int) -> ContentsRow:
        item = self.document.get(*keys)
        typed = {fold_key(key): item[key] for key in item} if isinstance(item, dict) else {}
        kind = next((each for each in typed if each in KINDS), "")
        name = str((typed[kind] if kind else item) or "")
        file = self._path(name) if kind and kind not in _WITHOUT_A_FILE else None
        folder = self.issue.folder
        title = Findings().attempt(lambda: Game(folder, name).title) if kind == "game" else ""
        if kind == "rules":
            title = f"The rules of {name.replace('-', ' ').title()}"
        return ContentsRow(keys, f"section-{number}", kind, name, typed, file, title or "")

    def _path(self, name: str) -> Path | None:
        path = named_from(self.issue.path, name).resolve()
        return path if path.is_relative_to(self.issue.folder.root.resolve()) else None

    def showing(self, path: Path) -> ContentsRow | None:
        """The section that prints this file, or this file's game."""
        games = self.issue.folder.root / "games"
        game = slug(path.relative_to(games).parts[0]) if games in path.parents else None
        rows = (row for row in self.rows() if row.kind != "continued")
        return next(
            (r for r in rows if r.file == path or (r.kind == "game" and slug(r.name) == game)), None
        )

    def free_path(self, name: str, suffix: str) -> Path:
        """In the issue's folder, for a new file that is to replace nothing."""
        taken = {*KEPT, RECORD, *(path.name.lower() for path in self.issue.path.iterdir())}
        stem = portable(slug(name)[:50]) or "untitled"
        names = chain([stem + suffix], (f"{stem}-{number}{suffix}" for number in count(2)))
        return self.issue.path / next(each for each in names if each not in taken)

    def add(self, keys: Keys, entry: Any) -> None:
        self._save(with_items(self.document, keys, [entry]))

    def change(self, values: Mapping[Keys, Any]) -> None:
        self._save(with_values(self.document, values))

    def move(self, keys: Keys, to: int) -> None:
        self._save(with_item_moved(self.document, keys[:-1], int(keys[-1]), to))

    def remove(self, keys: Keys) -> None:
        """Its file stays in the folder."""
        self._save(without_item(self.document, keys[:-1], int(keys[-1])))

    def loose(self) -> list[LooseRow]:
        pieces = []
        for key in LOOSE:
            typed = self.document.get(key) or []
            for index, piece in enumerate(typed if isinstance(typed, list) else [typed]):
                name = next(iter(piece.values()), "") if isinstance(piece, dict) else piece
                pieces.append(LooseRow(key, index, str(name), self._path(str(name))))
        return pieces

    def _faults(self, document: Document) -> Findings:
        self.issue.document, findings = document, Findings()
        findings.attempt(self.issue.parse)
        return findings

    def _save(self, document: Document) -> None:
        """Mistakes that were there before do not stand in the way."""
        if self.issue.folder.is_published(self.issue.name):
            withdraw = Remedy(Act.WITHDRAW_ISSUE, to="change it")
            raise Refusal.of(f"Issue {self.issue.name} is published.", remedies=[withdraw])
        known = {each.message for each in self._faults(self.document).mistakes}
        if new := [each for each in self._faults(document).mistakes if each.message not in known]:
            raise Refusal(*new)
        write_file(document.path, document.text)
        self.document = document
