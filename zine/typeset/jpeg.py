"""Takes what a camera recorded out of a JPEG."""

import re

# ITU T.81, B.1.1: these are the markers that begin a segment, and the one that ends the picture.
_MARKER = re.compile(rb"\xff[\xc0-\xcf\xd9-\xfe]")
_END, _APP0, _APP14, _APP15, _COMMENT = 0xD9, 0xE0, 0xEE, 0xEF, 0xFE


def without_metadata(jpeg: bytes) -> bytes:
    """Pillow could take it out only by compressing the picture again.

    Anything after the picture's end goes too, such as a phone's second picture or film.
    """
    kept, position = [], 0
    while found := _MARKER.search(jpeg, position):
        kept.append(jpeg[position : found.start()])
        if found[0][1] == _END:
            return b"".join([*kept, found[0]])
        position = found.end() + int.from_bytes(jpeg[found.end() : found.end() + 2])
        if _is_needed(segment := jpeg[found.start() : position]):
            kept.append(segment)
    return b"".join([*kept, jpeg[position:]])


def _is_needed(segment: bytes) -> bool:
    """JFIF's and Adobe's segments say how the colours are coded."""
    marker, content = segment[1], segment[4:]
    if marker == _APP0:
        return content.startswith(b"JFIF\0")
    if marker == _APP14:
        return content.startswith(b"Adobe")
    return not _APP0 <= marker <= _APP15 and marker != _COMMENT
