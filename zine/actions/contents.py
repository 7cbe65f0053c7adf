"""An issue's running order as typed, and the edits to it that the actions in `sections` make."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import chain, count
from pathlib import Path
from typing import Any

from zine.edition.issue import BACK_COVER, CONTENTS, Issue, is_picture
from zine.edition.issue_file import KINDS
from zine.edition.running_order import RunningOrder
from zine.edition.views import SPREAD
from zine.play.game import Game
from zine.source.cache import digest
from zine.source.document import Document, Keys
from zine.source.filenames import named_from, portable
from zine.source.folder import Folder
from zine.source.mistakes import Findings, Mistake, Refusal
from zine.source.published import KEPT, RECORD
from zine.source.remedies import Act, Remedy
from zine.source.schema import slug
from zine.source.splice import (
    with_item_moved,
    with_items,
    with_key_renamed,
    with_values,
    without_item,
)
from zine.source.text import text_if_readable
from zine.source.writing import write_file
from zine.source.yaml_tree import fold_key

PARTS = ("subzine", "supplement")
FILLERS = "fillers"
# Each kind of piece that stands outside the running order, and the key that it is under.
LOOSE = {"cover": "cover", "beside panel": "beside panel", "filler": FILLERS}
_WITHOUT_A_FILE = ("game", "page", "rules", "record", "notice", *PARTS)

# An item as it is written. Its first key is its kind, which may be one of `LOOSE`.
Entry = dict[str, Any]


@dataclass(frozen=True)
class ContentsRow:
    """An item or a loose piece, even one with a mistake in it."""

    keys: Keys
    # Where the pages have it, if the issue has no mistakes.
    anchor: str
    kind: str
    name: str
    typed: Mapping[str, Any]
    file: Path | None
    # Where the name on file will not do.
    own_title: str = ""
    # What it is, never where it stands: `editorial-md`, `game-albatross`.
    address: str = ""

    @property
    def option_keys(self) -> tuple[str, ...]:
        return option_keys(self.kind, "pdf" in self.typed)

    @property
    def entry(self) -> Entry:
        keys = self.option_keys if self.kind in LOOSE else self.typed
        return {self.kind: self.name} | {key: self.typed.get(key) for key in keys}

    @property
    def takes_sections(self) -> bool:
        return self.kind in PARTS and "pdf" not in self.typed

    @property
    def supplied(self) -> str:
        """The name of its own file, if it has one."""
        is_own = self.file and self.kind != "continued"
        return self.name if is_own else str(self.typed.get("pdf") or "")

    @property
    def depth(self) -> int:
        return max(len(self.keys) // 2 - 1, 0)

    @property
    def title(self) -> str:
        if title := self.typed.get("title") or self.own_title:
            return str(title)
        if self.file and self.file.suffix.lower() == ".md":
            path = self.file
            text = text_if_readable(path)
            if heading := re.match(r"\s*# +(.+)", text):
                return heading[1]
        return self.name if self.file else self.name[:1].upper() + self.name[1:]


def option_keys(kind: str, is_pdf: bool) -> tuple[str, ...]:
    """Those that may stand beneath it, other than what says what it holds."""
    if kind in LOOSE:
        return ("caption", "finish")
    unfit = ("pdf", CONTENTS, *(("prefix", "masthead") if is_pdf else ()))
    return tuple(key for key in KINDS.get(kind, ()) if key not in unfit)


def _plain_address(row: ContentsRow) -> str:
    """A file's is the same whatever kind of section is made of it."""
    kind = "" if row.file and row.kind != "continued" else row.kind
    return slug(f"{kind} {row.name} {row.typed.get('show') or ''}")[:60].strip("-") or "item"


def _as_typed(entry: Entry) -> Entry:
    return {key.replace("_", " "): value for key, value in entry.items()}


def _given(entry: Entry) -> Entry:
    return {key: value for key, value in entry.items() if value}


def _piece(entry: Entry) -> object:
    (_, name), *options = _given(entry).items()
    key = "picture" if is_picture(Path(name)) else "file"
    return {key: name, **dict(options)} if options else name


def _added(document: Document, keys: Keys, entry: Entry) -> Document:
    if (kind := next(iter(entry))) not in LOOSE:
        return with_items(document, keys, [_as_typed(entry)])
    if LOOSE[kind] == FILLERS:
        return with_items(document, (FILLERS,), [_piece(entry)])
    return with_values(document, {(LOOSE[kind],): _piece(entry)})


def _removed(document: Document, keys: Keys) -> Document:
    """A subzine or supplement goes with the last thing in it."""
    if len(keys) == 1:
        return with_values(document, {keys: ""})
    if len(keys) > 2 and len(document.get(*keys[:-1])) == 1:
        return _removed(document, keys[:-2])
    return without_item(document, keys[:-1], int(keys[-1]))


class Contents:
    def __init__(self, folder: Folder, name: str) -> None:
        self.issue = Issue(folder, name)
        self.document = self.issue.document

    def rows(self) -> list[ContentsRow]:
        """The running order, the back cover, and then the loose pieces."""
        found = chain(self._beneath((CONTENTS,)), self._beneath((BACK_COVER,)))
        rows = [*(self._row(keys, number) for number, keys in enumerate(found, 1)), *self._loose()]
        rows = [replace(row, address=_plain_address(row)) for row in rows]
        # Namesakes are told apart by their options. Twins have only their places, so any change
        # to the issue must end their addresses.
        for marks in ([row.typed for row in rows], [(r.keys, self.document.text) for r in rows]):
            uses = Counter(row.address for row in rows)
            rows = [
                replace(row, address=f"{row.address}-{digest(repr(mark))[:6]}")
                if uses[row.address] > 1
                else row
                for row, mark in zip(rows, marks, strict=True)
            ]
        return rows

    def at(self, address: str) -> ContentsRow:
        if row := next((each for each in self.rows() if each.address == slug(address)), None):
            return row
        raise Refusal.of("The issue has no such section. It may have been renamed or taken out.")

    def address_of(self, keys: Keys) -> str:
        return next(row.address for row in self.rows() if row.keys == keys)

    def _loose(self) -> Iterator[ContentsRow]:
        for kind, key in LOOSE.items():
            held = self.document.get(key) or []
            for index, piece in enumerate(held if isinstance(held, list) else [held]):
                pairs = piece.items() if isinstance(piece, dict) else [("file", piece)]
                typed = {fold_key(each): value for each, value in pairs}
                name = str(typed.get("file") or typed.get("picture") or "")
                keys = (key, index) if isinstance(held, list) else (key,)
                yield ContentsRow(keys, "", kind, name, typed, self._path(name))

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
        if kind == "record" and (show := typed.get("show")):
            title = f"{name.capitalize()}: {show}"
        return ContentsRow(keys, f"section-{number}", kind, name, typed, file, title or "")

    def _path(self, name: str) -> Path | None:
        path = named_from(self.issue.path, name).resolve()
        return path if path.is_relative_to(self.issue.folder.root.resolve()) else None

    def showing(self, path: Path) -> ContentsRow | None:
        """The section that prints this file, or this file's game."""
        games = self.issue.folder.root / "games"
        game = slug(path.relative_to(games).parts[0]) if games in path.parents else None
        rows = (row for row in self.rows() if row.kind not in ("continued", *LOOSE))
        return next(
            (r for r in rows if r.file == path or (r.kind == "game" and slug(r.name) == game)), None
        )

    def free_path(self, name: str, suffix: str) -> Path:
        """In the issue's folder, for a new file that is to replace nothing."""
        taken = {*KEPT, RECORD, *(path.name.lower() for path in self.issue.path.iterdir())}
        stem = portable(slug(name)[:50]) or "untitled"
        names = chain([stem + suffix], (f"{stem}-{number}{suffix}" for number in count(2)))
        return self.issue.path / next(each for each in names if each not in taken)

    def add(self, keys: Keys, entry: Entry) -> None:
        """To the end of this list, unless it is a loose piece."""
        self._save(_added(self.document, keys, entry))

    def change(self, values: Mapping[Keys, Any]) -> None:
        self._save(with_values(self.document, values))

    def rewrite(self, row: ContentsRow, entry: Entry, keys: Keys | None = None) -> Keys:
        """In its place if it can be, or else at the end of the list at `keys`. Returns where."""
        document, kind = self.document, next(iter(entry))
        if not row.kind:
            raise Refusal.of("This is no kind of section. Take it out, and add it afresh.")
        if kind in LOOSE and kind == row.kind:
            self.change({row.keys: _piece(entry)})
            return row.keys
        if keys or kind in LOOSE or row.kind in LOOSE:
            # It is added first, so that the places of the others are not yet disturbed.
            self._save(_removed(_added(document, keys or (CONTENTS,), entry), row.keys))
            return [each.keys for each in self.rows() if _given(each.entry) == _given(entry)][-1]
        if kind != row.kind:
            document = with_key_renamed(document, (*row.keys, row.kind), kind)
        dropped = dict.fromkeys(row.typed.keys() - {row.kind}, "")
        values: dict[Keys, Any] = {
            (*row.keys, key): value for key, value in _as_typed(dropped | entry).items()
        }
        self._save(with_values(document, values), row)
        return row.keys

    def move(self, keys: Keys, to: int) -> None:
        self._save(with_item_moved(self.document, keys[:-1], int(keys[-1]), to))

    def remove(self, keys: Keys) -> None:
        """Its file stays in the folder."""
        self._save(_removed(self.document, keys))

    def _faults(self, document: Document, row: ContentsRow | None) -> list[Mistake]:
        """Of the file, and those that would be found in it by setting this row."""
        self.issue.document, findings = document, Findings()
        if findings.attempt(self.issue.parse) and row:
            # The others are those that it could clash with.
            items = [
                item
                for item in self.issue.every_item()
                if item.keys == row.keys
                or SPREAD in (item.entry.place, item.entry.map)
                or (row.kind == "game" and slug(item.entry.game) == slug(row.name))
            ]
            RunningOrder(self.issue, None, None, None, findings).add(items)
        return [each for each in findings.mistakes if each.file == document.path]

    def _save(self, document: Document, row: ContentsRow | None = None) -> None:
        """Mistakes that were there before do not stand in the way."""
        if self.issue.folder.is_published(self.issue.name):
            withdraw = Remedy(Act.WITHDRAW_ISSUE, to="change it")
            raise Refusal.of(f"Issue {self.issue.name} is published.", remedies=[withdraw])
        if faults := self._faults(document, row):
            known = {each.message for each in self._faults(self.document, row)}
            if new := [each.without_file() for each in faults if each.message not in known]:
                raise Refusal(*new)
        write_file(document.path, document.text)
        self.document = self.issue.document = document
