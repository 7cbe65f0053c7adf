"""A diagram as a map: SVG for an issue's pages, or a file of its own."""

from zine.maps.choice import diagram_positions
from zine.maps.files import map_file
from zine.maps.sheet import map_svg

__all__ = ["diagram_positions", "map_file", "map_svg"]
