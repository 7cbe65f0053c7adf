"""A zine's folder: where its files are, and its lock."""

import os
import re
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path, PureWindowsPath
from typing import TYPE_CHECKING, Any, TypeVar, TypeVarTuple

from zine.source import editions
from zine.source.document import Document
from zine.source.filenames import composed, find_root, in_any_case
from zine.source.mistakes import Findings, Refusal, refusing, suggest
from zine.source.people import Directory, Person, parse_people, rough_entries
from zine.source.published import PDF, RECORD, IssueIndex, Published, RecordHead, load_index
from zine.source.record_cache import RecordCache, parse_record
from zine.source.recording import last_change
from zine.source.remedies import Act, Remedy
from zine.source.scan import Scan
from zine.source.schema import slug
from zine.source.settings import Settings, parse_settings, stated_currency

if TYPE_CHECKING:
    from filelock import BaseFileLock

LOCK_SECONDS = 120

T = TypeVar("T")
Ts = TypeVarTuple("Ts")


def issue_numbers(name: str) -> list[str]:
    """Of `5`, or of a double issue, `5-6` or `5 & 6`. `Vol. 2 No. 5` has none to count by."""
    return re.findall(r"\d+", name) if re.fullmatch(r"\d+( ?[-&/] ?\d+)?", name) else []


class Folder:
    """Each file is read at most once, so take the lock before reading anything to be changed."""

    def __init__(self, root: Path) -> None:
        self.root, self.scan = root, Scan()
        self._known: dict[tuple[Hashable, ...], tuple[object, Any]] = {}

    def while_unchanged(self, work: "Callable[[Folder, *Ts], T]", *arguments: *Ts) -> T:
        """Its result is shared until this process changes a file."""
        key, change = (work, *arguments), last_change()
        if self._known.get(key, (None,))[0] is not change:
            self._known[key] = change, work(self, *arguments)
        known: T = self._known[key][1]
        return known

    @classmethod
    def find(cls) -> "Folder":
        return cls(find_root())

    @cached_property
    def _lock(self) -> "BaseFileLock":
        # Imported here because a command that only reads takes no lock.
        from filelock import FileLock

        return FileLock(self.root / "build" / ".lock", timeout=LOCK_SECONDS)

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Whoever holds it through this object may take it again."""
        from filelock import Timeout

        (self.root / "build").mkdir(exist_ok=True)
        try:
            with self._lock:
                # Another command may have been at work.
                self.scan.forget()
                yield
        except Timeout:
            raise Refusal.of("Another zine command is at work here. Let it finish.") from None

    @cached_property
    def settings_file(self) -> Document:
        return Document.load(self.root / "zine.yaml")

    @cached_property
    def settings(self) -> Settings:
        return parse_settings(self.settings_file)

    @cached_property
    def people_file(self) -> Document:
        return Document.load_or_new(self.root / "subscribers.yaml")

    @cached_property
    def people(self) -> dict[str, Person]:
        return parse_people(self.people_file)

    @cached_property
    def directory(self) -> Directory:
        return Directory(rough_entries(self.people_file))

    def reader_named(self, who: str) -> Person:
        people = self.people
        with refusing():
            return people[self.directory.find(who)]

    def currency_if_known(self) -> str:
        """For checking other files while `zine.yaml` may be broken."""
        document = Findings().attempt(lambda: self.settings_file)
        return stated_currency(document) if document else ""

    def reader_finder(self) -> Callable[[str], str] | None:
        """For checking other files while `subscribers.yaml` may be broken."""
        directory = Findings().attempt(lambda: self.directory)
        return directory.find if directory else None

    def _subfolders(self, name: str) -> list[str]:
        _, folders, _ = next(os.walk(self.root / name), ("", list[str](), []))
        return [composed(each) for each in folders if not each.startswith(".")]

    def game_names(self) -> list[str]:
        return sorted(self._subfolders("games"))

    def game_folder(self, name: str) -> Path:
        return in_any_case(self.root / "games" / name)

    def game_title(self, name: str) -> str:
        """Even of a game that has since been broken or deleted."""
        document = Findings().attempt(lambda: Document.load(self.game_folder(name) / "game.yaml"))
        return " ".join(str((document and document.get("name")) or name).split())

    def issue_names(self) -> list[str]:
        """In order of number: `5-6`, `9`, `10`. A folder with no number is not an issue."""
        numbered = [name for name in self._subfolders("issues") if re.search(r"\d", name)]
        return sorted(numbered, key=lambda name: ([*map(int, re.findall(r"\d+", name))], name))

    def issue_named(self, name: str | None) -> str:
        names = self.issue_names()
        if not names:
            raise Refusal.of(
                "There is no issue yet.", remedies=[Remedy(Act.NEW_ISSUE, to="start one")]
            )
        if name is None:
            return names[-1]
        wanted = composed(PureWindowsPath(name).name)
        alike = [each for each in names if each.casefold() == wanted.casefold()]
        double = [each for each in names if wanted in issue_numbers(each)]
        if matches := alike or double:
            return wanted if wanted in matches else matches[0]
        raise Refusal.of(f"There is no folder issues/{name}. {suggest(name, names)}")

    def issue_folder(self, name: str) -> Path:
        return in_any_case(self.root / "issues" / name)

    def build_folder(self, name: str) -> Path:
        return self.root / "build" / name

    def is_published(self, name: str) -> bool:
        # The usual case comes first, since a command asks several times of each old issue.
        is_there = os.access(f"{self.root}/issues/{name}/{RECORD}", os.F_OK)
        return is_there or (self.issue_folder(name) / RECORD).exists()

    def published_names(self) -> list[str]:
        return list(filter(self.is_published, self.issue_names()))

    def published_file(self, name: str, file: str = PDF) -> Path:
        kept, named = self.issue_folder(name) / file, f"issues/{name}/{file}"
        content = kept.read_bytes() if kept.is_file() else None
        mark = self.records[name].digests.get(file)
        if content is None or (
            mark
            and not editions.fits(content, mark)
            and editions.accepted_as(named, editions.mark_of(content)) not in self.index.accepted
        ):
            restore = Remedy(Act.RESTORE, named, to="take it from a backup")
            raise Refusal.of(editions.fault_words(named, content), kept, remedies=[restore])
        return kept

    @cached_property
    def index(self) -> IssueIndex:
        return load_index(self.root)

    @cached_property
    def game_on_disk(self) -> Callable[[str], str]:
        """A game's folder now, though it was renamed or another system has changed its case."""
        games = {name.casefold(): name for name in self.game_names()}
        for old, new in self.index.renamed_games.items():
            # A rename is recorded first, and so may not have happened.
            now = games.get(new.casefold()) or games.get(old.casefold(), new)
            games[old.casefold()] = now
        return lambda name: games.get(name.casefold(), name)

    @cached_property
    def printed_games(self) -> dict[str, str]:
        """With the last issue that printed each, or charged for it."""
        printed = {}
        for issue, record in self.records.items():
            charged = (fee.game for fee in record.fees)
            for game in (*record.turns, *record.notices, *record.game_pages, *charged):
                printed[game] = issue
        return printed

    def needs_free_game_name(self, name: str) -> None:
        """A name in the records stays taken, lest a new game inherit what was printed."""
        if any(slug(known) == slug(name) for known in self.game_names()):
            raise Refusal.of(f"There is already a game '{name}'. Choose another name.")
        printed = Findings().attempt(lambda: self.printed_games) or {}
        if slug(name) in map(slug, (*printed, *self.index.renamed_games)):
            raise Refusal.of(f"An earlier game was called '{name}'. Choose another name.")

    def record(self, name: str) -> Published:
        """Read whole, from its file."""
        return parse_record(
            Document.load(self.issue_folder(name) / RECORD), name, self.game_on_disk
        )

    @cached_property
    def history(self) -> RecordCache:
        places = {name: self.issue_folder(name) for name in self.published_names()}
        # A mistake in the index is for those who need it to report.
        return RecordCache(self.root, places, self.game_on_disk if places else str)

    @property
    def records(self) -> dict[str, RecordHead]:
        return self.history.heads
