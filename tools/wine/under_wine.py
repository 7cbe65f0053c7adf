"""A pytest plug-in. A test that fails for want of what Wine lacks is skipped, with that reason."""

import os
import sys
import tempfile
from pathlib import Path
from types import ModuleType

import pytest

# tests/dovecot.py imports them, though there is no Dovecot here to run.
for name in ("grp", "pwd"):
    sys.modules[name] = ModuleType(name)

# By the words of the failure.
LACKING = {
    "needs the Pango library": "Pango for Windows could not be had",
    "[WinError 2] File not found": "It runs a program, such as pdftotext, that is not here",
    "module 'os' has no attribute 'fork'": "Windows cannot fork",
    "module 'os' has no attribute 'mkfifo'": "Windows has no named pipes among its files",
}


def pytest_configure():
    (place := Path(tempfile.gettempdir(), "Żółć & 100% #1")).mkdir(exist_ok=True)
    os.environ["PYTEST_DEBUG_TEMPROOT"] = str(place)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    report = yield
    if report.failed:
        reason = next(
            (why for words, why in LACKING.items() if words in str(call.excinfo.value)), ""
        )
        if reason:
            report.outcome, report.longrepr = "skipped", (str(item.path), 0, reason)
    return report
