"""Struck-out words of HTML and Word, written as `~~words~~`."""

import re

# Unicode keeps these for a program's own use.
_OPEN, _CLOSE = "\ufdd0", "\ufdd1"


def strike(text: str) -> str:
    """Marks a piece of text, until `with_tildes` is given the whole."""
    # A tilde among the words would end them early.
    return re.sub(r"\S(?:.*\S)?", rf"{_OPEN}\g<0>{_CLOSE}", text.replace("~", "∼"))


def with_tildes(text: str) -> str:
    joined = re.sub(rf"{_CLOSE}([^\S\n]*){_OPEN}", r"\1", text)
    return joined.replace(_OPEN, "~~").replace(_CLOSE, "~~")
