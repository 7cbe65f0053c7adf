"""The computer's own Chromium, driven by Playwright."""

import os
import shutil
from contextlib import contextmanager

import pytest

# The same places as .ci/system-libraries.
PROGRAMS = (
    os.environ.get("CHROMIUM") or "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)
# Without these it calls its makers at every start.
QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@contextmanager
def launched():
    from playwright.sync_api import sync_playwright

    program = next(filter(None, map(shutil.which, PROGRAMS)), None)
    assert program, "There is no Chromium. Run `sh .ci/system-libraries --tests`, or set CHROMIUM."
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=program, args=QUIET) as browser,
    ):
        yield browser


@pytest.fixture(scope="session")
def chromium():
    with launched() as browser:
        yield browser


@pytest.fixture
def browser(chromium):
    """Chromium stays open for the next test, but none of its pages does."""
    yield chromium
    for context in chromium.contexts:
        context.close()
