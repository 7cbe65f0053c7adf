"""Tells a rule's title, as in `4) Special units`, from a short sentence."""

import re

from zine.edition.prose.nodes import Node, plain, typed

_LONGEST, _MOST_WORDS = 60, 7
_SENTENCE = re.compile(
    r"\b(?:is|are|was|were|has|have|may|must|shall|will|can|cannot)\b"
    r"|\b(?:if|when|unless|until|by|of|to|that|either|and|or|follows|following):?$"
    r"|[,;!?]$|\w{3}[.!?:] \w+ \w+ "
)


def has_title(item: Node) -> bool:
    """Whether its first paragraph is only a title."""
    if not item.children or item.children[0].tag != "p" or item.children[0].attrs:
        return False
    text = plain(item.children[:1])
    words = re.findall(r"\w[\w'’-]*", text)
    if not 0 < len(words) <= _MOST_WORDS or len(text) > _LONGEST or words[0][0].islower():
        return False
    if "\n" in typed(item.children[:1]).strip() or _SENTENCE.search(text):
        return False
    # Typists put a full stop after a title too, and then only its capitals give it away.
    capitals = not any(word.islower() and len(word) > 3 for word in words)
    return text[-1] not in ".:" or len(words) <= 2 or capitals


def is_titled(item: Node) -> bool:
    """Whether it has a title and something under it."""
    return len(item.children) > 1 and has_title(item)
