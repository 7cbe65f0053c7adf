"""Diplomacy variants, from their files: the editor's own, or the program's."""

from zine.rulesets.variants.shelf import PROGRAMS_OWN, Shelf, load_variant

__all__ = ["PROGRAMS_OWN", "Shelf", "load_variant"]
