"""The second copies that Dropbox, OneDrive, iCloud or Syncthing leave when two computers disagree.

Each service, in each language, adds its own words to the file's name. So they are known by shape.
"""

import re
from collections.abc import Collection, Iterator
from functools import cache
from pathlib import Path

from zine.source.filenames import names_in
from zine.source.mistakes import Findings, Mistake
from zine.source.scan import Scan

# The files whose names are not the editor's choice.
_FIXED = re.compile(
    r"(?i)(zine|subscribers|ledger|game|notices|waiting|issue|index|published|mailed|letter"
    r"|decisions|senders|imports|[A-Z]\d{1,4}[A-Z]|\d{1,4})\.yaml"
)
_SAID = re.compile(r"(?i)[(.].*(conflict|konflikt|conflit)")
_NOT_DOWNLOADED = re.compile(r"\.(.+)\.icloud")
# ` 2`, ` (1)`, ` (Copia en conflicto)` and `-LAPTOP`, but not the editor's own `-old` or `-2026`.
_NUMBERED = re.compile(r" \d\d?| ?\(.+\)")
_ADDED = re.compile(rf"{_NUMBERED.pattern}|[- ].*[A-Z].*")
_is_simple = cache(re.compile(r"[A-Za-z0-9]+\.(yaml|txt|eml|md|pdf|html)").fullmatch)
_UNREAD = ("build", "backups", "attachments")


def refuse_conflicts(path: Path) -> None:
    """For a file that is about to be read, and perhaps added to."""
    if path.parent.is_dir():
        findings, stem = Findings(), path.stem.casefold()
        beside = names_in(path.parent)
        names = [name for name in beside if name.lstrip(".").casefold().startswith(stem)]
        _check(path.parent, names, (), findings)
        findings.settle()


def find_conflicts(root: Path, scan: Scan, findings: Findings) -> None:
    unread = [str(root)]
    while unread:
        files, entries = scan.listing(place := unread.pop())
        folders = []
        for each in reversed(entries):
            if each.name[0] != "." and each.name not in _UNREAD:
                folders.append(each.name)
                unread += () if each.is_symlink() else (each.path,)
        # Most folders are letters or turns, in which no name could be another's with more added.
        if not all(map(_is_simple, files)) or not all(map(str.isalnum, folders)):
            _check(Path(place), files, folders, findings)


def _check(
    place: Path, files: Collection[str], folders: Collection[str], findings: Findings
) -> None:
    present = {name.casefold(): name for name in (*files, *folders)}
    for name in sorted(present.values()):
        path = place / name
        if absent := _NOT_DOWNLOADED.fullmatch(name):
            message = f"iCloud has not downloaded {absent[1]}. In the Finder, choose Download Now."
            findings.add(Mistake(message, path))
        if name[0] == ".":
            continue
        twins = _shortened(name, "" if name in folders else path.suffix)
        twin, added = next(((present[t], a) for t, a in twins if t in present), ("", ""))
        is_fixed = bool(_FIXED.fullmatch(twin)) and place.name not in ("records", "variants")
        if _SAID.search(name):
            is_certain = bool(twin) or path.suffix.lower() == ".yaml"
        elif name in folders:
            is_certain = place.name in ("games", "issues", "post") and bool(
                _NUMBERED.fullmatch(added)
            )
        else:
            is_certain = is_fixed and bool(_ADDED.fullmatch(added))
        message = (
            f"This looks like a second copy{twin and f' of {twin}'}, as a syncing service leaves "
            "when two computers have changed the same thing. Copy across whatever only this one "
            "has, then delete it or move it out of the zine's folder."
        )
        if is_certain:
            findings.add(Mistake(message, path))
        elif is_fixed or (_ADDED.fullmatch(added) and _is_unused(path, place / twin)):
            findings.warn(Mistake(message, path))


def _shortened(name: str, suffix: str) -> Iterator[tuple[str, str]]:
    """Each name that this may be a copy of, in lower case, with what was added to it."""
    stem = name.removesuffix(suffix)
    for cut in re.finditer(r"(?<=.)(?:[ _(-]|\.(?!pending$))", stem):
        yield (stem[: cut.start()] + suffix).casefold(), stem[cut.start() :]


def _is_unused(path: Path, twin: Path) -> bool:
    """`part-II.md` beside `part.md` is an article of its own, if the issue names it."""
    if path.suffix.lower() not in (".md", ".txt", ".yaml"):
        return False
    issue = next((p for up in path.parents[:3] if (p := up / "issue.yaml").is_file()), None)
    if issue is None:
        return path.suffix.lower() == ".yaml"
    named = issue.read_bytes().decode(errors="replace").casefold()
    return twin.name.casefold() in named and path.name.casefold() not in named
