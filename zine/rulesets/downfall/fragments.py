"""Cuts a letter into special orders, and the runs of ordinary text between them."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import dropwhile
from typing import NamedTuple

from zine.diplomacy.reader.words import DOUBTS, HEARSAY, TIMES
from zine.rulesets.downfall.commands import ACTION, ACTIONS, Rider
from zine.rulesets.downfall.skeleton import Match, Skeletons, Thing
from zine.rulesets.downfall.world import Role

_SENTENCE = re.compile(r"(?:[^\n;.!]|\.(?=\w)|\.(?= [a-z]))*[\n;.!]*")
_IF = re.compile(r"\b(if|unless|otherwise|provided|assuming)\b", re.I)
# It adds nothing to a retreat.
_IF_BEATEN = re.compile(
    r"\(?\bif (?:(?:it|he|they)(?: is| are|'s)? )?(?:dislodged|attacked|forced to(?: retreat)?|"
    r"necessary|need be|must|met|found)\b[,)]?(?=[^\n]{0,400}retreat)|(?<=\w),? \(?if (?:necessary|"
    r"need be|dislodged|forced to|(?:it|he|they) must)\)?(?=\W*$)",
    re.I,
)
# A special order is short. Anything longer is prose, which the standard grammar weighs.
_LONGEST = 200
_LEADING = ("and", "also", "then", "please", "move", "let", "have", "-")
_CARRIES_ON = ("and", "then", "he", "she", "they")
_LISTING = {"L", "N", "B", "P", "and", "or", "then", "else", "&"}


class Fragment(NamedTuple):
    """`text` is what is left of `written` without any riders."""

    text: str
    written: str
    match: Match | None = None
    is_special: bool = False
    is_conditional: bool = False
    flags: frozenset[str] = frozenset()
    companions: tuple[str, ...] = ()
    # The special order in whose sentence this run of ordinary text begins.
    follows: str = ""

    @property
    def has_riders(self) -> bool:
        return bool(self.flags or self.companions)

    @property
    def is_ordinary(self) -> bool:
        return not (self.is_special or self.has_riders)


class Fragments:
    def __init__(
        self,
        skeletons: Skeletons,
        cast: Mapping[str, Role],
        riders: Sequence[Rider],
        cues: Collection[str],
    ) -> None:
        self._skeletons, self._cast, self._riders, self._cues = skeletons, cast, riders, cues

    def of(self, text: str, own: Collection[str]) -> Iterator[Fragment]:
        """`own` has the pieces that the writer commands."""
        run, follows, governed = "", "", False
        for sentence in filter(None, _SENTENCE.findall(text)):
            parts = [part for each in self._parts(sentence) for part in self._halves(each, own)]
            parts[1:] = map(self._continued, parts, parts[1:])
            doubted = bool(_IF.search(_IF_BEATEN.sub("", sentence)))
            if (governed or doubted) and not all(part.is_ordinary for part in parts):
                parts = [Fragment("", _tidy(sentence), is_special=True, is_conditional=True)]
            # A condition that ends its line governs the lines below, as far as a blank one.
            governed = (governed or (doubted and "." not in sentence)) and "\n\n" not in sentence
            for part in parts:
                if part.is_ordinary:
                    run += part.text
                    continue
                if run.strip():
                    yield Fragment(run, "", follows=follows)
                yield part
                run, follows = "", "" if part is parts[-1] else part.written
        if run.strip():
            yield Fragment(run, "", follows=follows)

    def _continued(self, first: Fragment, part: Fragment) -> Fragment:
        """In `Gandalf starts in Edo and holds`, the second order too is Gandalf's."""
        if part.match or not first.match or first.match.phrase.subject == ACTION:
            return part
        pieces = [thing for thing in first.match.parts["who"] if thing.letter != "U"]
        rest = list(dropwhile(lambda t: t.letter in _CARRIES_ON, self._things(part.written)))
        is_verb = pieces and rest and rest[0].letter.islower()
        match = self._skeletons.match([*pieces, *rest]) if is_verb else None
        return Fragment("", part.written, match, is_special=True) if match else part

    def _parts(self, sentence: str) -> list[str]:
        """At its commas, save those within a list."""
        if len(sentence) > 10 * _LONGEST:
            return [sentence]
        parts: list[str] = []
        waits = False
        for part in filter(None, re.findall(r"[^,]*,?", sentence)):
            letters = [thing.letter for thing in self._things(_IF_BEATEN.sub("", part + "retreat"))]
            listing = {thing.letter for thing in self._things(part)} <= _LISTING
            if parts and (waits or listing):
                parts[-1] += part
            else:
                parts.append(part)
            waits = letters in (["P", "retreat"], ["B", "retreat"], ["retreat"])
        return parts

    def _things(self, text: str) -> list[Thing]:
        return self._skeletons.things(text) if len(text) < _LONGEST else [Thing("prose")]

    def _halves(self, part: str, own: Collection[str]) -> list[Fragment]:
        """For `A Gor-Oro and destroy the Ring`, and `One change: Gandalf to Bre`."""
        whole = self._part(part, own)
        for joint in re.finditer(r":|\band\b", part) if len(part) < _LONGEST else ():
            head, tail = part[: joint.start()], self._part(part[joint.end() :], own)
            is_talk = (DOUBTS | HEARSAY | {"next", "last"}) & {*head.lower().split()}
            if whole.match or whole.has_riders or is_talk:
                continue
            first = self._part(f"{head};", own)
            if (tail := self._continued(first, tail)).match:
                return [first, tail]
        return [whole]

    def _part(self, part: str, own: Collection[str]) -> Fragment:
        written = _tidy(part)
        things = self._things(_IF_BEATEN.sub("", part))
        # `Saruman: Saruman holds`
        if things[1:] and things[0].letter in "NB" and re.match(r"[\W_]*[\w -]+:", part):
            things = things[1:] if things[1].letter in "PBU" or things[0].letter == "N" else things
        letters = [thing.letter for thing in things]
        is_of_a_troop = letters[:1] == ["U"] or letters[:2] in (["N", "U"], ["move", "U"])
        match = self._skeletons.match(things)
        # The standard grammar is the better reader of a troop's ordinary order.
        is_ordinary = match and match.phrase.verb in ACTIONS and not match.parts["names"]
        if match and not (is_of_a_troop and (is_ordinary or match.parts["who"][1:])):
            return Fragment("", written, match, is_special=True)
        text, flags = part, set()
        for rider in self._riders:
            text, count = re.subn(rf"[(\[]?\b(?:{rider.pattern})\b[)\]]?", " ", text, flags=re.I)
            if count:
                flags.add(rider.flag)
        text, companions = self._without_companions(text)
        if flags or companions:
            text = text if re.search(r"\w", text) else ""
            return Fragment(text, written, flags=frozenset(flags), companions=companions)
        is_special = self._seems_special(things, own) or self._moves_a_piece(part, own)
        return Fragment(part, written, is_special=is_special)

    def _moves_a_piece(self, part: str, own: Collection[str]) -> bool:
        """`Gandalf to Bre` may be joined by `and` to talk of any length."""
        for things in map(self._things, re.split(r"\band\b", part)):
            shape = " ".join(thing.letter for thing in things)
            if re.fullmatch(r"[PB] ([a-z]+ )?(to|-) L", shape) and things[0].name in own:
                return True
        return False

    def _without_companions(self, text: str) -> tuple[str, tuple[str, ...]]:
        """From `A MTi-Osg with Faramir`, `Faramir and A MTi to Osg` and `Faramir with it`."""
        found: list[str] = []

        def take(match: re.Match[str]) -> str:
            things = self._things(match["name"])
            if [thing.letter for thing in things] not in (["P"], ["B"]):
                return match[0]
            found.append(things[0].name)
            return " "

        name = r"(?P<name>(?:the )?[^\W\d_]+)"
        text = re.sub(rf"^\W*(?:and )?{name} (?:\w+ )?with (?:it|them)\W*$", take, text, flags=re.I)
        if "U" in [thing.letter for thing in self._things(text)[:3]]:
            text = re.sub(rf"^\W*{name} (?:and|with|&|\+) ", take, text, flags=re.I)
            text = re.sub(rf"\(?(?:\b(?:with|and|led by)|[&+]) ?{name}\)?", take, text, flags=re.I)
        return text, tuple(found)

    def _seems_special(self, things: Sequence[Thing], own: Collection[str]) -> bool:
        """Whether words that match no phrase were meant as a special order, and need a query."""
        letters = [thing.letter for thing in things]
        if "ring" in letters and len(letters) < 9 and "i" not in letters:
            return True
        # What follows a troop's move is queried apart from it.
        is_move = letters[:3] in (["U", "-", "L"], ["U", "to", "L"])
        has_cue = any((thing.name or thing.letter) in self._cues for thing in things)
        if has_cue and not is_move and len(letters) < 12:
            return True
        mine = " ".join("P" if t.letter in "PB" and t.name in own else t.letter for t in things)
        if len(letters) < 12 and re.search(r"P (\w+ )?(to|-) L", mine):
            return True
        first = next((each for each in things if each.letter not in _LEADING), Thing(""))
        if first.letter not in ("P", "B") or first.name not in own:
            return False
        rest = letters[things.index(first) + 1 :]
        # A power's name may head its orders, or sign them.
        dating = [w for w in rest if "U" in rest or "L" not in rest or not w.startswith("move")]
        heads = first.letter == "B" and ("U" in rest[:1] or any(map(_is_of_a_heading, dating)))
        return bool(rest) and not heads and (len(rest) < 5 or (len(rest) < 16 and "L" in rest))


def _is_of_a_heading(word: str) -> bool:
    return word in TIMES or word.isdigit() or word in ("player", "press", "here")


def _tidy(text: str) -> str:
    return " ".join(text.split()).strip(" ,;.!")
