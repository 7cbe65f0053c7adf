"""A diagram as a map: SVG for an issue's pages, or a file of its own."""

from zine.typeset.maps.choice import diagram_positions
from zine.typeset.maps.files import map_file
from zine.typeset.maps.sheet import map_svg

__all__ = ["diagram_positions", "map_file", "map_svg"]
