"""The date in a forwarded or pasted header, which is in the mail program's language."""

import re
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo

# How the months begin in English, German, French, Spanish, Italian, Portuguese, Dutch, the
# Scandinavian languages, Polish and Russian.
_MONTHS = (
    "jan|jän|ene|gen|sty|янв",
    "feb|fév|fev|lut|фев",
    "mar|mär|mrz|maa|mrt|мар",
    "apr|avr|abr|kwi|апр",
    "may|mai|mei|maj|mag|ма[яй]",
    "jun|juin|giu|cze|июн",
    "jul|juil|lug|lip|июл",
    "aug|aoû|ago|sie|авг",
    "sep|set|wrz|сен",
    "oct|okt|ott|out|paź|окт",
    "nov|lis|ноя",
    "dec|dez|déc|dic|des|gru|дек",
)
# Finnish and Czech months that begin as other months do in those languages.
_OTHER_MONTHS = re.compile(r"marras|listopadu")
_HOURS_EAST = {
    "ut": 0,
    "utc": 0,
    "gmt": 0,
    "wet": 0,
    "bst": 1,
    "west": 1,
    "cet": 1,
    "mez": 1,
    "cest": 2,
    "mesz": 2,
    "eet": 2,
    "eest": 3,
    "msk": 3,
    "jst": 9,
    "aest": 10,
    "aedt": 11,
    "nzst": 12,
    "nzdt": 13,
    "est": -5,
    "edt": -4,
    "cst": -6,
    "cdt": -5,
    "mst": -7,
    "mdt": -6,
    "pst": -8,
    "pdt": -7,
}
_OFFSET = re.compile(r"(?:gmt|utc|(?<=\s)|(?<=:\d\d))([+−-])(\d\d?):?(\d\d)?(?![\d/.-])")
_CLOCK = re.compile(r"(?<![\d.:])(\d\d?)[:：.h](\d\d)(?::(\d\d))?(?!\d|\.\d)")
_AFTERNOON = re.compile(r"(?<![a-z])p\.? ?m\b|午後|下午|晚上")
_MORNING = re.compile(r"(?<=\d)\s?a\.? ?m\b|午前|上午")
_LONGEST = 100


def written_date(text: str, zone: tzinfo | None) -> datetime | None:
    """None unless it has one reading. A day with no hour is its first minute."""
    text = " ".join(text[:_LONGEST].lower().split())
    try:
        clock = _CLOCK.search(text)
        hour = time()
        if clock:
            hour = _hour(clock, text)
            zone = _zone(text[clock.end() - 3 :]) or zone
            text = f"{text[: clock.start()]} {_OFFSET.sub('', text[clock.end() :])}"
        day = _day(text)
        if day is None or not 1980 < day.year < 2200:
            return None
        moment = datetime.combine(day, hour, zone)
    except ValueError:
        return None
    return moment if zone else moment.astimezone()


def _hour(clock: re.Match[str], text: str) -> time:
    hour = int(clock[1])
    if _AFTERNOON.search(text):
        hour = hour % 12 + 12
    elif _MORNING.search(text):
        hour %= 12
    return time(hour, int(clock[2]), int(clock[3] or 0))


def _zone(text: str) -> tzinfo | None:
    if found := _OFFSET.search(text):
        offset = timedelta(hours=int(found[2]), minutes=int(found[3] or 0))
        return timezone(offset if found[1] == "+" else -offset)
    for word in re.findall(r"[a-z]+", text):
        if word in _HOURS_EAST:
            return timezone(timedelta(hours=_HOURS_EAST[word]))
    return UTC if re.match(r":\d\dz\b", text) else None


def _day(text: str) -> date | None:
    if found := re.search(r"(\d{4}) ?[-/.年년] ?(\d\d?) ?[-/.月월] ?(\d\d?)", text):
        return date(int(found[1]), int(found[2]), int(found[3]))
    if found := re.search(r"(?<!\d)(\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d)(?!\d)", text):
        first, second, year = int(found[1]), int(found[3]), int(found[4])
        year += 2000 if year < 100 else 0
        # No one who writes dots puts the month first.
        if found[2] == "." or first > 12 or first == second:
            return date(year, second, first)
        return date(year, first, second) if second > 12 else None
    years = re.findall(r"(?<!\d)\d{4}(?!\d)", text)
    days = re.findall(r"(?<!\d)\d\d?(?!\d)", text)
    months = [
        number
        for word in re.findall(r"[^\W\d]+", text.partition("(")[0])
        for number, beginnings in enumerate(_MONTHS, 1)
        if re.match(beginnings, word) and not _OTHER_MONTHS.match(word)
    ]
    if len(years) != 1 or len(days) != 1 or not months:
        return None
    # The last, since `mar.` is also Tuesday in French, Spanish and Italian.
    return date(int(years[0]), months[-1], int(days[0]))
