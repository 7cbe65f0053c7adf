"""Whether the files in a published issue's folder are those that were published."""

import re
import zipfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from zine.source import editions
from zine.source.backup_reader import DAMAGE, BackupReader, EditionFinder
from zine.source.backups import PUBLISHED, RESTORING, Backup, backups
from zine.source.folder import Folder
from zine.source.losses import ACCEPT_LOSS, Difference
from zine.source.mistakes import Findings, Mistake
from zine.source.published import KEPT, PDF, RECORD, TEXT, WEB
from zine.source.remedies import Act, Remedy

# Not parsed, since a folder that is being backed up or restored may be broken.
_DIGEST = re.compile(rf"^  ({'|'.join(KEPT)}): [\"']?([0-9a-f]{{32}})\b".encode(), re.M)
_KEEPS_ALL = re.compile(rb"^format: 3", re.M)


class WrongEdition(NamedTuple):
    name: str
    # Of the one that was published.
    mark: str
    # None if it is missing.
    content: bytes | None

    @property
    def key(self) -> str:
        return editions.accepted_as(
            self.name, "" if self.content is None else editions.mark_of(self.content)
        )

    @property
    def words(self) -> str:
        return editions.fault_words(self.name, self.content)


def records_on_disk(folder: Folder) -> dict[str, bytes]:
    return {e: (folder.issue_folder(e) / RECORD).read_bytes() for e in folder.published_names()}


def _readers(root: Path, among: list[Backup]) -> Iterator[tuple[Backup, BackupReader]]:
    for backup in among:
        with suppress(*DAMAGE), zipfile.ZipFile(backup.path) as archive:
            yield backup, BackupReader(archive, root)


def mark_on_disk(root: Path, name: str) -> str:
    """Empty if it is missing."""
    return editions.mark_of(path.read_bytes()) if (path := root / name).is_file() else ""


def published_marks(
    root: Path, records: Mapping[str, bytes], at_hand: Callable[[str], str]
) -> dict[str, str]:
    """Of the editions that belong with each issue's record, by their names in the zine.

    A record before format 4 has none, so the backups of that record speak for it. Two publications
    of one day may have the same record: the one meant is that most like the marks `at_hand`.
    """
    marks, unknown = dict[str, str](), dict(records)
    for issue, record in records.items():
        for file, mark in _DIGEST.findall(record):
            marks[f"issues/{issue}/{file.decode()}"] = mark.decode()
            unknown.pop(issue, None)
    witnesses = [e for e in reversed(backups(root)) if unknown and e.occasion != RESTORING]
    best, at_hand = dict[str, tuple[int, int]](), cache(at_hand)
    for _, backup in _readers(root, witnesses):
        for issue in [e for e in unknown if backup.holds(f"issues/{e}/{RECORD}", unknown[e])]:
            files = KEPT if _KEEPS_ALL.search(unknown[issue]) else (PDF, WEB, TEXT)
            with suppress(*DAMAGE):
                names = (f"issues/{issue}/{file}" for file in files)
                held = {name: mark for name in names if (mark := backup.mark(name))}
                alike = sum(at_hand(name) == mark for name, mark in held.items())
                if (alike, len(held)) > best.get(issue, (0, 0)):
                    best[issue] = alike, len(held)
                    marks |= held
                if alike == len(files):
                    del unknown[issue]
        if not unknown:
            break
    return marks


def accepted_keys(folder: Folder) -> set[str]:
    return set(Findings().attempt(lambda: folder.index.accepted) or ())


def wrong_editions(folder: Folder) -> Iterator[WrongEdition]:
    """Accepted or not."""
    at_hand = cache(partial(mark_on_disk, folder.root))
    marks = published_marks(folder.root, records_on_disk(folder), at_hand)
    for name, mark in (each for each in marks.items() if at_hand(each[0]) != each[1]):
        path = folder.root / name
        content = path.read_bytes() if path.is_file() else None
        if content is None or not editions.fits(content, mark):
            yield WrongEdition(name, mark, content)


def every_wrong_edition(folder: Folder) -> Iterator[Difference]:
    finder = EditionFinder(folder.root)
    for each in wrong_editions(folder):
        advice, remedies = "Put it back: no backup here has it.", [ACCEPT_LOSS]
        if finder.find(each.name, each.mark) is not None:
            advice = "Put it back."
            remedies = [Remedy(Act.RESTORE, each.name, to="take it from a backup"), ACCEPT_LOSS]
        mistake = Mistake(f"{each.words} {advice}", folder.root / each.name, remedies=remedies)
        effect = "is gone" if each.content is None else "counts as the one that was published"
        yield Difference(each.key, mistake, f"{each.name} {effect}.")


def changed_records(folder: Folder) -> dict[str, Backup]:
    """The issues whose record is in no backup made on publishing, though another is.

    With the latest such backup. Nothing is published while the books do not add up.
    """
    unseen, holding = records_on_disk(folder), dict[str, Backup]()
    for backup, reader in _readers(
        folder.root, [e for e in backups(folder.root) if e.occasion == PUBLISHED]
    ):
        for issue in list(unseen):
            if reader.holds(name := f"issues/{issue}/{RECORD}", unseen[issue]):
                del unseen[issue]
            elif name in reader.members:
                holding[issue] = backup
    return {issue: holding[issue] for issue in unseen if issue in holding}
