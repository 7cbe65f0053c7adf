"""Parts a letter's own words from the older mail quoted in it, and from words struck out."""

import re

_QUOTED = re.compile(r"[ \t]*[>|]")
_ATTRIBUTION = re.compile(r"\b(?:wrote|writes|said|schrieb|a écrit) ?:\s*$", re.I)
# Below these, some mail programs quote without marking the lines.
_OLD_MAIL = re.compile(r"[\s>_-]*(?:original message|previous message|reply message)[\s_-]*$", re.I)
_HEADER = re.compile(r"\*?(sent|date|to|subject)\*?:", re.I)
_STRUCK = re.compile(r"(?<!~)~~([^~\s](?:[^~\n]{0,200}[^~\s])?)~~(?!~)")


def without_struck(text: str) -> tuple[str, list[str]]:
    return _STRUCK.sub(";", text), [" ".join(each.split()) for each in _STRUCK.findall(text)]


def own_words(text: str) -> tuple[str, str]:
    """The writer's text and the quoted text. A letter quoted from top to bottom is its own."""
    lines = text.split("\n")
    if all(_QUOTED.match(line) for line in lines if line.strip()):
        depth = min((_depth(line) for line in lines if line.strip(" \t>|")), default=0)
        lines = [re.sub(rf"^(?:[ \t]*[>|]){{0,{depth}}}", "", line) for line in lines]
    own: list[str] = []
    quoted: list[str] = []
    for index, line in enumerate(lines):
        attribution = len(line) < 200 and _ATTRIBUTION.search(line)
        if _starts_old_mail(lines, index, own) or (attribution and _unmarked_quote(lines, index)):
            quoted += lines[index:]
            break
        is_quoted = _QUOTED.match(line) or (attribution and re.search(r"\d|@", line))
        quoted.append(line if is_quoted else "")
        own.append("" if is_quoted else line)
    return "\n".join(own), "\n".join(quoted).strip()


def _depth(line: str) -> int:
    marks = line[: len(line) - len(line.lstrip(" \t>|"))]
    return len("".join(marks.split()))


def _starts_old_mail(lines: list[str], index: int, own: list[str]) -> bool:
    line = lines[index]
    if len(line) < 80 and _OLD_MAIL.match(line):
        return True
    if not re.match(r"\*?from\*?:", line, re.I):
        return False
    # Headers at the very top, or after "Forwarded message", are this letter's own.
    before = [each for each in own[-4:] if each.strip()]
    opens = not before or "forward" in before[-1].lower() or all(":" in each for each in before)
    return not opens and any(map(_HEADER.match, lines[index + 1 : index + 3]))


def _unmarked_quote(lines: list[str], index: int) -> bool:
    following = [line for line in lines[index + 1 : index + 4] if line.strip()]
    dated = re.match(r"\s*On .*\d", lines[index])
    return bool(dated and following and not _QUOTED.match(following[0]))
