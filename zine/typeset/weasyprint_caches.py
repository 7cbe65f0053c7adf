"""Spares WeasyPrint work that it would repeat. This is the only module that changes it."""

import math
import re
import zlib
from collections.abc import Callable
from functools import cache, lru_cache, wraps
from types import ModuleType, SimpleNamespace
from typing import Any

from zine.typeset.text_style import BREAKING, PANGO_UNITS, TextStyle

_FROM_THE_LEFT = (("start", "auto"), ("left", "left"), ("justify", "start"))
_WORKED_OUT = re.compile("display|float|page|position|text_decoration")
_PAINTED = re.compile("background|radius|border_source|image_source|box_shadow")
_LONGEST_KEPT, _MOST_KEPT, _MOST_STYLES = 2000, 5000, 200

# What is replaced, by its owner and name, with the library's own.
REPLACED: list[tuple[Any, str, Any]] = []


def _replace(owner: Any, name: str, ours: Any) -> None:
    REPLACED.append((owner, name, getattr(owner, name)))
    setattr(owner, name, ours)


def _replaces(name: str, *owners: Any) -> Callable[[Callable[..., Any]], None]:
    def replace(function: Callable[..., Any]) -> None:
        for owner in owners:
            _replace(owner, name, wraps(getattr(owner, name))(function))

    return replace


@cache
def add_caches(weasyprint: ModuleType) -> None:
    _remember_text(weasyprint)
    _remember_lines(weasyprint)
    _remember_lengths(weasyprint)
    _skip_backgrounds(weasyprint)
    _shorten_lookups(weasyprint)
    _remember_glyphs(weasyprint)
    _remember_paths(weasyprint)
    _share_array_types(weasyprint)
    # Its level of 9 takes three times as long as the usual one, to save 3%.
    packing = vars(zlib) | {"compressobj": lambda level: zlib.compressobj()}
    weasyprint.pdf.pydyf.zlib = SimpleNamespace(**packing)


def _share_array_types(weasyprint: ModuleType) -> None:
    """Each length that it states makes a new type, for which all of Pango's are parsed again."""
    ffi = weasyprint.pdf.fonts.ffi

    def new(kind: str, items: Any = None) -> Any:
        return ffi.new(re.sub(r"\[\d+]", "[]", kind) if items else kind, items)

    _replace(weasyprint.pdf.fonts, "ffi", _changed(ffi, new=new))


def _remember_lengths(weasyprint: ModuleType) -> None:
    """A box's margins, borders and sizes are the same for all of its style in the same room."""
    layout, resolve = weasyprint.layout, weasyprint.layout.percent.resolve_percentages

    @_replaces("resolve_percentages", layout.block, layout.inline)
    def lengths(box: Any, holder: Any) -> None:
        # The styles of these change as they are laid out, and shared borders are decided apart.
        if box.is_flex_item or box.is_grid_item or box.style["border_collapse"] == "collapse":
            resolve(box, holder)
            return
        known = vars(box.style).setdefault("zine_lengths", {})
        room = holder if isinstance(holder, tuple) else (holder.width, holder.height)
        if room not in known:
            resolve(found := SimpleNamespace(style=box.style), room)
            known[room] = {name: value for name, value in vars(found).items() if name != "style"}
        vars(box).update(known[room])


def _shorten_lookups(weasyprint: ModuleType) -> None:
    """Most properties that it asks for are just inherited, or have their initial values."""
    css, compute = weasyprint.css, weasyprint.css.ComputedStyle.__missing__
    # Each such property, with the names by which a rule could set it.
    plain = {
        name: {name}
        for name in css.INITIAL_VALUES.keys() - (css.INITIAL_NOT_COMPUTED - css.INHERITED)
        if not _WORKED_OUT.match(name)
    }
    for name in plain.keys() & css.PHYSICAL_FUNCTIONS:
        plain[name] |= {css.PHYSICAL_FUNCTIONS[name](block="ttb", inline=e) for e in ("ltr", "rtl")}

    @_replaces("__missing__", css.ComputedStyle)
    def missing(style: Any, name: str) -> Any:
        if (
            name not in plain
            or style.is_root_element
            or not style.cascaded.keys().isdisjoint(plain[name])
        ):
            return compute(style, name)
        source = style.parent_style if name in css.INHERITED else css.INITIAL_VALUES
        value = style[name] = source[name]
        return value

    in_flow = weasyprint.formatting_structure.boxes.Box.is_in_normal_flow

    @_replaces("is_in_normal_flow", weasyprint.formatting_structure.boxes.Box)
    def is_in_normal_flow(box: Any) -> Any:
        return (box.style["float"] == "none" and box.style["position"] == "static") or in_flow(box)


def _skip_backgrounds(weasyprint: ModuleType) -> None:
    """It would compute a dozen properties for each style, to find that it paints nothing."""
    module = weasyprint.layout.background
    lay_out = module.layout_box_backgrounds
    painted = set(filter(_PAINTED.search, weasyprint.css.properties.INITIAL_VALUES))

    @_replaces("layout_box_backgrounds", module)
    def backgrounds(page: Any, box: Any, images: Any, *more: Any, **named: Any) -> None:
        # None of these is inherited, so a style has one only if it has been given it.
        given = getattr(box.style, "cascaded", ())
        if box is page or not (painted.isdisjoint(given) and painted.isdisjoint(box.style)):
            lay_out(page, box, images, *more, **named)
            return
        box.background = None
        box.border_top_left_radius = box.border_top_right_radius = (0, 0)
        box.border_bottom_left_radius = box.border_bottom_right_radius = (0, 0)
        for child in box.all_children():
            module.layout_box_backgrounds(page, child, images)


def _remember_glyphs(weasyprint: ModuleType) -> None:
    """In a justified line each word is shaped apart, and so is drawn the same every time."""
    draw, module = weasyprint.draw, weasyprint.draw.text
    draw_text = draw.draw_text

    @_replaces("draw_text", draw)
    def text(stream: Any, box: Any, x: float, overflow: str, ellipsis: Any = "none") -> None:
        style, spacing = box.style, int(box.justification_spacing * PANGO_UNITS)
        looks = style["visibility"], style["text_decoration_line"], overflow, ellipsis
        is_plain = hasattr(style, "zine_text") and looks == ("visible", "none", "clip", "none")
        # Pango treats a whole number of pixels otherwise, and cannot halve a single unit.
        is_spaced = is_plain and spacing % PANGO_UNITS > 1
        if not (line := is_spaced and style.zine_text.glyphs(module, stream, box.text, spacing)):
            draw_text(stream, box, x, overflow, ellipsis)
            return
        stream.set_color(style["color"])
        stream.begin_text()
        stream.set_text_matrix(1, 0, 0, -1, box.position_x, box.position_y + box.baseline)
        stream.set_font_size(line.font, line.size)
        stream.show_text(line.glyphs)
        stream.end_text()


def _remember_paths(weasyprint: ModuleType) -> None:
    """Every map of a board has the same coasts, and a frame of keystrokes is one sign repeated."""
    draw_path = weasyprint.svg.TAGS["path"]

    @lru_cache(maxsize=2000)
    def operators_for(_: str) -> list[bytes]:
        return []

    def path(svg: Any, node: Any, font_size: float) -> None:
        drawn, known = svg.stream.stream, operators_for(node.get("d", ""))
        # Markers are put at the vertices, which are noted as a path is read.
        if known and not svg.markers:
            drawn += known
        else:
            start = len(drawn)
            draw_path(svg, node, font_size)
            known[:] = drawn[start:]

    _replace(weasyprint.svg, "TAGS", weasyprint.svg.TAGS | {"path": path})
    _replace(weasyprint.svg, "size", lru_cache(maxsize=20_000)(weasyprint.svg.size))


def _changed(original: Any, **changes: Any) -> Any:
    changed = object.__new__(type(original))
    changed.__dict__ = original.__dict__ | changes
    return changed


def _remember_text(weasyprint: ModuleType) -> None:
    module, layout = weasyprint.text.line_break, weasyprint.layout
    split = module.split_first_line

    def known_for(style: Any) -> TextStyle:
        if not hasattr(style, "zine_text"):
            styles = vars(style.font_config).setdefault("zine_styles", {})
            rules = str([style[each] for each in BREAKING])
            key = module._font_style_cache_key(style), style["font_size"], rules
            if len(styles) > _MOST_STYLES:
                styles.clear()
            style.zine_text = styles[key] = styles.get(key) or TextStyle(module, style)
        known: TextStyle = style.zine_text
        return known

    @_replaces("split_first_line", layout.inline, layout.preferred)
    def first_line(
        text: str, style: Any, context: Any, width: Any, spacing: float, *more: Any, **named: Any
    ) -> Any:
        if spacing or len(text) > _LONGEST_KEPT or not style["font_size"]:
            return split(text, style, context, width, spacing, *more, **named)
        known = known_for(style)
        room = math.inf if width in (None, math.inf) else math.floor(width * PANGO_UNITS)
        key = text, room, *more, *named.items()
        if not (found := known.lines.get(key)):
            if known.words and (line := known.words.first_line(text, room)):
                length = len(text[: line.length].encode())
                resume = line.resume and length + line.resume - line.length
                shown = _changed(known.blank, text=line.text)
                found = shown, length, resume, line.width / PANGO_UNITS, *known.depths
            else:
                found = split(text, style, context, width, spacing, *more, **named)
            if len(known.lines) > _MOST_KEPT:
                known.lines.clear()
            known.lines[key] = found
        return _changed(found[0], max_width=width), *found[1:]


def _can_be_moved(box: Any) -> bool:
    """Floats, leaders and positioned boxes are placed after the line is made, and only once."""
    is_plain = box.style["position"] == "static" and box.style["float"] == "none"
    return is_plain and not box.is_leader and all(map(_can_be_moved, getattr(box, "children", ())))


def _remember_lines(weasyprint: ModuleType) -> None:
    block, inline = weasyprint.layout.block, weasyprint.layout.inline
    lay_out_columns, make_line = block.columns_layout, inline.get_next_linebox

    @_replaces("columns_layout", block)
    def columns(context: Any, *rest: Any) -> Any:
        """It lays out each column several times, to try its height."""
        outer, context.zine_lines = getattr(context, "zine_lines", None), {}
        try:
            return lay_out_columns(context, *rest)
        finally:
            context.zine_lines = outer

    def line_like_the_last(context: Any, text: Any, y: float, start: Any, paragraph: Any) -> Any:
        """One that has nothing but the next words of the same run of text."""
        last, ((index, within),) = getattr(text, "zine_last", None), start.items()
        run = text.children[index]
        if not (last and within and last.children[0].style is run.style and hasattr(run, "text")):
            return None
        (model,), (offset,), x = last.children, within, paragraph.content_box_x()
        words, room = run.text.encode()[offset:].decode(), paragraph.width
        if words[:1] in " ":
            return None
        layout, _, resume, width, *depths = inline.split_first_line(
            words, run.style, context, (x + room) * (1 + 1e-9) - x, 0, is_line_start=True
        )
        is_last = run is text.children[-1] and not words.endswith(" ")
        if depths != run.style.zine_text.depths or width > room or not (resume or is_last):
            return None
        spaces = layout.text.count(" ") + layout.text.count("\xa0")
        is_spread = resume and spaces and text.style["text_align_all"] == "justify"
        layout.justification_spacing = spacing = (room - width) / spaces if is_spread else 0
        both = {"position_x": x, "width": width + spacing * spaces}
        top = y + model.position_y - last.position_y
        own = {"text": layout.text, "pango_layout": layout, "justification_spacing": spacing}
        child = _changed(model, position_y=top, **own, **both)
        line = _changed(last, children=[child], position_y=y, **both)
        return line, resume and {index: {offset + resume: None}}

    def is_a_model(line: Any) -> bool:
        style, (run, *others) = line.style, line.children or [line]
        known = not others and hasattr(run, "text") and getattr(run.style, "zine_text", None)
        return bool(
            known
            and known.words
            and run.height == known.depths[0]
            and (style["text_align_all"], style["text_align_last"]) in _FROM_THE_LEFT
        )

    @_replaces("get_next_linebox", inline)
    def next_line(
        context: Any, text: Any, y: float, bottom: float, start: Any, paragraph: Any, *rest: Any
    ) -> Any:
        # A table's head may stand in two columns at once. The last two style a first line.
        if context.excluded_shapes or paragraph.element_tag == "th" or any(rest[2:]):
            return make_line(context, text, y, bottom, start, paragraph, *rest)
        known = getattr(context, "zine_lines", None)
        key, x = (text, str(start), paragraph.width), paragraph.content_box_x()
        if known and key in known:
            line, end, indent = known[key]
            line.translate(x + indent - line.position_x, y - line.position_y)
            line.position_y = y
            return line, end
        if quick := start and line_like_the_last(context, text, y, start, paragraph):
            line, end = quick
        else:
            line, end = make_line(context, text, y, bottom, start, paragraph, *rest)
            if line is None or not _can_be_moved(line):
                return line, end
            if end and is_a_model(line):
                text.zine_last = line
        if known is not None:
            known[key] = line, end, line.position_x - x
        return line, end
