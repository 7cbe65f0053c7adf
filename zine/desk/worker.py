"""Until its users import it from its new place."""

from zine.typeset.progress import report

__all__ = ["report"]
