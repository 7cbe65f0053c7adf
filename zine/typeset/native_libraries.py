"""Leads WeasyPrint to Pango and its companions, and fontconfig to paths that it can open.

The installer's conda environment has its own, which must win over any others without being
activated: two builds of these libraries crash when they are mixed.
"""

import ctypes.util
import os
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from importlib import import_module
from pathlib import Path

from zine.source import windows


def _library_in(folder: Path, name: str) -> str | None:
    """The first name that WeasyPrint tries for each is MinGW's, such as `libpango-1.0-0`."""
    stem, _, version = name.removeprefix("lib").rpartition("-")
    files = [f"{stem}-{version}.dll", f"{stem}.dll"]
    files += [f"lib{stem}.so.{version}", f"lib{stem}.{version}.dylib"]
    found = (str(folder / file) for file in files if (folder / file).is_file())
    return next(found, None) if version.isdecimal() else None


def _own_libraries() -> Path | None:
    """The folder that has Pango, in the conda environment of this Python."""
    prefix = Path(sys.base_prefix)
    folder = prefix / ("Library/bin" if windows.IS_WINDOWS else "lib")
    has_pango = (prefix / "conda-meta").is_dir() and _library_in(folder, "libpango-1.0-0")
    return folder if has_pango else None


def _short_name(path: str) -> str:
    """Such as `C:\\Users\\BOENAN~1`. A drive need not keep these."""
    if sys.platform == "win32":
        buffer = ctypes.create_unicode_buffer(2**15)
        if ctypes.windll.kernel32.GetShortPathNameW(path, buffer, len(buffer)):
            return str(buffer.value)
    return path


def _in_ascii(path: str) -> str:
    """Empty if it has no such name. On Windows, fontconfig can open no other."""
    name = path if path.isascii() else _short_name(path)
    return name if name.isascii() else ""


def folder_for_fonts() -> str:
    """Where WeasyPrint's temporary copies of fonts can go, whatever the user is called."""
    usual = tempfile.gettempdir()
    if not windows.IS_WINDOWS:
        return usual
    return _in_ascii(usual) or os.environ.get("PROGRAMDATA") or usual


def _set_windows_paths(folder: Path) -> None:
    # A DLL's own dependencies are sought on one or the other, according to how it is loaded.
    os.environ["PATH"] = os.pathsep.join(filter(None, (str(folder), os.environ.get("PATH"))))
    os.environ["WEASYPRINT_DLL_DIRECTORIES"] = str(folder)
    # Left to itself, fontconfig would look for these under a name that has lost its accents.
    if settings := _in_ascii(str(folder.with_name("etc") / "fonts")):
        os.environ["FONTCONFIG_PATH"] = settings
    if caches := _in_ascii(os.environ.get("LOCALAPPDATA", "")):
        os.environ.setdefault("XDG_CACHE_HOME", caches)


@contextmanager
def _finding_with(find: Callable[[str], str | None]) -> Iterator[None]:
    search = ctypes.util.find_library
    ctypes.util.find_library = find  # type: ignore[assignment]
    try:
        yield
    finally:
        ctypes.util.find_library = search


def import_weasyprint() -> None:
    """Raises OSError if a library is missing."""
    if folder := _own_libraries():
        if windows.IS_WINDOWS:
            _set_windows_paths(folder)
        with _finding_with(partial(_library_in, folder)):
            import_module("weasyprint")
    elif sys.platform == "linux":
        # It tries each library's Windows names first, and a search for one runs three programs.
        with _finding_with(lambda _: None), suppress(OSError):
            import_module("weasyprint")
    import_module("weasyprint")
