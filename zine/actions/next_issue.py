"""Starts the next issue's folder from the last one."""

import re

from dateutil.relativedelta import relativedelta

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
