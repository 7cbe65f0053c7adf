"""Redraws `assets/maps/` from the plan `standard` or `downfall`. See docs/redrawing.md."""

import json
import sys
from pathlib import Path

import anchors
import coastline
import invented_anchors
import invented_areas
import provinces
import shapely
from ruamel.yaml import YAML

from zine.source.bundled import BUNDLED
from zine.variants import load_variant


def outline(ring):
    return " ".join(f"{round(x, 1):g},{round(y, 1):g}" for x, y in ring.coords[:-1])


def rings(shape):
    shape = shapely.orient_polygons(shape)
    return [outline(ring) for ring in (shape.exterior, *shape.interiors)]


def entries(mapping):
    """One to a line, so that a diff shows which provinces changed."""
    lines = (f"{json.dumps(key)}: {json.dumps(mapping[key])}" for key in sorted(mapping))
    return "{\n" + ",\n".join(lines) + "\n}"


def write(name, parts):
    text = ",\n".join(f'"{key}": {part}' for key, part in parts.items())
    (BUNDLED / "assets" / "maps" / f"{name}.json").write_text(f"{{\n{text}\n}}\n")


def standard(plan):
    variant = load_variant("standard")
    shapes, impassable = provinces.cut(plan, coastline.land(plan))
    seeds = provinces.named_points(f"{plan['land provinces']} {plan['sea provinces']}")
    coasts = provinces.named_points(plan["coasts"])
    marks, places = anchors.find(plan["size"], variant.board, shapes, seeds, coasts)
    countries = {code: power for power, codes in plan["countries"].items() for code in codes}
    for code, shape in shapes.items():
        marks[code] |= {
            "sea": code in variant.board.seas,
            "country": countries.get(code, ""),
            "rings": rings(shape),
        }
    parts = {
        "size": json.dumps(plan["size"]),
        "provinces": entries(marks),
        "places": entries(places),
        "impassable": json.dumps([ring for shape in impassable for ring in rings(shape)], indent=0),
    }
    write("standard", parts)


def downfall(plan):
    for name, own in plan["boards"].items():
        board = load_variant(name).board
        shapes = invented_areas.cut(plan, own, board)
        marks, places = invented_anchors.arrange(plan, own, board, shapes)
        for code, mark in marks.items():
            outlines = rings(shapes[code]) if code in shapes else []
            mark |= {"sea": code in board.seas, "country": "", "rings": outlines}
        parts = {
            "size": json.dumps(plan["size"]),
            "cartouche": json.dumps(plan["cartouche"] | {"lines": own["title"]}),
            "frontiers": json.dumps(own["frontiers"]),
            "provinces": entries(marks),
            "places": entries(places),
            "impassable": "[]",
        }
        write(name, parts)


def main(name="standard"):
    redraw = {"standard": standard, "downfall": downfall}[name]
    redraw(YAML(typ="safe").load(Path(__file__).with_name(f"{name}.yaml")))


main(*sys.argv[1:])
