"""Repairing a folder that has lost something: restoring from a backup, or accepting the loss."""

import zipfile
import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path, PurePosixPath, PureWindowsPath

from zine.accounts.balance_checks import every_difference
from zine.accounts.ledger import PAYMENT, Ledger, LedgerEntry
from zine.actions.backup import back_up, backed_up_names
from zine.actions.files import in_words
from zine.actions.outcome import Confirm, Done, Output, Question
from zine.mailing.mail.log import LOG
from zine.source.backup_reader import BackupReader
from zine.source.backups import RESTORING, backups, is_within, latest_holding
from zine.source.dates import long_date
from zine.source.document import Document
from zine.source.english import plural
from zine.source.filenames import in_any_case
from zine.source.folder import Folder
from zine.source.losses import issues_known, refuse, was_given_up
from zine.source.mistakes import Findings, Refusal
from zine.source.money import show_amount
from zine.source.published import RECORD, change_index
from zine.source.remedies import Act, Remedy
from zine.source.text import as_text
from zine.source.writing import remove, write_file

_MOST_LISTED = 12
_LIMIT_MB = 4000
_BOOK_AGAIN = "These were booked after that backup. Book again any that are right:"
_ANOTHER_BACKUP = [Remedy(Act.CHOOSE_BACKUP, to="name another backup")]


@dataclass(frozen=True)
class Restoration:
    """Files go by their names in the backup."""

    backup: Path
    is_whole: bool
    added: list[str]
    replaced: list[str]
    removed: list[str]
    # The editions that it needs, and that are nowhere to be found.
    lacking: list[str]


def accept_differences(folder: Folder, confirm: Confirm) -> Done:
    """Goes on from the folder as it is, where it differs from what was published."""
    with folder.locked():
        accepted = folder.index.accepted
        found = [each for each in every_difference(folder) if each.key not in accepted]
        if not found:
            check = Remedy(Act.CHECK, to="find any other mistake")
            return Done("There is nothing to accept.", next_steps=[check])
        refuse([each for each in found if not each.effect])
        lines = ["If you accept the folder as it is:", *(f"  {each.effect}" for each in found)]
        confirm(Question("Accept it?", "Accept", lines))
        change_index(folder.root, accepted=(*accepted, *(each.key for each in found)))
    return Done("Accepted the folder as it is.")


def restore(folder: Folder, part: str | None, backup: str | None, confirm: Confirm) -> Done:
    """One file or folder, or else the whole zine. By default, from the latest backup with it."""
    with folder.locked():
        plan = _prepare(folder, part, backup)
        if not (plan.added or plan.replaced or plan.removed):
            if plan.lacking:
                raise Refusal.of(_lacking_words(plan.lacking), plan.backup)
            return Done(f"That is already as it is in {plan.backup.name}.")
        lost = list(_later_entries(folder, plan))
        confirm(Question("Restore?", "Restore", list(_plan_lines(folder, plan, lost))))
        before = Output(_commit(folder, plan), "the folder as it was")
    said = f"Restored {part or 'the whole zine'} from {plan.backup.name}."
    again = [_BOOK_AGAIN, *lost] if lost else []
    again += [_lacking_words(plan.lacking)] if plan.lacking else []
    return Done(said, *again, next_steps=[Remedy(Act.CHECK)], files=[before])


@contextmanager
def _opened(folder: Folder, path: Path) -> Iterator[BackupReader]:
    try:
        with zipfile.ZipFile(path) as archive:
            yield BackupReader(archive, folder.root)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError):
        raise Refusal.of("This backup is damaged.", path, remedies=_ANOTHER_BACKUP) from None


def _chosen(folder: Folder, named: str | None, part: str) -> Path:
    if named is None:
        # An issue's folder is in the backups made before it was published, too.
        is_issue = part.startswith("issues/") and part.count("/") == 1
        found = latest_holding(folder.root, f"{part}/{RECORD}") if is_issue else None
        found = found or latest_holding(folder.root, part)
        if found is None:
            raise Refusal.of(f"No backup here has {part}.", remedies=_ANOTHER_BACKUP)
        return found.path
    numbered = [e.path for e in backups(folder.root) if named.lstrip("0") == str(e.serial)]
    for path in (*numbered, Path(named), folder.root / "backups" / named):
        if path.is_file():
            return path
    raise Refusal.of(f"There is no backup {named}.", remedies=[Remedy(Act.RESTORE, to="list them")])


def _prepare(folder: Folder, typed: str | None, named: str | None) -> Restoration:
    part = PureWindowsPath(typed).as_posix() if typed else ""
    backup = _chosen(folder, named, part or "zine.yaml")
    added, replaced, lacking = list[str](), list[str](), list[str]()
    with _opened(folder, backup) as archive:
        names = _members(archive, backup)
        wanted = [name for name in names if not part or is_within(name, part)]
        if not wanted:
            raise Refusal.of(f"This backup has no {part}.", backup, remedies=_ANOTHER_BACKUP)
        for name in wanted:
            kept, path = archive.read(name), in_any_case(folder.root / name)
            if kept is None:
                lacking.append(name)
            elif not path.is_file():
                added.append(name)
            elif path.read_bytes() != kept and path.name != LOG:
                replaced.append(name)
    if part:
        _refuse_withdrawn(folder, added)
    known = {in_any_case(folder.root / name) for name in names}
    # What has been e-mailed stays e-mailed, and is not to be sent again.
    kept_now = [] if part else [folder.root / name for name in backed_up_names(folder.root)]
    later = [path for path in kept_now if path not in known and not _is_sent(path, known)]
    removed = [path.relative_to(folder.root).as_posix() for path in later]
    return Restoration(backup, not part, added, replaced, removed, lacking)


def _refuse_withdrawn(folder: Folder, added: Sequence[str]) -> None:
    """Its record alone would charge for an issue whose turns are open again."""
    for issue in _issues_published(added):
        if issue not in issues_known(folder) or was_given_up(folder, issue):
            raise Refusal.of(
                f"Issue {issue} no longer counts as published. Publish it again, "
                "or restore just the file that you want.",
                remedies=[Remedy(Act.RESTORE_ALL, to="go back altogether")],
            )


def _is_sent(path: Path, known: set[Path]) -> bool:
    has_its_subject = not known.isdisjoint(map(path.with_name, (RECORD, "game.yaml")))
    return path.name == LOG and (has_its_subject or path.parent.name.lower() == "post")


def _members(archive: BackupReader, backup: Path) -> list[str]:
    names = archive.names
    outside = (path.anchor or ".." in path.parts for path in map(PureWindowsPath, names))
    if any(outside) or "zine.yaml" not in map(str.lower, names):
        raise Refusal.of("This is not a backup that zine made. Name one from backups/.", backup)
    if archive.size > _LIMIT_MB * 2**20:
        raise Refusal.of(f"This holds over {_LIMIT_MB} MB. Unpack it by hand.", backup)
    return [name for name in names if not any(p[0] == "." for p in PurePosixPath(name).parts)]


def _issues_published(names: Sequence[str]) -> list[str]:
    return [p.parent.name for p in map(PurePosixPath, names) if p.match(f"issues/*/{RECORD}")]


def _plan_lines(folder: Folder, plan: Restoration, lost: Sequence[str]) -> Iterator[str]:
    for issue in _issues_published(plan.removed):
        yield (
            f"Issue {issue} will no longer be published. Its readers get back what it charged, "
            "and are charged afresh if you publish it again."
        )
        if f"issues/{issue}/{LOG}" in plan.removed:
            yield "It has been e-mailed. If you e-mail it again, they will have it twice."
    for issue in _issues_published(plan.added):
        yield f"Issue {issue} will count as published again, with what it charged."
    yield f"Restoring from {plan.backup.name} will:"
    for verb, names in (
        ("put back", plan.added),
        ("replace", plan.replaced),
        ("remove", plan.removed),
    ):
        things = list(dict.fromkeys(in_words(folder, name) for name in names))
        yield from (f"  {verb} {thing}" for thing in things[:_MOST_LISTED])
        if more := len(things[_MOST_LISTED:]):
            yield f"  {verb} {plural(more, 'more thing')}"
    if plan.lacking:
        yield _lacking_words(plan.lacking)
    if lost:
        yield _BOOK_AGAIN
        yield from (f"  {each}" for each in lost)
    yield (
        "What was done to these since that backup is not in it. Enter again any later "
        "payments, readers, addresses or orders."
    )
    yield "The folder is backed up first, as it is now."


def _lacking_words(names: Sequence[str]) -> str:
    more = f" and {plural(len(names) - 1, 'more file')}" if names[1:] else ""
    return (
        f"{names[0]}{more} cannot be put back. An older backup keeps its PDFs in the folder "
        "backups/editions: bring that here and restore again, or take them from the latest backup."
    )


def _entry_words(folder: Folder, entry: LedgerEntry) -> str:
    """The settings and the list of readers may be what is broken."""
    names = Findings().attempt(lambda: folder.directory.names) or {}
    day = long_date(entry.date, Findings().attempt(lambda: folder.settings.country) or "")
    amount = show_amount(abs(entry.amount), folder.currency_if_known())
    who, kind = names.get(entry.reader, entry.reader), entry.kind or PAYMENT
    if kind == PAYMENT and not entry.reverses:
        return f"{who} {'paid' if entry.amount >= 0 else 'was charged'} {amount} on {day}."
    what = f"{'reversal of ' if entry.reverses else ''}{kind} {entry.issue}".strip()
    whose = " to ".join(filter(None, (who, names.get(entry.to, entry.to))))
    return f"{', '.join(filter(None, (what.capitalize(), whose, amount)))}, on {day}."


def _later_entries(folder: Folder, plan: Restoration) -> Iterator[str]:
    name = next((e for e in (*plan.replaced, *plan.removed) if e.lower() == "ledger.yaml"), None)
    ledger = Findings().attempt(lambda: Ledger(folder)) if name else None
    if not (name and ledger):
        return
    kept = Counter[str]()
    with _opened(folder, plan.backup) as archive, suppress(KeyError, Refusal):
        old = Document(folder.root / name, as_text(archive.read(name) or b"", plan.backup))
        kept.update(map(repr, old.get("entries") or ()))
    for typed, entry in zip(ledger.document.get("entries") or (), ledger.entries, strict=True):
        kept[repr(typed)] -= 1
        if kept[repr(typed)] < 0:
            yield _entry_words(folder, entry)


def _commit(folder: Folder, plan: Restoration) -> Path:
    """Returns the backup of the folder as it was. If it is cut short, it can be run again."""
    with _opened(folder, plan.backup) as archive:
        before = back_up(folder, "", RESTORING)
        for name in (*plan.added, *plan.replaced):
            if (content := archive.read(name)) is None:
                raise Refusal.of(_lacking_words([name]), plan.backup)
            write_file(in_any_case(folder.root / name), content)
    for name in plan.removed:
        remove(folder.root / name)
        for parent in PurePosixPath(name).parents[:-1]:
            if not any((folder.root / parent).iterdir()):
                remove(folder.root / parent)
    restored = Folder(folder.root)
    if plan.is_whole and Findings().attempt(lambda: restored.index.published is None):
        # Or the later backups would be taken for signs of lost issues.
        change_index(folder.root, published=tuple(restored.published_names()))
    return before
