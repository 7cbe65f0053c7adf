"""Finds the press in a player's letter, and where it ends."""

import re
from typing import NamedTuple

from zine.play.files import BLACK, GREY, WHITE

_HEADING = re.compile(
    r"""\W{0,8}
    (?: (?P<head> [^:\n]{0,50}? \b(?:press|print|run\ this|under\ my\ own\ name)\b [^:\n]{0,90} ) :
      | (?P<alone> (?:\w+\ )? press (?:\ releases?)? \ ? (?:\(\w+\))? ) \W{0,8}$ )""",
    re.I | re.X,
)
_MID_LINE = re.compile(r"(?<=[.!;]) (?=(?:\w+ )?press(?::| if\b))", re.I)
# In `A Par-Bur, grey press:` the heading begins after the order.
_BEFORE_HEADING = re.compile(r"([^:]*)(?:[.,;!]| and) [^:]*\b(?:press|print)\b", re.I)
_DENIED = re.compile(r"\b(no|not|don'?t|never|without|withdraw|cancel)\b|^subject", re.I)
_COLOURS = {
    BLACK: re.compile(r"\bblack\b", re.I),
    GREY: re.compile(r"\b(gr[ae]y|anon\w*|unsigned|unattributed)\b", re.I),
    WHITE: re.compile(r"\b(white|signed|own name)\b", re.I),
}
# `ROME to VIENNA:` is press even with no heading. A line to the GM may be private.
_ADDRESSED = re.compile(r"[A-Z][A-Z .']{2,30}? (?:to|TO) (?!GM|ED)[A-Z][A-Z .,&']{1,40}: *\S")
_DATELINE = re.compile(r"(?!P\.? ?P?\.?S\b)[A-Z][A-Z .,']{2,40}(?: to [\w .]{1,30})?: *\S")
_ENDS = re.compile(
    r"""\W{0,8}
    ( end\ (of\ )?press | p\.?\ ?p?\.?s\b | i\ vote | draw\ vote | not\ for\ (print|pub)
    | (my\ |the\ )? (orders|moves|builds|retreats|votes?)\b [^:\n]{0,40} (:|$)
    | (spring|summer|fall|autumn|winter)\ '?\d{2,4} [^.!?]*$
    | (cheers|best(\ \w+)?|yours(\ \w+)?|(\w+\ )?regards|thanks|love|sincerely|all\ the\ best)
      \W* (,\ ?[\w .]{0,30})? $
    | (yours|cheers|regards|best\ wishes|ttfn)\b [^.!?]{0,40} $
    | sent\ from\ my ) | --\ ?$""",
    re.I | re.X,
)
_CLOSES = re.compile(r"\W{0,8}end (of )?press", re.I)
_ORDER = re.compile(
    r"\W{0,4}(?:(?:[Bb]uild|[Rr]emove) [AF]\b|[AF][ (][A-Za-z]{3}[\w/().]{0,12}(?: ?[->]| [SCH]\b))"
)


class Enclosure(NamedTuple):
    """The colour is "" if the letter did not say."""

    colour: str
    when: str
    text: str


def without_press(text: str) -> tuple[list[str], list[Enclosure]]:
    """The letter's other lines, and its press."""
    lines = _MID_LINE.sub("\n", text).split("\n")
    kept: list[str] = []
    items: list[tuple[Enclosure, list[str]]] = []
    in_press = headed = False
    for index, line in enumerate(lines):
        if opened := _opened_by(line[:400], in_press):
            before = None if in_press else _BEFORE_HEADING.match(line[:150])
            if before and not re.search(r"(?i)\b(if|press|print|dateline)\b", before[1]):
                kept.append(before[1])
            items.append((opened, [opened.text + line[400:]]))
            in_press = headed = True
        elif not in_press and _ADDRESSED.match(line):
            items.append((Enclosure("", "", ""), [line]))
            in_press, headed = True, False
        elif in_press and _ends(lines, index, begun=any(items[-1][1][-3:]), headed=headed):
            in_press = False
        elif in_press:
            items[-1][1].append(line)
        kept.append("" if in_press else line)
    press = [item._replace(text="\n".join(text).strip()) for item, text in items]
    return kept, [each for each in press if each.text.lower().strip(".") not in ("", "none", "no")]


def _opened_by(line: str, in_press: bool) -> Enclosure | None:
    found = _HEADING.match(line)
    head = (found["head"] or found["alone"]) if found else ""
    if not found or _DENIED.search(re.split(r"\bif\b", head, flags=re.I)[0]):
        return None
    colour = next((name for name, words in _COLOURS.items() if words.search(head)), "")
    # `REUTERS PRESS AGENCY:` is a dateline, and so is any long heading within press.
    if (
        in_press
        and not colour
        and len(head.split()) > 1
        and not re.search(r"\bif\b|more", head, re.I)
    ):
        return None
    when = re.search(r"\bif ([^,]+)", head, re.I)
    dateline = re.search(r"dateline (.+)", head, re.I)
    text = line[found.end() :].strip()
    return Enclosure(
        colour, when[1].strip(" )") if when else "", f"{dateline[1]}: {text}" if dateline else text
    )


def _ends(lines: list[str], index: int, begun: bool, headed: bool) -> bool:
    line = lines[index].strip()
    if _ENDS.match(line[:200]) or _ORDER.match(line):
        return True
    if not (begun and line):
        return False
    # Nothing but a closing line shows that a further paragraph is press too.
    if not lines[index - 1].strip():
        return not (headed and any(map(_CLOSES.match, lines[index : index + 200])))
    if _DATELINE.match(line):
        return False
    if re.search(r"\bI (vote|propose)\b", line):
        return True
    # A word or two with no full stop, in the letter's last paragraph, is a signature.
    last = len(lines) - index < 12 and "\n\n" not in "\n".join(lines[index:]).strip()
    signs = last and len(line.split()) < 4 and (len(line) < 3 or line[-1] not in ".!?")
    before = lines[index - 1].strip()
    return signs and before[-1] in '.!?"”)' and line.strip("-–— ")[:1].isupper()
