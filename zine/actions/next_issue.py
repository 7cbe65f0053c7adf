"""Starts the next issue's folder from the last one."""

import re
import shutil
from datetime import date

from dateutil.relativedelta import relativedelta

from zine.actions.carried_over import Carried
from zine.source.folder import Folder, issue_numbers
from zine.source.losses import lost_games, lost_issues, refuse
from zine.source.mistakes import Findings, Mistake, Refusal
from zine.source.splice import dump
from zine.source.writing import write_file

USUAL_WEEKS = 5

_COUNTS_AS = "counts as: 1       # Make it 2 to charge for two issues.\n"
_COUNTS = "one two three four five six seven eight nine ten eleven twelve"
_NAMED = {
    "weekly": "1 week",
    "fortnightly": "2 weeks",
    "monthly": "1 month",
    "quarterly": "3 months",
}


def interval(frequency: str) -> relativedelta | None:
    """From words like `Every five weeks`, `6-weekly` or `monthly`. `Bimonthly` has two meanings."""
    text = frequency.lower().replace("every other", "2").replace("fortnight", "fortnightly")
    for number, word in enumerate(_COUNTS.split(), 1):
        text = re.sub(rf"\b{word}\b", str(number), text)
    named = next(
        (_NAMED[word] for word in re.findall(r"(?<![\w-])[a-z]+?ly", text) if word in _NAMED), ""
    )
    found = re.search(r"\b(\d\d?|every)[ -](day|week|month)", f"{text} {named}")
    if not found or re.search(r"\b(twice|bi|semi|times)\b", text):
        return None
    count = int(found[1]) if found[1].isdigit() else 1
    days = {"day": 1, "week": 7}.get(found[2], 0)
    return relativedelta(days=count * days, months=0 if days else count)


def new_issue(folder: Folder, today: date, double: bool, findings: Findings) -> str:
    """Returns the new folder's name. Call it under the lock."""
    refuse(lost_issues(folder) or lost_games(folder))
    names = folder.issue_names()
    if names and not folder.is_published(names[-1]):
        raise Refusal.of(f"Issue {names[-1]} is not published yet. Run `zine publish` first.")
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
    numbers = [str(number), str(number + 1)][: 1 + double]
    carried = Carried(folder, names[-1] if names else None)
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
    for name, content in carried.files.items():
        write_file(draft / name, content)
    write_file(draft / "issue.yaml", dump(issue) + _COUNTS_AS * double + dump(carried.keys))
    draft.rename(path)
    return path.name
