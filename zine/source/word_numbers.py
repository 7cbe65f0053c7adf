"""Types out Word's automatic numbers, of which mammoth keeps only the depth."""

import re
from dataclasses import dataclass
from xml.etree.ElementTree import Element, SubElement

ROMAN = [
    tens + units
    for tens in ("", "x", "xx", "xxx")
    for units in ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
]


@dataclass(frozen=True)
class _Level:
    style: str
    pattern: str
    start: int


def attribute(element: Element | None, name: str = "val") -> str:
    attributes = element.items() if element is not None else ()
    return next((value for key, value in attributes if key.endswith(f"}}{name}")), "")


def value_at(element: Element, path: str) -> str:
    return attribute(element.find("/".join(f"{{*}}{step}" for step in path.split("/"))))


def _levels(definition: Element) -> dict[int, _Level]:
    return {
        int(attribute(level, "ilvl") or 0): _Level(
            value_at(level, "numFmt"),
            value_at(level, "lvlText"),
            int(value_at(level, "start") or 1),
        )
        for level in definition.iterfind(".//{*}lvl")
    }


def _spelled(number: int, style: str) -> str:
    text = str(number)
    if style.endswith("Letter") and 0 < number < 260:
        text = chr(ord("a") + (number - 1) % 26) * ((number + 25) // 26)
    elif style.endswith("Roman") and 0 < number < len(ROMAN):
        text = ROMAN[number]
    return text.upper() if style.startswith("upper") else text


class _Numbering:
    def __init__(self, numbering: Element) -> None:
        abstract = {
            attribute(each, "abstractNumId"): each for each in numbering.iterfind("{*}abstractNum")
        }
        linked = {value_at(each, "styleLink"): name for name, each in abstract.items()}
        self._lists: dict[str, tuple[str, dict[int, _Level]]] = {}
        self._restarts: dict[tuple[str, int], int] = {}
        # Lists that share a definition count on from one another.
        self._counts: dict[str, dict[int, int]] = {}
        for each in numbering.iterfind("{*}num"):
            name, shared = attribute(each, "numId"), value_at(each, "abstractNumId")
            if shared in abstract:
                link = value_at(abstract[shared], "numStyleLink")
                shared = linked.get(link, shared) if link else shared
                self._lists[name] = shared, _levels(abstract[shared]) | _levels(each)
            for override in each.iterfind("{*}lvlOverride"):
                if start := value_at(override, "startOverride"):
                    self._restarts[name, int(attribute(override, "ilvl") or 0)] = int(start)

    def next_label(self, name: str, depth: int) -> str:
        shared, levels = self._lists.get(name, ("", {}))
        if not (level := levels.get(depth)):
            return ""
        counts = {d: count for d, count in self._counts.get(shared, {}).items() if d <= depth}
        counts[depth] = self._restarts.pop((name, depth), counts.get(depth, level.start - 1) + 1)
        self._counts[shared] = counts
        if level.style in ("bullet", "none"):
            return ""

        def number(place: re.Match[str]) -> str:
            outer = levels.get(int(place[1]) - 1, level)
            return _spelled(counts.get(int(place[1]) - 1, outer.start), outer.style)

        return re.sub(r"%(\d)", number, level.pattern or f"%{depth + 1}.")


def write_numbers(tree: Element, numbering: Element, styles: Element) -> None:
    lists = _Numbering(numbering)
    by_id = {attribute(style, "styleId"): style for style in styles.iterfind("{*}style")}
    for paragraph in tree.findall(".//{*}p"):
        style = by_id.get(value_at(paragraph, "pPr/pStyle"), paragraph)
        name, depth = (
            value_at(paragraph, f"pPr/numPr/{key}") or value_at(style, f"pPr/numPr/{key}")
            for key in ("numId", "ilvl")
        )
        deleted = paragraph.find("{*}pPr/{*}rPr/{*}del") is not None
        if not deleted and (label := lists.next_label(name, int(depth or 0))):
            namespace = paragraph.tag.removesuffix("p")
            run = Element(f"{namespace}r")
            SubElement(run, f"{namespace}t").text = f"{label} "
            paragraph.insert(1, run)
