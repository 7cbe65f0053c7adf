"""Diplomacy variants, from their files: the editor's own, or the program's."""

from zine.variants.catalogue import PROGRAMS_OWN, VariantFiles, load_variant

__all__ = ["PROGRAMS_OWN", "VariantFiles", "load_variant"]
