"""Gets a letter ready to be read: rewords its idioms, and cuts it into segments.

A segment is a special order, or the run of ordinary text between two.
"""

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import dropwhile
from typing import Any, NamedTuple

from zine.diplomacy.reader.words import DOUBTS, HEARSAY, TIMES
from zine.rulesets.downfall import commands as c
from zine.rulesets.downfall.commands import ACTION, ACTIONS
from zine.rulesets.downfall.phrase_matching import Match, PhraseMatcher, Term
from zine.rulesets.downfall.rules import Rules
from zine.rulesets.downfall.world import World

_GOES = r"(?:moves?|marches|goes|rides?) "
_PLACE = r"[^\W\d_][\w' ]{2,24}?"
_THEN = (
    rf",? (?:and )?(?:then (?:{_GOES})?(?:(?:back|on) )?(?:to )?|(?:back|on|return(?:s|ing)) to )"
)
_SENTENCE = re.compile(r"(?:[^\n;.!]|\.(?=\w)|\.(?= [a-z]))*[\n;.!]*")
_SENTENCE_END = re.compile(r"(?<!,)\n|[;!]|\.(?!\w| [a-z])")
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


class Rewording:
    """Puts one letter's turns of phrase into words that the grammars know, and back for a query."""

    def __init__(self, rules: Rules[Any], matcher: PhraseMatcher, world: World) -> None:
        self._rules, self._matcher, self._world = rules, matcher, world
        # For the plain words of each change, those that were written.
        self._changes: dict[str, str] = {}

    def plain(self, text: str) -> str:
        text = re.sub(r"\bA ?/ ?F\b|\bF/A\b|\barmy/ ?fleet\b", "AF", text, flags=re.I)
        for pattern, words in (*self._nicknames(), *self._rules.idioms.items()):
            for found in reversed(list(re.finditer(pattern, text, re.I))):
                text = self._change(text, found, found.expand(words))
        for found in reversed(list(re.finditer(r"\b(\w+) leads (?=([^\n.;,]{3,40}))", text, re.I))):
            if re.match(r"[PB] U (?:to|into|-) L", self._shape(f"{found[1]} {found[2]}")):
                text = self._change(text, found, f"{found[1]} and ")
        mounted = "|".join(("C|cavalry", *(re.escape(unit) for _, unit in self._nicknames())))
        steps = (
            rf"\b((?:{mounted})[ (-][^\n.;,:]{{2,50}}?){_THEN}({_PLACE})"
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
        return " ".join(term.letter for term in self._matcher.terms(text))

    def _nicknames(self) -> Iterator[tuple[str, str]]:
        """A name may be followed by the troop's own place."""
        words = self._rules.words
        for pattern, troop in self._rules.nicknames(self._world).items():
            short = words.place(troop.place)
            here = rf"(?:in |at |from )?(?:{re.escape(words.area(troop.place))}|{short})\b\)?"
            own = (each for each in self._world.troops_of(troop.power) if each.stands)
            alike = sum(each.key == troop.key for each in own)
            plain = f"{troop.kind} {short}" + (f" ({c.BY_NAME})" if alike > 1 else "")
            yield rf"\b(?:the )?(?:{pattern})\b(?:[ (:]+(?:{_GOES})?{here})?", plain


class Segment(NamedTuple):
    """`text` is what is left of `written` without any qualifiers."""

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
    def is_qualified(self) -> bool:
        return bool(self.flags or self.companions)

    @property
    def is_ordinary(self) -> bool:
        return not (self.is_special or self.is_qualified)


class Splitter:
    def __init__(self, rules: Rules[Any], matcher: PhraseMatcher) -> None:
        self._rules, self._matcher = rules, matcher

    def of(self, text: str, own: Collection[str]) -> Iterator[Segment]:
        """`own` has the pieces that the writer commands."""
        run, follows, governed = "", "", False
        for sentence in filter(None, _SENTENCE.findall(text)):
            parts = [part for each in self._parts(sentence) for part in self._halves(each, own)]
            parts[1:] = map(self._continued, parts, parts[1:])
            doubted = bool(_IF.search(_IF_BEATEN.sub("", sentence)))
            if (governed or doubted) and not all(part.is_ordinary for part in parts):
                parts = [Segment("", _tidy(sentence), is_special=True, is_conditional=True)]
            # A condition that ends its line governs the lines below, as far as a blank one.
            governed = (governed or (doubted and "." not in sentence)) and "\n\n" not in sentence
            for part in parts:
                if part.is_ordinary:
                    run += part.text
                    continue
                if run.strip():
                    yield Segment(run, "", follows=follows)
                yield part
                run, follows = "", "" if part is parts[-1] else part.written
        if run.strip():
            yield Segment(run, "", follows=follows)

    def _continued(self, first: Segment, part: Segment) -> Segment:
        """In `Gandalf starts in Edo and holds`, the second order too is Gandalf's."""
        if part.match or not first.match or first.match.phrase.subject == ACTION:
            return part
        pieces = [term for term in first.match.parts["who"] if term.letter != "U"]
        rest = list(dropwhile(lambda t: t.letter in _CARRIES_ON, self._terms(part.written)))
        is_verb = pieces and rest and rest[0].letter.islower()
        match = self._matcher.match([*pieces, *rest]) if is_verb else None
        return Segment("", part.written, match, is_special=True) if match else part

    def _parts(self, sentence: str) -> list[str]:
        """At its commas, save those within a list."""
        if len(sentence) > 10 * _LONGEST:
            return [sentence]
        parts: list[str] = []
        waits = False
        for part in filter(None, re.findall(r"[^,]*,?", sentence)):
            letters = [term.letter for term in self._terms(_IF_BEATEN.sub("", part + "retreat"))]
            listing = {term.letter for term in self._terms(part)} <= _LISTING
            if parts and (waits or listing):
                parts[-1] += part
            else:
                parts.append(part)
            waits = letters in (["P", "retreat"], ["B", "retreat"], ["retreat"])
        return parts

    def _terms(self, text: str) -> list[Term]:
        return self._matcher.terms(text) if len(text) < _LONGEST else [Term("prose")]

    def _halves(self, part: str, own: Collection[str]) -> list[Segment]:
        """For `A Gor-Oro and destroy the Ring`, and `One change: Gandalf to Bre`."""
        whole = self._part(part, own)
        for joint in re.finditer(r":|\band\b", part) if len(part) < _LONGEST else ():
            head, tail = part[: joint.start()], self._part(part[joint.end() :], own)
            is_talk = (DOUBTS | HEARSAY | {"next", "last"}) & {*head.lower().split()}
            if whole.match or whole.is_qualified or is_talk:
                continue
            first = self._part(f"{head};", own)
            if (tail := self._continued(first, tail)).match:
                return [first, tail]
        return [whole]

    def _part(self, part: str, own: Collection[str]) -> Segment:
        written = _tidy(part)
        terms = self._terms(_IF_BEATEN.sub("", part))
        # `Saruman: Saruman holds`
        if terms[1:] and terms[0].letter in "NB" and re.match(r"[\W_]*[\w -]+:", part):
            terms = terms[1:] if terms[1].letter in "PBU" or terms[0].letter == "N" else terms
        letters = [term.letter for term in terms]
        is_of_a_troop = letters[:1] == ["U"] or letters[:2] in (["N", "U"], ["move", "U"])
        match = self._matcher.match(terms)
        # The standard grammar is the better reader of a troop's ordinary order.
        is_ordinary = match and match.phrase.verb in ACTIONS and not match.parts["names"]
        if match and not (is_of_a_troop and (is_ordinary or match.parts["who"][1:])):
            return Segment("", written, match, is_special=True)
        text, flags = part, set()
        for qualifier in self._rules.qualifiers:
            pattern = rf"[(\[]?\b(?:{qualifier.pattern})\b[)\]]?"
            text, count = re.subn(pattern, " ", text, flags=re.I)
            if count:
                flags.add(qualifier.flag)
        text, companions = self._without_companions(text)
        if flags or companions:
            text = text if re.search(r"\w", text) else ""
            return Segment(text, written, flags=frozenset(flags), companions=companions)
        is_special = self._seems_special(terms, own) or self._moves_a_piece(part, own)
        return Segment(part, written, is_special=is_special)

    def _moves_a_piece(self, part: str, own: Collection[str]) -> bool:
        """`Gandalf to Bre` may be joined by `and` to talk of any length."""
        for terms in map(self._terms, re.split(r"\band\b", part)):
            shape = " ".join(term.letter for term in terms)
            if re.fullmatch(r"[PB] ([a-z]+ )?(to|-) L", shape) and terms[0].name in own:
                return True
        return False

    def _without_companions(self, text: str) -> tuple[str, tuple[str, ...]]:
        """From `A MTi-Osg with Faramir`, `Faramir and A MTi to Osg` and `Faramir with it`."""
        found: list[str] = []

        def take(match: re.Match[str]) -> str:
            terms = self._terms(match["name"])
            if [term.letter for term in terms] not in (["P"], ["B"]):
                return match[0]
            found.append(terms[0].name)
            return " "

        name = r"(?P<name>(?:the )?[^\W\d_]+)"
        text = re.sub(rf"^\W*(?:and )?{name} (?:\w+ )?with (?:it|them)\W*$", take, text, flags=re.I)
        if "U" in [term.letter for term in self._terms(text)[:3]]:
            text = re.sub(rf"^\W*{name} (?:and|with|&|\+) ", take, text, flags=re.I)
            text = re.sub(rf"\(?(?:\b(?:with|and|led by)|[&+]) ?{name}\)?", take, text, flags=re.I)
        return text, tuple(found)

    def _seems_special(self, terms: Sequence[Term], own: Collection[str]) -> bool:
        """Whether words that match no phrase were meant as a special order, and need a query."""
        letters = [term.letter for term in terms]
        if "ring" in letters and len(letters) < 9 and "i" not in letters:
            return True
        # What follows a troop's move is queried apart from it.
        is_move = letters[:3] in (["U", "-", "L"], ["U", "to", "L"])
        has_cue = any((term.name or term.letter) in self._rules.cues for term in terms)
        if has_cue and not is_move and len(letters) < 12:
            return True
        mine = " ".join("P" if t.letter in "PB" and t.name in own else t.letter for t in terms)
        if len(letters) < 12 and re.search(r"P (\w+ )?(to|-) L", mine):
            return True
        first = next((each for each in terms if each.letter not in _LEADING), Term(""))
        if first.letter not in ("P", "B") or first.name not in own:
            return False
        rest = letters[terms.index(first) + 1 :]
        # A power's name may head its orders, or sign them.
        dating = [w for w in rest if "U" in rest or "L" not in rest or not w.startswith("move")]
        heads = first.letter == "B" and ("U" in rest[:1] or any(map(_is_of_a_heading, dating)))
        return bool(rest) and not heads and (len(rest) < 5 or (len(rest) < 16 and "L" in rest))


def _is_of_a_heading(word: str) -> bool:
    return word in TIMES or word.isdigit() or word in ("player", "press", "here")


def _tidy(text: str) -> str:
    return " ".join(text.split()).strip(" ,;.!")


def tails(text: str, passages: Sequence[str]) -> list[str]:
    """What follows each passage of a text, as far as the next or the end of its sentence."""
    spans: list[tuple[int, int] | None] = []
    at = 0
    for passage in passages:
        found = re.compile(r"\s*".join(map(re.escape, passage.split()))).search(text, at)
        spans.append(found.span() if found else None)
        at = found.end() if found else at
    following = [*spans[1:], (len(text), 0)]
    return [
        _SENTENCE_END.split(text[span[1] : then[0]])[0] if span and then else ""
        for span, then in zip(spans, following, strict=False)
    ]
