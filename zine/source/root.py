"""Finds the zine's folder, without loading what reads its files."""

from pathlib import Path

from zine.source.filenames import in_any_case, yaml_file
from zine.source.mistakes import Refusal
from zine.source.remedies import Act, Remedy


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
