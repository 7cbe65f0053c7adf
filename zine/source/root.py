"""Finds the zine's folder, without loading what reads its files."""

from pathlib import Path

from zine.source.mistakes import Refusal


def find_root() -> Path:
    for folder in (Path.cwd(), *Path.cwd().parents):
        if (folder / "zine.yaml").is_file():
            return folder
    raise Refusal.of(
        "There is no zine.yaml here or in a folder above. "
        "Go to your zine's folder, or start one with `zine init FOLDER`."
    )
