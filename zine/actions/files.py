"""The text files that the editor types: which they are, and saving one."""

from pathlib import Path

from zine.actions.backup import set_aside
from zine.actions.outcome import Done
from zine.mailing.mail.log import LOG
from zine.source.folder import Folder
from zine.source.mistakes import Refusal
from zine.source.published import INDEX, RECORD, TEXT, WEB
from zine.source.text import read_text
from zine.source.writing import write_file

_TYPED = (".md", ".markdown", ".txt", ".csv", ".tsv", ".yaml", ".yml", ".css", ".html")
# What the program wrote, and relies on.
_NOT_TYPED = {"build", "backups", "seals", "withdrawn", RECORD, WEB, TEXT, LOG}


def typed_name(root: Path, path: Path) -> str:
    """Its name in the zine, if it is the editor's to type. `root` has no links in it."""
    path = path.resolve()
    if not path.is_relative_to(root) or path.suffix.lower() not in _TYPED:
        return ""
    name = path.relative_to(root)
    # The editor's own templates have the names of what is published.
    parts = name.parts[:-1] if name.parts[:1] == ("templates",) else name.parts
    kept = any(part.lower() in _NOT_TYPED or part.startswith(".") for part in parts)
    is_letter = name.parts[0].lower() == "post" and len(name.parts) > 2
    return "" if kept or is_letter or name.as_posix() == INDEX else name.as_posix()


def save_text(folder: Folder, name: str, text: str, keep_old: bool) -> Done:
    path, said = folder.root / name, ["Saved."]
    if not typed_name(folder.root.resolve(), path):
        raise Refusal.of("This file is not one to be typed into.", path)
    with folder.locked():
        if keep_old and path.exists():
            kept = set_aside(folder, path).relative_to(folder.root).as_posix()
            said.append(f"The other version is kept as {kept}.")
        if not path.exists() or read_text(path) != text:
            write_file(path, text)
    return Done(*said)
