"""The declared and the pinned requirements agree with the source and with each other."""

import re
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
DECLARED = PROJECT["project"]["dependencies"]


def by_name(lines, **system):
    """Those of the requirements that hold on this system."""
    held = [
        each for each in map(Requirement, lines) if not each.marker or each.marker.evaluate(system)
    ]
    named = {canonicalize_name(each.name): each.specifier for each in held}
    assert len(named) == len(held)
    return named


def lines_of(name):
    text = (ROOT / name).read_text(encoding="utf-8").replace("\\\n", "")
    return [line for line in text.splitlines() if not line.startswith("#")]


@pytest.mark.parametrize(
    "system", ["win32 AMD64", "darwin arm64", "darwin x86_64", "linux x86_64", "linux aarch64"]
)
def test_the_installer_pins_what_is_declared_at_the_tested_versions(system):
    platform, machine = system.split()
    markers = {"sys_platform": platform, "platform_machine": machine, "python_version": "3.14"}
    hashed = [
        re.fullmatch(r"(.+?)( +--hash=sha256:[0-9a-f]{64})+", line)
        for line in lines_of("tools/install/requirements.txt")
    ]
    assert all(hashed)
    pins = by_name([each[1] for each in hashed], **markers)

    assert pins.items() <= by_name(lines_of("requirements.txt"), **markers).items(), "make wheels"
    for name, allowed in by_name(DECLARED + PROJECT["build-system"]["requires"], **markers).items():
        assert name in pins, "make wheels"
        [pin] = pins[name]
        assert pin.operator == "==" and pin.version in allowed, name


def test_what_is_declared_is_what_the_source_imports():
    # Their owners import these for us: openpyxl, to guard its XML; zoneinfo, on Windows;
    # and WeasyPrint, through which we call the last two.
    indirect = {"defusedxml", "tzdata", "pydyf", "pyphen"}
    statement = re.compile(r"^ *(?:from (\w+)[\w.]* import |import (\w+)[\w.]*(?: as \w+)?$)", re.M)
    modules = {
        first or second
        for path in (ROOT / "zine").rglob("*.py")
        for first, second in statement.findall(path.read_text(encoding="utf-8"))
    }
    owners = packages_distributions()
    declared = {canonicalize_name(Requirement(each).name) for each in DECLARED}
    imported = set()
    for module in modules - sys.stdlib_module_names - {"zine"}:
        names = {canonicalize_name(name) for name in owners[module]} & declared
        assert names, f"Declare {owners[module]} in pyproject.toml."
        imported |= names
    assert declared - imported == indirect
