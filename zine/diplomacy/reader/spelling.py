"""Now part of `words`."""

from zine.diplomacy.reader.words import near_misses as near_misses
