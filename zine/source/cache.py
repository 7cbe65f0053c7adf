"""Work already done, kept under `build/` by a digest of all that went into it."""

import hashlib
import json
import os
import shutil
import sysconfig
import time
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from stat import S_ISREG
from typing import Any

from zine.source.bundled import BUNDLED
from zine.source.writing import drafting

OLDEST_DAYS = 30
LARGEST_MB = 300

# A larger file is known by its size and times, without being read.
READ_UP_TO = 2**18
_HEX = 64


def digest(*parts: str | bytes) -> str:
    summed = hashlib.sha256()
    for part in parts:
        content = part.encode(errors="surrogatepass") if isinstance(part, str) else part
        summed.update(b"%d:%b" % (len(content), content))
    return summed.hexdigest()


def _files(folder: Path) -> Iterator[str]:
    """As text: every command lists the program's files, and a Path for each would double that."""
    seen = set()
    for parent, folders, names in os.walk(folder, followlinks=True):
        seen.add(os.path.realpath(parent))
        inner = (name for name in sorted(folders) if name != "__pycache__")
        folders[:] = [name for name in inner if os.path.realpath(f"{parent}/{name}") not in seen]
        yield from (f"{parent}/{name}" for name in sorted(names))


def file_state(path: Path | str, read_up_to: int = READ_UP_TO) -> str:
    try:
        stat = os.stat(path)  # noqa: PTH116
        if stat.st_size <= read_up_to and S_ISREG(stat.st_mode):
            return f"{path} {digest(Path(path).read_bytes())}"
    except OSError:
        return f"{path} unreadable"
    return f"{path} {stat.st_size} {stat.st_mtime_ns} {stat.st_ctime_ns}"


@cache
def program_state() -> str:
    """Its own files, and the folder whose time changes when a library is upgraded."""
    folders = (Path(__file__).parent.parent, BUNDLED / "templates", BUNDLED / "assets")
    paths = [path for each in folders for path in _files(each)]
    return digest(*(file_state(path, 0) for path in (*paths, sysconfig.get_path("purelib"))))


class Cache:
    def __init__(self, root: Path) -> None:
        self.folder = root / "build" / ".cache"

    @property
    def pictures(self) -> Path:
        return self.folder / "pictures"

    def get(self, key: str) -> bytes | None:
        """None if it is absent or damaged."""
        try:
            kept = (self.folder / key).read_bytes()
            (self.folder / key).touch()
        except OSError:
            return None
        content = kept[_HEX:]
        return content if kept[:_HEX] == digest(key, content).encode() else None

    def put(self, key: str, content: bytes) -> None:
        # The work is done, and is not to fail for want of a place to remember it.
        with suppress(OSError), drafting(self.folder / key, private=True, durable=False) as file:
            file.write(digest(key, content).encode() + content)

    def get_json(self, key: str) -> Any:
        with suppress(ValueError):
            return json.loads(self.get(f"{key}.json") or "null")

    def put_json(self, key: str, value: Any) -> None:
        self.put(f"{key}.json", json.dumps(value, separators=(",", ":")).encode())

    def renew_json(self, key: str) -> None:
        """For what is still wanted, though it is seldom read."""
        with suppress(OSError):
            os.utime(self.folder / f"{key}.json")

    def copy_readings_to(self, other: "Cache") -> None:
        """For a copy of the zine. What is kept as JSON holds no path."""
        with suppress(OSError):
            other.folder.mkdir(parents=True, exist_ok=True)
            for path in self.folder.glob("*.json"):
                shutil.copy(path, other.folder)

    def prune(self) -> None:
        """Drops what has long been unused, and then the oldest of too much."""
        with suppress(OSError):
            stats = [(path.stat(), path) for path in map(Path, _files(self.folder))]
            total = 0
            for stat, path in sorted(stats, key=lambda each: -each[0].st_mtime):
                total += stat.st_size
                age = time.time() - stat.st_mtime
                # Another build may be using what was touched in the last hour.
                if age > OLDEST_DAYS * 86400 or (total > LARGEST_MB * 2**20 and age > 3600):
                    path.unlink()
