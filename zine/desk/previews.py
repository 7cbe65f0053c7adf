"""Watches the folder. After a save, one worker proofs that section and another sets the issue."""

import logging
import threading
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from itertools import takewhile
from pathlib import Path
from typing import Any, TypeVar

from watchfiles import watch

from zine.actions.contents import Contents, ContentsRow
from zine.actions.issues import issue_in_hand
from zine.actions.proof import proof_section
from zine.actions.rebuild import rebuild
from zine.desk.mail_work import MailWork
from zine.mailing.mail.log import LOG
from zine.source.folder import Folder
from zine.source.mistakes import Findings, Mistake, of_system
from zine.source.text import text_if_readable
from zine.typeset.worker import Cancelled, Task, Worker

T = TypeVar("T")

_NOT_SOURCES = ("build", "backups")
# In seconds. A proof is drawn and shown sooner if the whole issue does not compete for the cores.
_HEAD_START = 0.2
_OUR_FAULT = "The pages could not be set, through a fault in zine. Its window has the details."


@dataclass(frozen=True)
class News:
    """Only what can be worked out again from the folder."""

    serial: int = 0
    # How many times the folder has changed, and how many of those the pages have caught up with.
    changes: int = 1
    built: int = 0
    # The section in proof.pdf, while that is newer than the issue's pages.
    proofed: ContentsRow | None = None
    # A few words from where it was changed.
    changed_at: str = ""
    # What the build says of the pages: their postage, any gaps, and what it moved to fill one.
    remark: str = ""
    mistakes: tuple[Mistake, ...] = ()
    warnings: tuple[Mistake, ...] = ()

    @property
    def is_current(self) -> bool:
        """Until it is, its mistakes and warnings may have been mended."""
        return self.built == self.changes


class Previewer:
    """What lasts from one request to the next: the folder, its workers and the latest news."""

    def __init__(self, place: Path) -> None:
        self.root, self.is_open = place, False
        # For a section and for the whole issue, which gives way on a busy processor.
        self.quick, self.whole = Worker(), Worker(low_priority=True)
        self.news = News()
        self.leaving = threading.Event()
        self._announced = threading.Condition()
        self.mail = MailWork(self._announce, self.leaving)
        self._texts: dict[Path, str] = {}
        self._threads: list[threading.Thread] = []

    def open(self, root: Path) -> None:
        self.root, self.is_open = root.resolve(), True
        works = (self._warm_up, self._watch, self._build)
        self._threads = [threading.Thread(target=work) for work in works]
        for thread in self._threads:
            thread.start()
        # A fetch is safe to cut off, and a silent server must not keep the desk from closing.
        threading.Thread(target=self.mail.fetch_regularly, args=[self.root], daemon=True).start()

    def close(self) -> None:
        self.leaving.set()
        self._announce()
        self.mail.close()
        self.whole.close()
        self.quick.close()
        for thread in self._threads:
            thread.join()

    def after(self, serial: int, seconds: float) -> News:
        with self._announced:
            self._announced.wait_for(lambda: self.news.serial != serial, seconds)
            return self.news

    def _announce(self, **facts: Any) -> None:
        with self._announced:
            self.news = replace(self.news, serial=self.news.serial + 1, **facts)
            self._announced.notify_all()

    def look_again(self) -> None:
        """For what no watcher sees: a new day, a network drive, a `build/` that was deleted."""
        with self._announced:
            if self.news.is_current:
                self._announce(changes=self.news.changes + 1)

    def _attempt(self, worker: Worker, task: Task[T], findings: Findings) -> T | None:
        try:
            return findings.attempt(lambda: worker.run(task, findings, worker is self.whole))
        except Exception:
            # The next save must still be set.
            logging.exception("Please report this")
            findings.add(Mistake(_OUR_FAULT))
            return None

    def _contents(self) -> Contents | None:
        folder = Folder(self.root)
        name = issue_in_hand(folder)
        if not name or folder.is_published(name):
            return None
        return Findings().attempt(lambda: Contents(folder, name))

    def _proof(self, contents: Contents, row: ContentsRow, findings: Findings) -> bool:
        task = partial(proof_section, self.root, contents.issue.name, row.name)
        return bool(self._attempt(self.quick, task, findings))

    def _words_changed(self, row: ContentsRow) -> str:
        """Those at the first difference from when its text was last looked at."""
        if not (path := row.file) or path.suffix.lower() not in (".md", ".txt"):
            return ""
        old, new = self._texts.get(path), text_if_readable(path)
        self._texts[path] = new
        if old is None or old == new:
            return ""
        words = new.split()
        same = sum(takewhile(bool, map(str.__eq__, old.split(), words)))
        # Words added at the very end may be too few to be found by themselves.
        first = max(0, min(same, len(words) - 4))
        return " ".join(words[first : first + 4])

    def _warm_up(self) -> None:
        with suppress(Cancelled, OSError):
            if contents := self._contents():
                rows = [each for each in contents.rows() if each.file and each.anchor]
                for row in rows:
                    self._words_changed(row)
                for row in rows[:1]:
                    self._proof(contents, row, Findings())

    def _within(self, path: str) -> tuple[str, ...]:
        """Not `relative_to`, since a Mac may report our folder with other capitals or accents."""
        return Path(path).parts[len(self.root.parts) :]

    def _is_source(self, _: object, path: str) -> bool:
        parts = self._within(path)
        hidden = any(part.startswith((".", "~")) or part.endswith("~") for part in parts)
        return bool(parts) and parts[0] not in _NOT_SOURCES and parts[-1] != LOG and not hidden

    def _watch(self) -> None:
        batches = watch(
            self.root,
            watch_filter=self._is_source,
            step=10,
            debounce=200,
            stop_event=self.leaving,
            ignore_permission_denied=True,
        )
        try:
            for batch in batches:
                # A file may have gone again already.
                with suppress(OSError):
                    self._changed({self.root.joinpath(*self._within(path)) for _, path in batch})
        except Cancelled:
            pass
        except OSError as error:
            logging.warning("Saves are not watched, so reload the page. %s", of_system(error))

    def _changed(self, paths: Collection[Path]) -> None:
        self.whole.cancel()
        facts: dict[str, Any] = {}
        try:
            contents = self._contents()
            rows = filter(None, map(contents.showing, sorted(paths))) if contents else iter(())
            if contents and (row := next(rows, None)):
                findings = Findings()
                if self._proof(contents, row, findings):
                    facts |= {"proofed": row, "changed_at": self._words_changed(row)}
                facts["mistakes"] = tuple(findings.mistakes)
        finally:
            with self._announced:
                self.whole.cancel()
                self._announce(changes=self.news.changes + 1, **facts)

    def _build(self) -> None:
        while not self.leaving.is_set():
            with self._announced:
                self._announced.wait_for(
                    lambda: self.news.built < self.news.changes or self.leaving.is_set()
                )
                changes = self.news.changes
            if self.news.proofed:
                self.leaving.wait(_HEAD_START)
            findings, outputs = Findings(), None
            with suppress(Cancelled):
                if name := issue_in_hand(Folder(self.root)):
                    outputs = self._attempt(self.whole, partial(rebuild, self.root, name), findings)
                with self._announced:
                    if changes == self.news.changes:
                        self._announce(
                            built=changes,
                            # A mistake elsewhere leaves the proof as the last good pages.
                            proofed=self.news.proofed if findings.mistakes else None,
                            remark=outputs[0].summary if outputs else "",
                            mistakes=tuple(findings.mistakes),
                            warnings=tuple(findings.warnings),
                        )
