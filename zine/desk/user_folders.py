"""The folders of the user's account that the desk uses."""

import os
from pathlib import Path

import platformdirs

from zine.source.installation import is_in_installation
from zine.source.mistakes import Refusal

# Not the program's own name: on Windows and macOS that folder could be the installation.
_NAME = "zine-desk"


def config_folder() -> Path:
    usual = platformdirs.user_config_path(_NAME, appauthor=False)
    folder = Path(os.environ.get("ZINE_CONFIG") or usual)
    if is_in_installation(folder):
        raise Refusal.of(
            f"The list of zines cannot be kept in {folder}, which an upgrade deletes. "
            "Install the program in a folder of its own."
        )
    return folder


def usual_place() -> Path:
    """For a new zine's folder. It may not be there yet."""
    return platformdirs.user_documents_path() / "Zines"
