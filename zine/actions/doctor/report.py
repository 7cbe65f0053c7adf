"""A report on the computer and the zine, which is safe to paste to a stranger.

It is made of our own words, counts, versions and the names of kinds. No text from a zine's files,
no path, and no message that could quote either goes into it.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from zine.actions.doctor import computer, trial, zine_health
from zine.actions.doctor.lines import Line, failure_words
from zine.source.filenames import yaml_file
from zine.source.mistakes import Refusal
from zine.source.zine_folders import zine_around
from zine.typeset.worker import Worker

Section = Callable[[], Iterable[Line]]

_STOPPED = "The program crashed or ran out of memory here."


class Report(NamedTuple):
    text: str
    sets_pages: bool


def zine_in_reach() -> Path | None:
    """The one around the current folder, even if its `zine.yaml` was saved under a wrong name."""
    with suppress(OSError):
        if root := zine_around(here := Path.cwd()):
            return root
        try:
            yaml_file(here / "zine.yaml")
        except Refusal:
            return here
    return None


def _as_far_as_it_goes(section: Section) -> list[Line]:
    lines = []
    try:
        for line in section():
            lines.append(line)
    except Exception as error:
        lines.append(Line("Failed", failure_words(error), computer.reinstall_advice()))
    return lines


def _in_worker(worker: Worker, section: Section) -> list[Line]:
    """A library that crashes then takes only its own section with it."""
    try:
        return worker.call(partial(_as_far_as_it_goes, section))
    except Refusal:
        return [Line("Failed", _STOPPED, computer.reinstall_advice())]


def _sections(root: Path | None) -> Iterator[tuple[str, list[Line]]]:
    yield "This computer", _as_far_as_it_goes(computer.describe)
    try:
        with closing(Worker()) as worker:
            yield "Typesetting", _in_worker(worker, trial.set_trial_page)
            yield "E-mail", _in_worker(worker, computer.describe_keyring)
            yield "The zine", _in_worker(worker, partial(zine_health.describe, root))
    except OSError as error:
        advice = "Check that the disk has room, and that a virus scanner is not blocking Python."
        yield "A second process", [Line("Failed", failure_words(error), advice)]


def examine(root: Path | None) -> Report:
    sections = dict(_sections(root))
    sets_pages = trial.PASSED in sections.get("Typesetting", [])
    text = [f"This computer {'can' if sets_pages else 'CANNOT'} set a zine's pages."]
    for heading, lines in sections.items():
        text += ["", heading, *(f"  {line.subject}: {line.words}" for line in lines)]
    every_line = (line for lines in sections.values() for line in lines)
    if advice := dict.fromkeys(line.advice for line in every_line if line.advice):
        text += ["", "What to do", *("  - " + each.replace("\n", "\n    ") for each in advice)]
    return Report("\n".join(text), sets_pages)
