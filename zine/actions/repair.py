"""Repairing a folder that has lost something: restoring from a backup, or accepting the loss."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePosixPath, PureWindowsPath

from zine.accounts.balance_checks import every_difference
from zine.accounts.ledger import PAYMENT, Ledger, LedgerEntry
from zine.actions.backup import back_up, backed_up_names
from zine.actions.backup_choice import ANOTHER_BACKUP, chosen_backup, members, opened
from zine.actions.files import in_words
from zine.actions.outcome import Confirm, Done, Output, Question
from zine.mailing.mail.log import LOG
from zine.source import editions
from zine.source.backup_reader import BackupReader
from zine.source.backups import RESTORING, backups, is_within
from zine.source.dates import long_date
from zine.source.document import Document
from zine.source.edition_checks import accepted_keys, mark_on_disk, published_marks, records_on_disk
from zine.source.english import plural
from zine.source.filenames import in_any_case
from zine.source.folder import Folder
from zine.source.losses import issues_known, refuse, was_given_up
from zine.source.mistakes import Findings, Refusal
from zine.source.money import show_amount
from zine.source.published import KEPT, RECORD, change_index
from zine.source.remedies import Act, Remedy
from zine.source.text import as_text
from zine.source.writing import needs_closed, remove, write_file

_MOST_LISTED = 12
_BOOK_AGAIN = "These were booked after that backup. Book again any that are right:"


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
    # The marks of the editions that come from elsewhere, since the backup's own are not good.
    mended: dict[str, str]

    def content(self, archive: BackupReader, name: str) -> bytes | None:
        mark = self.mended.get(name)
        return archive.finder.find(name, mark) if mark else archive.read(name)

    @property
    def is_idle(self) -> bool:
        return not (self.added or self.replaced or self.removed)


class Incomplete(Done):
    """A restore that was done, but for some editions."""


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
    within = PureWindowsPath(part).as_posix() if part else ""
    with folder.locked():
        source, notes = chosen_backup(folder, backup, within)
        plan = _prepare(folder, within, source, is_named=backup is not None)
        if plan.is_idle:
            if plan.lacking:
                raise Refusal.of(_lacking_words(plan.lacking), plan.backup)
            notes += _earlier_version(folder, within) if within and not backup else []
            return Done(f"That is already as it is in {plan.backup.name}.", *notes)
        lost = list(_later_entries(folder, plan))
        confirm(Question("Restore?", "Restore", [*notes, *_plan_lines(folder, plan, lost)]))
        before = [Output(each, "the folder as it was") for each in _commit(folder, plan)]
    said = f"Restored {part or 'the whole zine'} from {plan.backup.name}"
    again = [_BOOK_AGAIN, *lost] if lost else []
    check = [Remedy(Act.CHECK)]
    if plan.lacking:
        said += f", but for {plural(len(plan.lacking), 'file')}."
        return Incomplete(
            said, *again, _lacking_words(plan.lacking), next_steps=check, files=before
        )
    return Done(f"{said}.", *again, next_steps=check, files=before)


def _earlier_version(folder: Folder, part: str) -> list[str]:
    """Since the latest backup may have been made after the harm was done."""
    for each in reversed(backups(folder.root)):
        with suppress(Refusal):
            if each.occasion != RESTORING and not _prepare(folder, part, each.path, True).is_idle:
                return [f"The latest backup in which it differs is {each.path.name}."]
    return []


def _prepare(folder: Folder, part: str, backup: Path, is_named: bool) -> Restoration:
    plan = Restoration(backup, not part, [], [], [], [], {})
    with opened(folder, backup) as archive:
        names = members(archive, backup)
        wanted = [name for name in names if not part or is_within(name, part)]
        marks = _marks_wanted(folder, archive, wanted, part)
        if not (wanted or marks):
            raise Refusal.of(f"This backup has no {part}.", backup, remedies=ANOTHER_BACKUP)
        for name, mark in marks.items():
            own = archive.mark(name)
            if own != mark and is_named and is_within(part, name):
                message = f"This backup does not have the {name} that was published."
                raise Refusal.of(message, backup, remedies=ANOTHER_BACKUP)
            # Failing a good copy, the backup's own is better than none.
            if own != mark and (not own or archive.finder.find(name, mark) is not None):
                plan.mended[name] = mark
        for name in dict.fromkeys([*wanted, *marks]):
            kept, path = plan.content(archive, name), in_any_case(folder.root / name)
            if kept is None:
                plan.lacking.append(name)
            elif not path.is_file():
                plan.added.append(name)
            elif path.read_bytes() != kept and path.name != LOG:
                plan.replaced.append(name)
    if part:
        _refuse_withdrawn(folder, plan.added)
    else:
        known = {in_any_case(folder.root / name) for name in (*names, *marks)}
        # What has been e-mailed stays e-mailed, and is not to be sent again.
        kept_now = [folder.root / name for name in backed_up_names(folder.root)]
        later = [path for path in kept_now if path not in known and not _is_sent(path, known)]
        plan.removed.extend(path.relative_to(folder.root).as_posix() for path in later)
    # Another publication's editions must not pass for this one's.
    coming = _issues_published(wanted)
    stale = (
        name
        for name in plan.lacking
        if name.split("/")[1] in coming and name.split("/")[-1] in KEPT
    )
    plan.removed.extend(name for name in stale if (folder.root / name).is_file())
    return plan


def _marks_wanted(
    folder: Folder, archive: BackupReader, wanted: Sequence[str], part: str
) -> dict[str, str]:
    """Of the editions that belong with the records as they will be. A record brings its own."""
    on_disk = records_on_disk(folder) if part else {}
    coming = {e: archive.read(f"issues/{e}/{RECORD}") or b"" for e in _issues_published(wanted)}
    staying = {e: record for e, record in on_disk.items() if is_within(part, f"issues/{e}")}
    marks = published_marks(folder.root, staying, partial(mark_on_disk, folder.root))
    marks = {name: mark for name, mark in marks.items() if name.split("/")[1] not in coming}
    marks |= published_marks(folder.root, coming, archive.mark)
    accepted = accepted_keys(folder)

    def is_wanted(name: str) -> bool:
        issue, own = name.split("/")[1], archive.mark(name)
        if editions.accepted_as(name, own) in accepted:
            return False
        is_new = issue in coming and coming[issue] != on_disk.get(issue)
        return is_new or not part or is_within(name, part)

    return {name: mark for name, mark in marks.items() if is_wanted(name)}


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


def _issues_published(names: Sequence[str]) -> list[str]:
    return [
        p.parent.name
        for p in map(PurePosixPath, names)
        if p.match(f"issues/*/{RECORD}") and len(p.parts) == 3
    ]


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
    if plan.replaced or plan.removed or backed_up_names(folder.root):
        yield "The folder is backed up first, as it is now."


def _lacking_words(names: Sequence[str]) -> str:
    more = f" and {plural(len(names) - 1, 'more file')}" if names[1:] else ""
    return (
        f"{names[0]}{more} cannot be put back: no good copy is here. If you have the folder "
        "backups/editions or a whole backup elsewhere, put it beside this backup and restore again."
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
    with opened(folder, plan.backup) as archive, suppress(KeyError, Refusal):
        old = Document(folder.root / name, as_text(archive.read(name) or b"", plan.backup))
        kept.update(map(repr, old.get("entries") or ()))
    for typed, entry in zip(ledger.document.get("entries") or (), ledger.entries, strict=True):
        kept[repr(typed)] -= 1
        if kept[repr(typed)] < 0:
            yield _entry_words(folder, entry)


def _commit(folder: Folder, plan: Restoration) -> list[Path]:
    """Returns the backup of the folder as it was, unless it was empty.

    If it is cut short, it can be run again.
    """
    needs_closed(in_any_case(folder.root / name) for name in (*plan.replaced, *plan.removed))
    with opened(folder, plan.backup) as archive:
        before = [back_up(folder, "", RESTORING)] if backed_up_names(folder.root) else []
        # Before the records that they do not belong with.
        for name in set(plan.lacking) & set(plan.removed):
            remove(folder.root / name)
        # The settings first, since they make a new folder a zine's.
        for name in sorted((*plan.added, *plan.replaced), key=lambda e: e.lower() != "zine.yaml"):
            if (content := plan.content(archive, name)) is None:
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
