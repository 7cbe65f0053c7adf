"""VEGA ratings."""
