"""Checks that no editor needs a compiler, and writes the installer's pinned requirements.

`make wheels` runs it. It asks the package index, so the tests do not.
"""

import os
import subprocess
import sys
import tomllib
from collections import defaultdict
from pathlib import Path
from typing import Any, NamedTuple

from uv import find_uv_bin

ROOT = Path(__file__).resolve().parent.parent
PYTHONS = ("3.11", "3.12", "3.13", "3.14", "3.15")
INSTALLERS_PYTHON = "3.14"


class System(NamedTuple):
    uv_name: str
    sys_platform: str
    machine: str
    oldest_macos: str = ""


SYSTEMS = (
    System("x86_64-pc-windows-msvc", "win32", "AMD64"),
    System("aarch64-apple-darwin", "darwin", "arm64", "14.0"),
    System("x86_64-apple-darwin", "darwin", "x86_64", "13.0"),
    System("x86_64-manylinux_2_28", "linux", "x86_64"),
    System("aarch64-manylinux_2_28", "linux", "aarch64"),
)
# pikepdf's only Intel wheels that Python 3.15 can load need macOS 15.
NEWER_MACOS = {("x86_64-apple-darwin", "3.15"): "15.0"}


def resolve(system: System, python: str, *options: str) -> list[dict[str, Any]]:
    """The packages that installing zine from source needs, each with its wheels for `system`."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    wanted = project["project"]["dependencies"] + project["build-system"]["requires"]
    macos = NEWER_MACOS.get((system.uv_name, python), system.oldest_macos)
    command = [find_uv_bin(), "pip", "compile", "-", "--quiet", "--format=pylock.toml"]
    command += [f"--python-platform={system.uv_name}", f"--python-version={python}"]
    done = subprocess.run(
        [*command, "--only-binary=:all:", *options],
        input="\n".join(wanted),
        stdout=subprocess.PIPE,
        encoding="utf-8",
        env=os.environ | {"MACOSX_DEPLOYMENT_TARGET": macos},
    )
    if done.returncode:
        sys.exit(f"Wheels are missing for Python {python} on {system.uv_name}.")
    return tomllib.loads(done.stdout)["packages"]


def marker(systems: set[System]) -> str:
    """What follows a requirement that holds on these systems alone."""
    if systems == set(SYSTEMS):
        return ""
    terms = []
    for system in sorted(systems):
        term = f'sys_platform == "{system.sys_platform}"'
        if any(other.sys_platform == system.sys_platform for other in set(SYSTEMS) - systems):
            term += f' and platform_machine == "{system.machine}"'
        terms.append(term)
    return " ; " + " or ".join(dict.fromkeys(terms))


def installers_requirements() -> str:
    systems: dict[tuple[str, str], set[System]] = defaultdict(set)
    hashes: dict[tuple[str, str], set[str]] = defaultdict(set)
    for system in SYSTEMS:
        for package in resolve(system, INSTALLERS_PYTHON, "--constraints=requirements.txt"):
            pin = package["name"], package["version"]
            systems[pin].add(system)
            hashes[pin] |= {wheel["hashes"]["sha256"] for wheel in package["wheels"]}
    lines = [f"# What the installer puts in Python {INSTALLERS_PYTHON}. 'make wheels' writes this."]
    for pin in sorted(systems):
        options = [f"--hash=sha256:{each}" for each in sorted(hashes[pin])]
        gap = " \\\n    " if options[1:] else " "
        lines.append(gap.join(["==".join(pin) + marker(systems[pin]), *options]))
    return "\n".join(lines) + "\n"


def main() -> None:
    os.chdir(ROOT)
    pins = installers_requirements()
    Path("tools/install/requirements.txt").write_text(pins, encoding="utf-8", newline="\n")
    for system in SYSTEMS:
        for python in PYTHONS:
            resolve(system, python)
        print(f"{system.uv_name}: wheels for Python {PYTHONS[0]} to {PYTHONS[-1]}")


if __name__ == "__main__":
    main()
