"""The files under `records/`, and the entries in their lists."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BeforeValidator, ConfigDict

from zine.source.bundled import BUNDLED
from zine.source.document import YAML_LIMIT_MB, Document, Section
from zine.source.filenames import yaml_files
from zine.source.folder import Folder
from zine.source.mistakes import BadValue, Mistake, Refusal, suggest
from zine.source.remedies import Act, Remedy
from zine.source.schema import Line, Model, StoredFile, slug
from zine.source.text import read_text

M = TypeVar("M", bound=Model)

RECORDS = "records"

# A list whose entries are read one by one, so that a bad one spoils no other.
Entries = Any
_LISTS = (
    *("votes", "games", "blocks", "designators", "orders", "settlements"),
    *("elsewhere", "reviews", "plugs", "conventions"),
)
_GROUPED_LISTS = "organisations"

# An item with nothing but a name may be written as that name.
Named = BeforeValidator(lambda value: {"name": value} if isinstance(value, str) else value)


class RecordFile(StoredFile):
    # The default is the file's name.
    kind: Line = ""
    title: Line = ""


class _Head(RecordFile):
    model_config = ConfigDict(extra="ignore")


class RecordDocument(Document):
    """A slip in the YAML of one entry, such as a comma in braces, is held against only that."""

    def __init__(self, path: Path, text: str) -> None:
        super().__init__(path, text)
        self._slips: dict[Section, list[Mistake]] = {}
        if self.faults:
            self._pin_slips()
        head = self.parse(_Head)
        self.kind, self.title = head.kind or path.stem, head.title

    @classmethod
    def at(cls, path: Path) -> "RecordDocument":
        return cls(path, read_text(path, YAML_LIMIT_MB))

    def _pin_slips(self) -> None:
        groups = self.get(_GROUPED_LISTS)
        grouped = [(_GROUPED_LISTS, name) for name in groups] if isinstance(groups, dict) else []
        for keys in (*((key,) for key in _LISTS), *grouped):
            for section in self.sections(*keys):
                node = self.trail(section.keys)[-1][1]
                self._slips[section] = [f for f in self.faults if node.line < f.line <= node.stop]
        pinned = {fault for faults in self._slips.values() for fault in faults}
        self.faults = [fault for fault in self.faults if fault not in pinned]

    def slips(self, section: Section) -> list[Mistake]:
        return self._slips.get(section, [])

    def sections(self, *keys: str) -> list[Section]:
        """One for each entry of a list. A single entry may stand for a list of one."""
        if len(trail := self.trail(keys)) < len(keys):
            return []
        if (node := trail[-1][1]).is_list:
            filled = (at for at, item in enumerate(node.children) if item.text or item.children)
            return [Section(self, (*keys, at)) for at in filled]
        return [Section(self, keys)] if node.text or node.children else []

    def entries(
        self, keys: tuple[str, ...], model: type[M], report: Callable[..., None], **context: Any
    ) -> Iterator[tuple[Section, M]]:
        """Those that are right. The mistakes in the others go to `report`."""
        for section in self.sections(*keys):
            try:
                if slips := self.slips(section):
                    raise Refusal(*slips)
                entry = section.parse(model, **context)
            except Refusal as refusal:
                report(*refusal.mistakes)
            else:
                yield section, entry


def starter(kind: str) -> str:
    return (BUNDLED / "assets" / RECORDS / f"{kind}.yaml").read_text("utf-8")


def record_paths(folder: Folder) -> dict[str, Path]:
    return yaml_files(folder.root / RECORDS)


def printed_of(folder: Folder, document: Document) -> set[str]:
    """All that published issues have `told` of this record."""
    name = document.path.stem
    return {each for issue in folder.records.values() for each in issue.records.get(name, ())}


def documents_of(folder: Folder, kind: str) -> Iterator[RecordDocument]:
    for path in record_paths(folder).values():
        text = read_text(path, YAML_LIMIT_MB)
        # A broken record of another kind is none of our business, so it is not even parsed.
        may_be = slug(path.stem) == kind or re.search(rf"kind\W+{kind}", text, re.I)
        if may_be and slug((document := RecordDocument(path, text)).kind) == kind:
            yield document


def record_named(folder: Folder, name: str) -> str:
    """Raises ValueError."""
    known = record_paths(folder)
    for stem in known:
        if slug(stem) == slug(name.removesuffix(".yaml")):
            return stem
    hint = suggest(name, known) if known else ""
    message = f"There is no record '{name}'. {hint}".strip()
    raise BadValue(message, Remedy(Act.NEW_RECORD, to="start one"))
