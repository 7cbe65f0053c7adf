"""A file in the zine's folder that opens the desk when it is double-clicked."""

import os
import shlex
import sys
from pathlib import Path
from typing import NamedTuple

from zine.desk.desktop_entry import exec_argument, group_text
from zine.source.installation import launcher
from zine.source.writing import write_file

_NAME = "Open the desk"
# Where Pango is, if the editor had to say.
_LIBRARY_PATHS = ("DYLD_FALLBACK_LIBRARY_PATH", "WEASYPRINT_DLL_DIRECTORIES")


class _Command(NamedTuple):
    program: str
    arguments: str
    settings: dict[str, str]


def _command() -> _Command:
    if installed := launcher():
        # It sets all that is needed. Any other path of the installation's ends with an upgrade.
        return _Command(installed, "serve", {})
    settings = {name: os.environ[name] for name in _LIBRARY_PATHS if name in os.environ}
    # -P keeps a folder called `zine` beside the launcher from being taken for the program.
    return _Command(sys.executable, "-P -m zine serve", settings)


def _windows(program: str, arguments: str, settings: dict[str, str]) -> str:
    lines = [f'set "{name}={value}"' for name, value in settings.items()]
    run = f'"{program}" {arguments}'
    if program.lower().endswith((".bat", ".cmd")):
        # A script returns only from `call`, which expands its line twice, and so a % in the path.
        lines.append(f'set "ZINE_LAUNCHER={program}"')
        run = f'call "%ZINE_LAUNCHER%" {arguments}'
    lines = [line.replace("%", "%%") for line in (*lines, run)]
    # The editor's name may have letters that a batch file cannot be trusted with.
    if local := os.environ.get("LOCALAPPDATA", "").replace("%", "%%"):
        lines = [line.replace(f"{local}\\", "%LOCALAPPDATA%\\") for line in lines]
    opening = ["@echo off", "chcp 65001 >nul", 'pushd "%~dp0"']
    return "\r\n".join([*opening, *lines, "if errorlevel 1 pause", ""])


def _mac(program: str, arguments: str, settings: dict[str, str]) -> str:
    lines = [f"export {name}={shlex.quote(value)}" for name, value in settings.items()]
    run = f"exec {shlex.quote(program)} {arguments}"
    return "\n".join(["#!/bin/sh", 'cd "$(dirname "$0")" || exit', *lines, run, ""])


def _desktop_entry(root: Path, program: str, arguments: str) -> str:
    keys = {
        "Type": "Application",
        "Name": _NAME,
        "Path": str(root),
        "Exec": f"{exec_argument(program)} {arguments}",
        "Icon": "accessories-text-editor",
        "Terminal": "true",
    }
    return group_text("Desktop Entry", keys)


def write_launcher(root: Path, platform: str = sys.platform) -> Path:
    command = _command()
    suffix, text = {
        "win32": (".bat", _windows(*command)),
        "darwin": (".command", _mac(*command)),
    }.get(platform, (".desktop", _desktop_entry(root, command.program, command.arguments)))
    write_file(path := root / f"{_NAME}{suffix}", os.fsencode(text))
    path.chmod(0o755)
    return path
