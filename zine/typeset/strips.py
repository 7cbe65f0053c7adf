"""A laid-out page as strips, one below another, from which other page breaks can be foreseen."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

MM_PER_PIXEL = 25.4 / 96


@dataclass(frozen=True)
class Strip:
    """A paragraph, a table, a set of columns or the like, or this page's part of one."""

    # Its section's anchor, or nothing on the front and the back.
    section: str
    # The same in each part of one that is split.
    element: int
    # In millimetres from the top of the page.
    top: float
    bottom: float
    splits: bool
    keeps_with_next: bool
    keeps_with_last: bool
    # Its section's line height, and how much of its own height comes from that.
    leading: float
    lines: float
    # In square millimetres, the lines of all its text.
    text_area: float
    # The `data-` attributes on it and around it.
    marks: Mapping[str, str]


def _lines(box: Any) -> Iterator[tuple[Any, Any]]:
    """Each with its paragraph."""
    for child in getattr(box, "children", ()):
        if type(child).__name__ == "LineBox":
            yield box, child
        else:
            yield from _lines(child)


def _leading(box: Any) -> float:
    """0 if the editor's own styles have fixed it."""
    height = box.style["line_height"]
    return height if isinstance(height, int | float) else 0


def _avoids(box: Any, where: str) -> bool:
    return box.style[f"break_{where}"] in ("avoid", "avoid-page")


def _is_a_stack(box: Any) -> bool:
    """Whether it only holds blocks, between which the page may end."""
    if type(box).__name__ != "BlockBox" or _avoids(box, "inside") or box.is_table_wrapper:
        return False
    is_plain = (type(e).__name__ == "BlockBox" and not e.is_column for e in box.children)
    return bool(box.children) and box.style["column_count"] == "auto" and all(is_plain)


def _strip(box: Any, section: Any, marks: Mapping[str, str]) -> Strip:
    leading, lines = _leading(section), list(_lines(box))
    shares = (
        line.height * min(1, paragraph.width / (box.width or 1))
        for paragraph, line in lines
        # A picture is a line too.
        if 0 < _leading(paragraph) == leading and line.height < 3 * paragraph.style["font_size"]
    )
    whole = [box, *(box.children if box.is_table_wrapper else ())]
    top = box.border_box_y() * MM_PER_PIXEL
    return Strip(
        section.element.get("id", "").removeprefix("all-"),
        id(box.element),
        top,
        top + box.border_height() * MM_PER_PIXEL,
        splits=bool(lines) and not any(_avoids(each, "inside") for each in whole),
        keeps_with_next=_avoids(box, "after"),
        keeps_with_last=_avoids(box, "before"),
        leading=leading,
        lines=sum(shares) * MM_PER_PIXEL,
        text_area=sum(line.width * line.height for _, line in lines) * MM_PER_PIXEL**2,
        marks=marks,
    )


def _strips(box: Any, section: Any, marks: Mapping[str, str]) -> Iterator[Strip]:
    if not box.is_in_normal_flow() or box.element is None:
        return
    own = {name[5:]: text for name, text in box.element.items() if name.startswith("data-")}
    section = box if box.element_tag in ("body", "section") else section
    if box is section or _is_a_stack(box):
        for child in box.children:
            yield from _strips(child, section, {**marks, **own})
    elif box.border_height() > 0.1:
        yield _strip(box, section, {**marks, **own})


def strips_in(html: Any) -> tuple[Strip, ...]:
    """Of one page's root box."""
    return tuple(strip for body in html.children for strip in _strips(body, html, {}))
