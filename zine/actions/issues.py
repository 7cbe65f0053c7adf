"""The issue in hand, and starting the next with what the last one passes on to it."""

import re
import shutil
from datetime import date

from dateutil.relativedelta import relativedelta

from zine.actions.carried_over import NextContents
from zine.actions.next_issue import interval
from zine.actions.outcome import Done
from zine.source.folder import Folder, issue_numbers
from zine.source.losses import refuse_lost_games, refuse_lost_issues
from zine.source.mistakes import Findings, Mistake, Refusal
from zine.source.remedies import Act, Remedy
from zine.source.splice import dump
from zine.source.writing import write_file

USUAL_WEEKS = 5

_COUNTS_AS = "counts as: 1       # Make it 2 to charge for two issues.\n"


def issue_in_hand(folder: Folder) -> str:
    """The next to be published, or else the last that was."""
    names = folder.issue_names()
    return next((name for name in names if not folder.is_published(name)), "".join(names[-1:]))


def start_issue(folder: Folder, double: bool, findings: Findings) -> Done:
    with folder.locked():
        name = _write_next_issue(folder, double, findings)
    return Done(f"Started issue {name}, in issues/{name}. Check its dates and contents.", name=name)


def _write_next_issue(folder: Folder, double: bool, findings: Findings) -> str:
    refuse_lost_issues(folder)
    refuse_lost_games(folder)
    names, today = folder.issue_names(), date.today()
    if names and not folder.is_published(names[-1]):
        raise Refusal.of(f"Issue {names[-1]} is not published yet.", remedies=[Remedy(Act.PUBLISH)])
    step = interval(folder.settings.frequency)
    if step is None:
        message = (
            f"The dates assume {USUAL_WEEKS} weeks. Write a `frequency` like 'Every six weeks'."
        )
        findings.warn(folder.settings_file.mistake(("frequency",), message))
    step = step or relativedelta(weeks=USUAL_WEEKS)

    number, day, deadline = 1, today, today + step
    if names:
        last = folder.record(names[-1])
        # A zine that was already running may have typed its own number into issues/1.
        number = 1 + max(map(int, re.findall(r"\d+", names[-1]) + issue_numbers(last.number)))
        day = last.date + step
        deadline = (last.deadline or day) + step
    if deadline < today:
        findings.warn(Mistake("The new issue's dates are already past. Change them in issue.yaml."))
    numbers = [str(number), str(number + 1)] if double else [str(number)]
    contents = NextContents(folder, names[-1] if names else None)
    path = folder.issue_folder("-".join(numbers))
    issue = {
        "format": 1,
        "number": " & ".join(numbers) if double else number,
        "date": day,
        "deadline": deadline,
    }
    # Made beside its place and then renamed, so that a failure leaves no half of an issue.
    draft = path.with_name(".new")
    shutil.rmtree(draft, ignore_errors=True)
    for name, content in contents.files.items():
        write_file(draft / name, content)
    counts_as = _COUNTS_AS if double else ""
    write_file(draft / "issue.yaml", dump(issue) + counts_as + dump(contents.keys))
    draft.rename(path)
    return path.name
