"""A diagram as a map: SVG for an issue's pages, or a file of its own."""

from zine.maps.export import map_file
from zine.maps.render import diagram_positions, map_svg

__all__ = ["diagram_positions", "map_file", "map_svg"]
