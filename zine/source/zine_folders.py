"""Whether a folder holds a zine. One that cannot be looked into does not."""

from contextlib import suppress
from pathlib import Path

from zine.source.filenames import in_any_case


def holds_zine(folder: Path) -> bool:
    with suppress(OSError, ValueError):
        return in_any_case(folder / "zine.yaml").is_file()
    return False


def zine_around(place: Path) -> Path | None:
    return next(filter(holds_zine, (place, *place.parents)), None)
