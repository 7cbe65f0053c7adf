"""`issues/index.yaml`: what must be known of the published issues even if one of them is lost."""

from pathlib import Path
from typing import Any

from zine.source.document import Document
from zine.source.filenames import in_any_case
from zine.source.schema import Line, Several, StoredFile
from zine.source.splice import dump
from zine.source.writing import write_file

INDEX = "issues/index.yaml"

_HEADER = "# Written by zine, so that a lost issue or a renamed game is noticed. Do not edit it.\n"


class IssueIndex(StoredFile):
    """What must be known of the published issues even if one of them is lost."""

    # None until an issue is published or withdrawn by a release that keeps this file.
    published: Several[Line] | None = None
    # By a game's name in the records and letters, its folder now.
    renamed_games: dict[Line, Line] = {}
    # The differences from what was published that the editor has said are meant.
    accepted: Several[Line] = ()


def load_index(root: Path) -> IssueIndex:
    return Document.load_or_new(root / INDEX).parse(IssueIndex)


def change_index(root: Path, **changes: Any) -> None:
    """Call it under the folder's lock."""
    old = load_index(root)
    index = old.model_copy(update=changes)
    if index == old:
        return
    keys = {
        "format": 1,
        "published": index.published,
        "renamed games": index.renamed_games,
        "accepted": index.accepted,
    }
    none_left = "published: []\n" if index.published == () else ""
    write_file(in_any_case(root / INDEX), _HEADER + dump(keys) + none_left)
