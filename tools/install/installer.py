"""Installs zine in the new environment that runs this, proves it, and only then switches to it.

The installation's folder holds:

    versions/NAME/   an environment: this one, and the one before, in which a desk may be open
    current.txt      the NAME in use. Replacing it is the one commit point
    bin/, icons      what starts and removes the program, at paths that no upgrade changes
    downloads/       micromamba
"""

import os
import platform
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import posix_launchers
import windows_launchers

HERE = Path(__file__).resolve().parent
LAUNCHERS = windows_launchers if sys.platform == "win32" else posix_launchers
PIP = ("-m", "pip", "install", "--no-deps", "--no-warn-script-location", "--no-cache-dir")
STEPS = {
    "Fetching zine's libraries": (
        *(*PIP, "--require-hashes", "--only-binary", ":all:"),
        *("-r", str(HERE / "requirements.txt")),
    ),
    "Installing zine": (*PIP, "--no-build-isolation", str(HERE.parents[1])),
    "Setting a trial page": ("-m", "zine", "doctor"),
}
# Whatever the editor has set for pip, it is to install into this environment.
OWN_PIP = {"PIP_USER": "0", "PIP_REQUIRE_VIRTUALENV": "0", "PIP_DISABLE_PIP_VERSION_CHECK": "1"}


def check_system() -> None:
    """Else pip would say only that it finds no pikepdf."""
    name, version, least = "glibc", platform.libc_ver()[1], (2, 28)
    if sys.platform == "darwin":
        least = (14, 0) if platform.machine() == "arm64" else (13, 0)
        name, version = "macOS", platform.mac_ver()[0]
    if version and tuple(map(int, version.split(".")[:2])) < least:
        raise OSError(f"zine needs {name} {least[0]}.{least[1]} or later, and this is {version}.")


def run_steps(log: Path) -> None:
    with log.open("wb") as output, tempfile.TemporaryDirectory() as empty:
        for words, arguments in STEPS.items():
            print(f"{words}.", flush=True)
            done = subprocess.run(
                [sys.executable, "-I", *arguments],
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=subprocess.STDOUT,
                cwd=empty,
                env=os.environ | OWN_PIP,
            )
            if done.returncode:
                last = log.read_text("utf-8", "replace").splitlines()[-8:]
                raise OSError("\n".join([f"{words} failed:", *last, f"There is more in {log}."]))


def remove_all_versions_but(*kept: Path) -> None:
    for version in kept[0].parent.iterdir():
        if version not in kept:
            shutil.rmtree(version, ignore_errors=True)


def install(new: Path) -> list[str]:
    """What to tell the editor."""
    home = new.parents[1]
    pointer = home / "current.txt"
    old = new.with_name(pointer.read_text("ascii").strip()) if pointer.is_file() else new
    remove_all_versions_but(new, old)
    shutil.rmtree(home / "downloads" / "pkgs", ignore_errors=True)
    run_steps(home / "install.log")
    LAUNCHERS.write_scripts(home)
    with (draft := home / "current.new").open("w", encoding="ascii") as file:
        print(new.name, file=file)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(pointer)
    said = [
        "zine is installed." if old == new else "zine is upgraded. Close any desk that is open."
    ]
    try:
        return said + LAUNCHERS.add_icons(home)
    except OSError as error:
        return [*said, f"Its icon could not be made: {error}", f"Start it from {home / 'bin'}."]


if __name__ == "__main__":
    try:
        check_system()
        print("", *install(Path(sys.prefix)), sep="\n")
    except OSError as error:
        sys.exit(f"\n{error}\nNothing that you had has been changed. Run this again when you can.")
    except KeyboardInterrupt:
        sys.exit("\nStopped. Run this again when you can.")
