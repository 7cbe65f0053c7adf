"""A file in the zine's folder that opens the desk when it is double-clicked."""

import os
import re
import shlex
import sys
from pathlib import Path

from zine.source.writing import write_file

_NAME = "Open the desk"
# Where Pango is, if the editor had to say.
_LIBRARY_PATHS = ("DYLD_FALLBACK_LIBRARY_PATH", "WEASYPRINT_DLL_DIRECTORIES")
# -P keeps a folder called `zine` beside the launcher from being taken for the program.
_ARGUMENTS = "-P -m zine serve"


def _windows(settings: dict[str, str]) -> str:
    lines = [f'set "{name}={value}"' for name, value in settings.items()]
    lines = [line.replace("%", "%%") for line in (*lines, f'"{sys.executable}" {_ARGUMENTS}')]
    opening = ["@echo off", "chcp 65001 >nul", 'pushd "%~dp0"']
    return "\r\n".join([*opening, *lines, "if errorlevel 1 pause", ""])


def _mac(settings: dict[str, str]) -> str:
    lines = [f"export {name}={shlex.quote(value)}" for name, value in settings.items()]
    run = f"exec {shlex.quote(sys.executable)} {_ARGUMENTS}"
    return "\n".join(["#!/bin/sh", 'cd "$(dirname "$0")" || exit', *lines, run, ""])


def _desktop_entry(root: Path) -> str:
    program = re.sub(r'(["`$\\])', r"\\\1", sys.executable).replace("%", "%%")
    keys = {
        "Type": "Application",
        "Name": _NAME,
        "Path": str(root),
        "Exec": f'"{program}" {_ARGUMENTS}',
        "Icon": "accessories-text-editor",
        "Terminal": "true",
    }
    lines = [f"{key}={value}".replace("\\", "\\\\") for key, value in keys.items()]
    return "\n".join(["[Desktop Entry]", *(line.replace("\n", "\\n") for line in lines), ""])


def write_launcher(root: Path, platform: str = sys.platform) -> Path:
    settings = {name: os.environ[name] for name in _LIBRARY_PATHS if name in os.environ}
    suffix, text = {
        "win32": (".bat", _windows(settings)),
        "darwin": (".command", _mac(settings)),
    }.get(platform, (".desktop", _desktop_entry(root)))
    write_file(path := root / f"{_NAME}{suffix}", os.fsencode(text))
    path.chmod(0o755)
    return path
