"""Puts a letter's turns of phrase into words that the grammars know, and back for a query."""

import re
from collections.abc import Iterator
from typing import Any

from zine.rulesets.downfall import commands as c
from zine.rulesets.downfall.saga import Saga
from zine.rulesets.downfall.skeleton import Skeletons
from zine.rulesets.downfall.world import World

_GOES = r"(?:moves?|marches|goes|rides?) "
_PLACE = r"[^\W\d_][\w' ]{2,24}?"
_THEN = (
    rf",? (?:and )?(?:then (?:{_GOES})?(?:(?:back|on) )?(?:to )?|(?:back|on|return(?:s|ing)) to )"
)


class Idioms:
    """One letter's."""

    def __init__(self, saga: Saga[Any], skeletons: Skeletons, world: World[Any]) -> None:
        self._saga, self._skeletons, self._world = saga, skeletons, world
        # For the plain words of each change, those that were written.
        self._changes: dict[str, str] = {}

    def plain(self, text: str) -> str:
        text = re.sub(r"\bA ?/ ?F\b|\bF/A\b|\barmy/ ?fleet\b", "AF", text, flags=re.I)
        for pattern, words in (*self._nicknames(), *self._saga.idioms.items()):
            for found in reversed(list(re.finditer(pattern, text, re.I))):
                text = self._change(text, found, found.expand(words))
        for found in reversed(list(re.finditer(r"\b(\w+) leads (?=([^\n.;,]{3,40}))", text, re.I))):
            if re.match(r"[PB] U (?:to|into|-) L", self._shape(f"{found[1]} {found[2]}")):
                text = self._change(text, found, f"{found[1]} and ")
        riders = "|".join(("C|cavalry", *(re.escape(unit) for _, unit in self._nicknames())))
        steps = (
            rf"\b((?:{riders})[ (-][^\n.;,:]{{2,50}}?){_THEN}({_PLACE})"
            r"(?= *(?:[.;,!(\n]|$|with\b))"
        )
        for found in reversed(list(re.finditer(steps, text, re.I))):
            is_move = re.fullmatch(rf"U (?:{_GOES})?(?:to|into|-) L", self._shape(found[1]))
            if is_move and self._shape(found[2]) == "L":
                text = self._change(text, found, f"{found[1]}-{found[2]}")
        return text

    def as_written(self, text: str) -> str:
        for plain, written in reversed(self._changes.items()):
            text = text.replace(plain, written)
        return text

    def _change(self, text: str, found: re.Match[str], plain: str) -> str:
        # Words that the player wrote elsewhere are the player's own.
        if plain in self._changes or plain not in text:
            self._changes[plain] = found[0]
        return text[: found.start()] + plain + text[found.end() :]

    def _shape(self, text: str) -> str:
        return " ".join(thing.letter for thing in self._skeletons.things(text))

    def _nicknames(self) -> Iterator[tuple[str, str]]:
        """A name may be followed by the troop's own place."""
        words = self._saga.words
        for pattern, troop in self._saga.nicknames(self._world).items():
            short = words.place(troop.place)
            here = rf"(?:in |at |from )?(?:{re.escape(words.area(troop.place))}|{short})\b\)?"
            own = (each for each in self._world.troops_of(troop.power) if each.stands)
            alike = sum(each.key == troop.key for each in own)
            plain = f"{troop.kind} {short}" + (f" ({c.BY_NAME})" if alike > 1 else "")
            yield rf"\b(?:the )?(?:{pattern})\b(?:[ (:]+(?:{_GOES})?{here})?", plain
