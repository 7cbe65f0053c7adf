"""Fonts and pictures, as both maps and pages need them."""
