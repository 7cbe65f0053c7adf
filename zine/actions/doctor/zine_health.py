"""How a zine's folder stands, in counts and kinds."""

import os
import re
import shutil
import tempfile
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date
from pathlib import Path

from zine.actions.doctor.lines import Line, failure_words
from zine.source.english import plural
from zine.source.filenames import depth_warning, listing
from zine.source.installation import is_in_installation
from zine.source.mistakes import Findings, Mistake

# The first that fits a file's name in the zine is its kind.
_KINDS = {
    r"zine\.ya?ml.*": "the settings",
    r"subscribers\..*": "the mailing list",
    r"ledger\..*": "the ledger",
    r"games/[^/]+/turns/.*": "games' turns",
    r"games/[^/]+/seals/.*": "games' seals",
    r"games/.*": "games' other files",
    r"issues/[^/]+/issue\.yaml": "issues' contents",
    r"issues/(index|.*/published)\.yaml": "records of publishing",
    r"issues/.*": "issues' texts and pictures",
    r"post/.*": "the post",
    r"records/.*": "the hobby's records",
    r"variants/.*": "variants",
    r"templates/.*": "templates",
}
# By how each names its folder.
_SERVICES = {
    r"onedrive.*": "OneDrive",
    r"dropbox.*|.* dropbox": "Dropbox",
    r"mobile documents|icloud ?drive": "iCloud",
    r"google ?drive.*|my drive": "Google Drive",
    r"nextcloud|owncloud": "Nextcloud or ownCloud",
    r"cloudstorage": "a cloud service",
}
_LEAST_FREE_MB = 500


def _format(root: Path) -> Line:
    from zine.source.folder import Folder

    document = Findings().attempt(lambda: Folder(root).settings_file)
    if document is None:
        advice = "zine.yaml is misnamed, has a mistake, or is from a newer release."
        return Line("Format", "unknown, since zine.yaml cannot be read", advice)
    stated = str(document.get("format") or 1)
    return Line("Format", stated if re.fullmatch(r"\d", stated) else "not a number")


def _counts(root: Path) -> Line:
    from zine.source.folder import Folder

    folder = Folder(root)
    people = Findings().attempt(lambda: folder.people)
    letters = sum(name[0].isdigit() for name in (e.name for e in listing(str(root / "post"))[1]))
    counts = (
        "a mailing list that cannot be read" if people is None else plural(len(people), "reader"),
        plural(len(folder.game_names()), "game"),
        f"{plural(len(folder.issue_names()), 'issue')} ({len(folder.published_names())} published)",
        plural(letters, "letter"),
    )
    return Line("Holds", ", ".join(counts))


def _kind_of(path: Path | None, root: Path) -> str:
    if path is None:
        return "no one file"
    name = path.relative_to(root).as_posix().lower() if path.is_relative_to(root) else ""
    return next((kind for form, kind in _KINDS.items() if re.fullmatch(form, name)), "other files")


def _by_kind(mistakes: Sequence[Mistake], root: Path) -> str:
    counts = Counter(_kind_of(each.file, root) for each in mistakes)
    return ", ".join(f"{count} in {kind}" for kind, count in counts.most_common()) or "none"


def _mistakes(root: Path) -> Line:
    from zine.actions.check import check
    from zine.source.folder import Folder

    findings = Findings()
    findings.attempt(lambda: check(Folder(root), findings))
    words = f"{_by_kind(findings.mistakes, root)}. Warnings: {_by_kind(findings.warnings, root)}"
    advice = "To see each mistake, choose “Check the folder” on the desk's Deadline screen."
    return Line("Mistakes", words, advice if findings.mistakes else "")


def _writable(root: Path) -> Line:
    try:
        # Hidden, so that an open desk does not take it for a change.
        with tempfile.TemporaryFile(prefix=".", dir=root, buffering=0) as file:
            file.write(b"trial")
    except OSError:
        advice = "Copy the zine to a folder of your own, or let Python past your virus scanner."
        return Line("Writable", "no", advice)
    return Line("Writable", "yes")


def _place(root: Path) -> Line:
    if is_in_installation(root):
        advice = "Move the zine now, to Documents say. An upgrade or a removal would delete it."
        return Line("Place", "within the program's own folder", advice)
    services = []
    for up in (real := root.resolve(), *real.parents):
        services += [name for form, name in _SERVICES.items() if re.fullmatch(form, up.name, re.I)]
        services += ["Syncthing"] if os.access(up / ".stfolder", os.F_OK) else []
    if services:
        advice = "Have the syncing service keep the zine downloaded. Use one computer at a time."
        return Line("Place", f"synced by {services[0]}", advice)
    return Line("Place", "no sign of a syncing service")


def _paths(root: Path) -> Line:
    own = str(root)
    lengths = (len(at) + 1 + len(name) for at, _, names in os.walk(root) for name in names)
    longest = max(lengths, default=len(own))
    traits = {
        "has spaces": " " in own,
        "has letters beyond ASCII": not own.isascii(),
        "is on a network": own.startswith("\\\\"),
    }
    words = [plural(len(own), "character"), *(trait for trait, has in traits.items() if has)]
    advice = "".join(each.message for each in depth_warning(root))
    return Line("Path", f"{', '.join(words)}; its longest file's is {longest}", advice)


def _free_space(root: Path) -> Line:
    free = shutil.disk_usage(root).free // 10**6
    advice = "Make room on the zine's disk." if free < _LEAST_FREE_MB else ""
    return Line("Free space", f"{free // 1000} GB" if free >= 10_000 else f"{free} MB", advice)


def _last_backup(root: Path) -> Line:
    from zine.source.backups import every_backup

    if not (made := [path.stat().st_mtime for path in every_backup(root)]):
        return Line("Last backup", "none yet")
    days = (date.today() - date.fromtimestamp(max(made))).days
    when = f"{plural(days, 'day')} ago" if days > 0 else "today"
    return Line("Last backup", f"{when}, of {len(made)} kept")


def describe(root: Path | None) -> Iterator[Line]:
    if root is None:
        yield Line("Folder", "no zine is open here. To have one examined, ask again from within it")
        return
    checks = (_format, _counts, _mistakes, _writable, _place, _paths, _free_space, _last_backup)
    for look in checks:
        try:
            yield look(root)
        except Exception as error:
            advice = "Part of the zine could not be examined. Send this report to a helper."
            yield Line("Failed", failure_words(error), advice)
