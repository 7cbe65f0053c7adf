"""The work of `zine status`, `build` and `copies`, which run without Typer when they can."""

from collections.abc import Sequence
from datetime import date

from zine.actions.outcome import Done
from zine.cli.console import findings, progress, say, show, zine
from zine.source.filenames import find_root
from zine.source.mistakes import Refusal


def show_status() -> None:
    from zine.actions.status import status_lines

    say(status_lines(zine(), date.today(), findings()))
    findings().settle()


def build_issue(issue: str | None = None, only: str | None = None, screen: bool = False) -> None:
    if only and screen:
        raise Refusal.of("The screen edition is of the whole issue. Leave out --only or --screen.")
    with progress():
        if only:
            from zine.actions.proof import proof_section

            outputs = [proof_section(find_root(), issue, only, findings(), parallel=True)]
        else:
            from zine.actions.rebuild import rebuild

            outputs = rebuild(find_root(), issue, findings(), parallel=True, screen=screen)
    show(Done(files=outputs))


def address_copies(
    issue: str | None = None,
    booklet: bool = False,
    readers: Sequence[str] = (),
    regions: Sequence[str] = (),
) -> None:
    from zine.actions.print_run import make_addressed_copies
    from zine.mailing.sorting import Selection

    show(make_addressed_copies(zine(), issue, booklet, Selection(readers, regions), findings()))
