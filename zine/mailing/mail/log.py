"""`mailed.yaml`: what became of each message, so that a second run sends only the rest.

A change is one more line, flushed to the disk, so the cost is linear in the readers. The last line
about a reader is the one that counts.
"""

import json
import os
from collections.abc import Iterable
from datetime import UTC, datetime
from enum import StrEnum
from pathlib import Path
from typing import Annotated

from zine.source.document import YAML_LIMIT_MB, Document
from zine.source.schema import Model, StoredFile, one_of
from zine.source.text import as_text, read_bytes
from zine.source.writing import write_file

LOG = "mailed.yaml"
_HEAD = (
    "# Written on sending, so that no one is sent the same thing twice: do not edit it.\n"
    "format: 1\nmessages:\n"
)


class Fate(StrEnum):
    WAITING = "waiting"
    SENT = "sent"
    DEFERRED = "deferred"
    REFUSED = "refused"
    UNKNOWN = "unknown"


class LogEntry(Model):
    reader: str
    to: str
    fate: Annotated[Fate, one_of("a message's fate", *Fate)]
    why: str = ""
    at: str = ""
    # Which publication it was, as an issue can be withdrawn and published again.
    of: str = ""


class _LogFile(StoredFile):
    messages: list[LogEntry] = []


class Log:
    def __init__(self, path: Path, publication: str) -> None:
        self._path, self._publication = path, publication
        stored = read_bytes(path, YAML_LIMIT_MB) if path.exists() else b""
        # A line that a crash cut short never counted, and may end in part of a character.
        text = as_text(stored.rstrip(bytes(range(0x80, 0x100))), path)
        whole, _, last = text.rpartition("\n")
        kept = text if last.rstrip().endswith("}") else whole
        self._text = kept.rstrip() + "\n" if kept.strip() else _HEAD
        self._tidy = self._text.encode() == stored
        entries = Document(path, self._text).parse(_LogFile).messages
        # In the order of their lines.
        self.latest: dict[str, LogEntry] = {}
        for entry in entries:
            if entry.of == publication:
                self._note(entry)

    def _note(self, entry: LogEntry) -> None:
        self.latest.pop(entry.reader, None)
        self.latest[entry.reader] = entry

    def add(self, entries: Iterable[LogEntry]) -> None:
        # A withdrawal takes the file away, even in the middle of a run.
        if not self._path.exists():
            write_file(self._path, _HEAD)
        elif not self._tidy:
            write_file(self._path, self._text)
        self._tidy = True
        stamp = {"at": f"{datetime.now(UTC):%Y-%m-%d %H:%M:%S} UTC", "of": self._publication}
        with self._path.open("ab") as file:
            for entry in entries:
                fields = entry.model_dump(exclude_defaults=True) | stamp
                file.write(f"- {json.dumps(fields, ensure_ascii=False)}\n".encode())
                self._note(entry)
            file.flush()
            os.fsync(file.fileno())
