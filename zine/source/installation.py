"""What the installer's launcher says of the installation, through the environment."""

import os
from pathlib import Path

from zine.source.mistakes import Mistake, Refusal


def launcher() -> str:
    """It stays where it is across upgrades, as Python does not. "" if it did not start us."""
    return os.environ.get("ZINE_LAUNCHER", "")


def is_in_installation(path: Path) -> bool:
    """An upgrade or a removal deletes all that is there. `path` need not exist yet."""
    if not (named := os.environ.get("ZINE_INSTALLED")):
        return False
    installed = Path(os.path.realpath(named))
    # A link that leads out of it would be deleted too.
    spellings = Path(os.path.realpath(path)), Path(os.path.normpath(path.absolute()))
    return any(_is_same(up, installed) for each in spellings for up in (each, *each.parents))


def _is_same(one: Path, other: Path) -> bool:
    try:
        # A Mac takes a name in any case.
        return one == other or one.samefile(other)
    except OSError:
        return False


def refuse_installation(root: Path) -> None:
    if is_in_installation(root):
        message = (
            f"{root} is within the program's own folder, which an upgrade or a removal deletes. "
            "Keep your zine somewhere else, such as in Documents."
        )
        raise Refusal(Mistake(message, key="place"))
