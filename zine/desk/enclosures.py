"""The files that came with a letter. Anyone can send one, so none is ever shown as a page."""

import re
from pathlib import Path
from typing import NamedTuple

from zine.play.letters import ATTACHMENTS, Letter
from zine.postroom.post_room import PostRoom

# By their first bytes, since a name may say anything.
_PICTURES = {
    "image/png": rb"\x89PNG\r\n",
    "image/jpeg": rb"\xff\xd8\xff",
    "image/gif": rb"GIF8[79]a",
    "image/webp": rb"(?s)RIFF....WEBP",
}


class Enclosure(NamedTuple):
    # Within the letter's folder.
    name: str
    path: Path
    is_original: bool

    @property
    def picture_type(self) -> str:
        """Or "", if it is no picture that a browser can safely show."""
        with self.path.open("rb") as file:
            head = file.read(12)
        return next((kind for kind, start in _PICTURES.items() if re.match(start, head)), "")


def enclosures(room: PostRoom, letter: Letter) -> list[Enclosure]:
    if letter.is_typed:
        return []
    folder, root = room.post.folder_of(letter.id), room.folder.root.resolve()
    return [
        Enclosure(path.relative_to(folder).as_posix(), path, path.parent == folder)
        for path in (*sorted(folder.glob(f"{ATTACHMENTS}/*")), *folder.glob("original.*"))
        if path.is_file() and path.resolve().is_relative_to(root)
    ]
