"""The versions of everything, and the keyring."""

import locale
import platform
import sys
import sysconfig
from collections.abc import Iterator
from importlib import metadata

from zine.actions.doctor.lines import Line
from zine.mailing.mail.credentials import has_keyring
from zine.source.installation import launcher

_LIBRARIES = {
    "For type": ("weasyprint", "pyphen", "fonttools", "uharfbuzz"),
    "For PDF": ("pydyf", "pikepdf", "pypdfium2"),
    "For files": ("PyYAML", "pydantic", "lxml", "pillow", "resvg-py"),
    "For the desk": ("Flask", "waitress", "watchfiles", "keyring"),
}


def reinstall_advice() -> str:
    again = "Run the installer again" if launcher() else "Install the program again"
    return f"{again}, which touches no zine. If that does not help, send this report to a helper."


def _version(distribution: str) -> str:
    try:
        return metadata.version(distribution)
    except metadata.PackageNotFoundError:
        return "missing"


def _system() -> str:
    """Not a Linux kernel's release, which may bear the name of whoever built it."""
    if sys.platform == "win32":
        return f"Windows {platform.release()} ({platform.version()})"
    if sys.platform == "darwin":
        return f"macOS {platform.mac_ver()[0]}"
    try:
        name = platform.freedesktop_os_release()["PRETTY_NAME"]
    except OSError:
        name = platform.system()
    return f"{name}, {' '.join(platform.libc_ver())}".strip(", ")


def describe() -> Iterator[Line]:
    yield Line("zine", _version("postal-zine") + (", from the installer" if launcher() else ""))
    yield Line("Python", f"{platform.python_version()} for {sysconfig.get_platform()}")
    yield Line("System", f"{_system()}, {platform.machine()}")
    yield Line("Encodings", f"{locale.getencoding()}; {sys.getfilesystemencoding()} for file names")
    for purpose, names in _LIBRARIES.items():
        yield Line(purpose, ", ".join(f"{name} {_version(name)}" for name in names))


def describe_keyring() -> Iterator[Line]:
    import keyring

    if has_keyring():
        yield Line("Keyring", f"found ({type(keyring.get_keyring()).__module__})")
    else:
        yield Line("Keyring", "none, so the desk keeps an e-mail password only until it closes")
