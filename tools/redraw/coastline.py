"""Natural Earth's land, bent to fit the sheet and simplified until it prints cleanly."""

import json
import subprocess
import tarfile
from pathlib import Path

import numpy as np
import shapely
from shapely import Polygon, box, unary_union

PACKAGE = "world-atlas@2.0.2"
ARCHIVE = Path(__file__).parents[2] / "build" / "world-atlas-2.0.2.tgz"


def natural_earth():
    """Europe and its surroundings, in degrees."""
    if not ARCHIVE.exists():
        ARCHIVE.parent.mkdir(exist_ok=True)
        subprocess.run(["npm", "pack", "--silent", PACKAGE], cwd=ARCHIVE.parent, check=True)
    with tarfile.open(ARCHIVE) as archive:
        topology = json.load(archive.extractfile("package/land-50m.json"))
    scale, shift = topology["transform"]["scale"], topology["transform"]["translate"]
    arcs = [np.cumsum(arc, axis=0) * scale + shift for arc in topology["arcs"]]
    shapes = []
    for outer, *_lakes in topology["objects"]["land"]["geometries"][0]["arcs"]:
        ring = np.vstack([arcs[n] if n >= 0 else arcs[~n][::-1] for n in outer])
        # Eurasia crosses the 180th meridian.
        ring[:, 0] = np.unwrap(ring[:, 0], period=360)
        ring[:, 0] -= 360 * round(ring[:, 0].mean() / 360)
        shapes.append(Polygon(ring).buffer(0) & box(-25, 22, 85, 71.5))
    return unary_union(shapes).segmentize(0.5)


def _lambert(degrees):
    """Conformal conic, with standard parallels 40° and 62° and central meridian 14° E."""
    longitude, latitude = np.radians(degrees).T
    radius = np.tan(np.pi / 4 + latitude / 2) ** -0.782
    angle = 0.782 * (longitude - np.radians(14))
    return np.column_stack([radius * np.sin(angle), radius * np.cos(angle)])


def warp(pins):
    """The thin-plate spline that takes each pin's longitude and latitude to its x and y."""
    pins = np.array(list(pins), dtype=float)
    sources = _lambert(pins[:, :2])

    def terms(points):
        distance = np.linalg.norm(points[:, None] - sources, axis=2)
        return np.hstack(
            [distance**2 * np.log(distance + 1e-12), np.ones((len(points), 1)), points]
        )

    top = terms(sources)
    system = np.vstack([top, np.hstack([top[:, -3:].T, np.zeros((3, 3))])])
    weights = np.linalg.solve(system, np.vstack([pins[:, 2:], np.zeros((3, 2))]))
    return lambda degrees: terms(_lambert(degrees)) @ weights


def land(plan):
    """All land on the sheet, and a little beyond its edges."""
    margin = box(0, 0, *plan["size"]).buffer(40)
    shape = shapely.transform(natural_earth(), warp(plan["pins"].values())).buffer(0) & margin
    shape = unary_union([part for part in shape.geoms if part.area > 150])
    for amount, *outline in plan["fatten"].values():
        shape |= (shape & Polygon(outline)).buffer(amount)
    shape |= unary_union([Polygon(outline) for outline in plan["fill"].values()])
    # Close the fjords, then wear down the spits.
    shape = shape.buffer(2).buffer(-2)
    shape -= unary_union([Polygon(outline) for outline in plan["flood"].values()])
    shape = shape.buffer(-1.6).buffer(3).buffer(-1.4)
    parts = [
        Polygon(part.exterior, [hole for hole in part.interiors if Polygon(hole).area > 3000])
        for part in shape.geoms
        if part.area > 260
    ]
    return unary_union(parts).simplify(0.75)
