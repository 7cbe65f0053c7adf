"""Until its users import it from its new place."""

from zine.typeset.progress import following

__all__ = ["following"]
