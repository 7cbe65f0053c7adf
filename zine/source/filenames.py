"""Finds the zine's files by name, so that one begun on Windows, macOS or Linux works on all."""

import os
import re
from contextlib import suppress
from operator import attrgetter
from pathlib import Path
from unicodedata import normalize

from zine.source.mistakes import Mistake, Refusal
from zine.source.remedies import Act, Remedy
from zine.source.windows import LONGEST_ROOT, is_too_deep

Listing = tuple[list[str], list["os.DirEntry[str]"]]

# What a text editor makes of `.yaml`. Windows then hides the `.txt`.
_NEARLY_YAML = (".yml", ".yaml.txt")
_DEEPEST = 100
_NAME = attrgetter("name")
# Between double quotes YAML makes a line break of the `\n` in `art\new.png`, and so on.
_BACKSLASHES = {ord("\\"): "/"} | {
    ord(code): f"/{letter}"
    for code, letter in zip("\0\a\b\x1b\f\n\r\t\v\x85\u2028\u2029", "0abefnrtvNLP", strict=True)
}
_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)[\d¹²³]", re.I)


def composed(name: str) -> str:
    """macOS may store `é` as two characters, where every text that we read has one."""
    return normalize("NFC", name)


def names_in(folder: Path | str) -> list[str]:
    """A Path for each would cost several times as much as the listing."""
    return os.listdir(folder)  # noqa: PTH208


def strict_listing(folder: str) -> Listing:
    """Its files and its folders, each in order."""
    files, folders = [], []
    for each in list(os.scandir(folder)):
        try:
            is_folder = each.is_dir()
        except OSError:
            is_folder = False
        if is_folder:
            folders.append(each)
        else:
            files.append(each.name)
    files.sort()
    folders.sort(key=_NAME)
    return files, folders


def listing(folder: str) -> Listing:
    """Empty if it is unreadable."""
    try:
        return strict_listing(folder)
    except OSError:
        return [], []


def in_any_case(path: Path) -> Path:
    """As it is spelt on the disk, as far as it is there: `dog.jpg` finds `Dog.JPG`."""
    with suppress(OSError, ValueError):
        if path.exists() or path == path.parent or len(path.parts) > _DEEPEST:
            return path
        path = (folder := in_any_case(path.parent)) / path.name
        if alike := _alike(folder, path.name):
            return folder / alike[0]
    return path


def _alike(folder: Path, *names: str) -> list[str]:
    wanted = {composed(name).casefold() for name in names}
    return sorted(name for name in names_in(folder) if composed(name).casefold() in wanted)


def named_from(folder: Path, typed: str) -> Path:
    """The file that a text in this folder names, with slashes either way."""
    return in_any_case(folder / typed.translate(_BACKSLASHES))


def yaml_file(path: Path) -> Path:
    """In any case. One saved under nearly this name is refused, lest its words go unread."""
    if path.suffix != ".yaml":
        return in_any_case(path)
    # The usual case, which a command may meet hundreds of times.
    stem = str(path).removesuffix(".yaml")
    with suppress(ValueError):
        if os.access(path, os.F_OK) and not any(os.access(stem + e, os.F_OK) for e in _NEARLY_YAML):
            return path
    found = in_any_case(path)
    folder, exists = found.parent, found.exists()
    strays = [found.stem + suffix for suffix in _NEARLY_YAML]
    if not exists:
        with suppress(OSError, ValueError):
            strays = _alike(folder, *strays)
    for stray in (folder / name for name in strays):
        if stray.is_file():
            remedy = "Keep the newer of the two, as" if exists else "Rename it to"
            raise Refusal.of(f"This file is never read. {remedy} {path.name}.", stray)
    return found


def yaml_files(folder: Path) -> dict[str, Path]:
    """By name, where the editor chooses the names. Hidden and temporary files are left out."""
    files = {}
    for path in sorted(folder.glob("*")):
        if found := re.fullmatch(r"([^.~].*)\.ya?ml(\.txt)?", path.name, re.I):
            files[composed(found[1])] = yaml_file(folder / f"{found[1]}.yaml") if found[2] else path
    return files


def portable(stem: str) -> str:
    """Windows keeps `con` and a few others for devices. The hyphen is no part of a slug."""
    return f"{stem}-" if _DEVICE.fullmatch(stem) else stem


def depth_warning(root: Path) -> list[Mistake]:
    message = (
        f"The path of the zine's folder has over {LONGEST_ROOT} characters, so Windows may refuse "
        "some of the files in it. Move it nearer the top of the drive, or shorten its name."
    )
    return [Mistake(message)] if is_too_deep(root) else []


def find_root() -> Path:
    for folder in (Path.cwd(), *Path.cwd().parents):
        if in_any_case(folder / "zine.yaml").is_file():
            return folder
    # A file with nearly that name gets a message of its own.
    yaml_file(Path("zine.yaml"))
    raise Refusal.of(
        "There is no zine.yaml here or in a folder above. Go to your zine's folder.",
        remedies=[Remedy(Act.START_ZINE, "FOLDER", to="start one")],
    )
