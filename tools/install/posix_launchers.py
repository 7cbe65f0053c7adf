"""What starts and removes the program on Linux and macOS."""

import os
import plistlib
import shutil
import subprocess
import sys
from pathlib import Path
from shlex import join, quote

from icon import save_icon

# Only these are removed, in case the editor has put anything beside them.
OURS = ("versions", "downloads", "bin", "current.txt", "current.new", "install.log", "zine.png")
DESK, REMOVE = "Open zine.command", "Remove zine.command"


def _write_script(path: Path, *lines: str) -> None:
    """By a rename, since a shell reads a script as it runs it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}")
    draft.write_bytes(os.fsencode("\n".join(["#!/bin/sh", *lines, ""])))
    draft.chmod(0o755)
    draft.replace(path)


def _command() -> Path:
    return Path.home() / ".local" / "bin" / "zine"


def _icons() -> list[Path]:
    if sys.platform == "darwin":
        return [Path.home() / "Applications" / "zine.app"]
    data = Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share")
    return [data / "applications" / "postal-zine.desktop"]


def write_scripts(home: Path) -> None:
    zine, folder, command = (quote(str(each)) for each in (home / "bin/zine", home, _command()))
    _write_script(
        home / "bin" / "zine",
        f"export ZINE_LAUNCHER={zine} ZINE_INSTALLED={folder}",
        "unset PYTHONHOME PYTHONPATH",
        'version=$ZINE_INSTALLED/versions/$(cat "$ZINE_INSTALLED/current.txt")',
        'exec "$version/bin/python" -s -P -m zine "$@"',
    )
    _write_script(
        home / "bin" / DESK,
        f"cd && {zine} serve --choose && exit",
        'printf "Press Return to close this window." && read -r _',
    )
    _write_script(
        home / "bin" / REMOVE,
        'printf "Remove the program? Your zines will stay where they are. Type yes: "',
        'read -r answer && [ "$answer" = yes ] || exit 1',
        f'[ "$(readlink {command})" != {zine} ] || rm {command}',
        join(["rm", "-rf", *map(str, _icons()), *(str(home / name) for name in OURS)]),
        f"rmdir {folder} 2>/dev/null",
        'echo "zine is removed."',
    )


def _add_menu_entry(home: Path, entry: Path) -> None:
    # It was installed after this process began.
    from zine.desk.desktop_entry import exec_argument, group_text

    desk, remove = (f"sh {exec_argument(str(home / 'bin' / name))}" for name in (DESK, REMOVE))
    keys = {
        "Type": "Application",
        "Name": "zine",
        "Comment": "Run a postal games zine",
        "Exec": desk,
        "Icon": str(save_icon(home / "zine.png")),
        "Terminal": "true",
        "Categories": "Office;",
        "Actions": "remove;",
    }
    removal = group_text("Desktop Action remove", {"Name": "Remove zine", "Exec": remove})
    entry.parent.mkdir(parents=True, exist_ok=True)
    entry.write_bytes(os.fsencode(f"{group_text('Desktop Entry', keys)}\n{removal}"))
    if refresh := shutil.which("update-desktop-database"):
        subprocess.run([refresh, entry.parent], capture_output=True)


def _add_application(home: Path, bundle: Path) -> None:
    contents = bundle / "Contents"
    desk = quote(str(home / "bin" / DESK))
    _write_script(contents / "MacOS" / "zine", f"exec open -a Terminal {desk}")
    save_icon(contents / "Resources" / "zine.icns")
    facts = {"Name": "zine", "Executable": "zine", "IconFile": "zine", "PackageType": "APPL"}
    keys = {f"CFBundle{key}": value for key, value in facts.items()}
    # Else a Mac would take a script for an Intel program, and ask to install Rosetta.
    chips = {"LSArchitecturePriority": ["arm64", "x86_64"]}
    (contents / "Info.plist").write_bytes(plistlib.dumps(keys | chips))


def add_icons(home: Path) -> list[str]:
    (icon,), command, zine = _icons(), _command(), home / "bin" / "zine"
    if sys.platform == "darwin":
        _add_application(home, icon)
        said = ["Open zine from Launchpad, or from Applications in your home folder."]
    else:
        _add_menu_entry(home, icon)
        said = ["Open zine from your menu of applications."]
    if not os.path.lexists(command):
        command.parent.mkdir(parents=True, exist_ok=True)
        command.symlink_to(zine)
    found = shutil.which("zine")
    words = "zine" if found and Path(found).samefile(zine) else quote(str(zine))
    return [*said, f"In a terminal, the command is: {words}"]
