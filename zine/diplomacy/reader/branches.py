"""Where a letter's sentences, and the branches of its conditions, begin and end."""

from collections.abc import Collection
from dataclasses import replace
from math import inf

from zine.diplomacy.orders import Verb
from zine.diplomacy.phase import RETREATS
from zine.diplomacy.reader.clause import Clause, Found, Query
from zine.diplomacy.reader.cursor import Cursor
from zine.diplomacy.reader.facts import ME, Condition, Fact, Test
from zine.diplomacy.reader.sentences import Context, parse
from zine.diplomacy.reader.tokens import DASH, Gap
from zine.diplomacy.reader.words import IFS, KINDS, VERBS, phrases, words

_ABBREVIATIONS = words("a f s c n e w st r ret")
_UNFINISHED = words("- to and or & s c supports convoys build remove the in if")
_LONGEST_ORDER = 12
_COUNTS = (Fact.BUILDS_DUE, Fact.REMOVALS_DUE, Fact.GAINS, Fact.LOSSES, Fact.CENTRES)
_INSTEAD_OR_AS_WELL = words("instead too also well plus then and")
_OTHERWISE = phrases("in which case, or else, failing that, but otherwise")
_EITHER_WAY = phrases(
    "either way, regardless, in all cases, in any case, in either case, in both cases,"
    " in any event, whatever happens, no matter what, unconditionally"
)


class LetterCursor(Cursor):
    """A cursor over a whole letter."""

    def stops(self, at: int) -> bool:
        """Whether a sentence ends before this token. A line that was only wrapped goes on."""
        token, last = self.tokens[at], self.tokens[at - 1]
        if token.gap is Gap.DOT:
            return " " in token.lead and token.word != DASH and last.word not in _ABBREVIATIONS
        if token.gap is Gap.LINE:
            return "," not in token.lead and last.word not in _UNFINISHED
        return token.gap is Gap.PARAGRAPH or ("!" in token.lead and "!)" not in token.lead)

    def scan(self, start: int, sought: Collection[str], most: float = inf) -> int:
        """The first of these words in the sentence, or else its end."""
        at, tokens = start, self.tokens
        while tokens[at].word and tokens[at].word not in sought and at - start < most:
            if at > start and self.stops(at):
                break
            at += 1
        return at

    def otherwise(self, at: int) -> int:
        """How many tokens here mean `otherwise`."""
        tokens, said = self.tokens, self.words(at, at + 3)
        if length := self.length_of(_OTHERWISE, at):
            return length
        if said[:2] == ["if", "not"] and (tokens[at + 2].gap or said[2] in ("then", ":", *VERBS)):
            return 2
        is_or = said[0] == "or" and tokens[at].gap <= Gap.STOP
        return int(is_or or said[0] in ("else", "otherwise"))

    def endif(self, at: int) -> int:
        said = self.words(at, at + 2)
        return 2 if said == ["end", "if"] else int(said[0] == "endif")

    def closes(self, at: int) -> int:
        """How many tokens here mean `endif`, or `either way`."""
        token = self.tokens[at]
        joins = int(token.word in ("and", "but"))
        length = self.length_of(_EITHER_WAY, at + joins) if joins or token.gap else 0
        return joins + length if length else self.endif(at)

    def indent(self, at: int) -> int:
        text, start = self.text, self.tokens[at].start
        line = text[max(0, start - 200) : start].rpartition("\n")[2]
        return len(line) - len(line.lstrip()) + (self.tokens[at].word == DASH)


def is_lone_place(cursor: Cursor, ahead: int) -> bool:
    after = cursor.ahead(ahead)
    after.take("to")
    return bool(after.place(forgiving=False) and (after.gap or after.word in IFS))


def second_choice(cursor: Cursor, start: int, at_if: int, context: Context) -> int:
    """Where `hold` is in `A Bur-Bel, but hold if`, or 0 if the unit has no second order."""
    tokens = cursor.tokens
    for at in range(at_if - 1, max(start + 1, at_if - _LONGEST_ORDER), -1):
        token, last = tokens[at], tokens[at - 1]
        between = tokens[at + 1 : at_if + 1]
        opens = "(" in token.lead and not any(")" in each.lead for each in between)
        dashed = last.word == DASH and bool(last.lead and token.lead) and token.word in VERBS
        if not (opens or dashed or token.gap > Gap.DOT or last.word == "but"):
            continue
        verb = Verb.MOVE if token.word == "to" else VERBS.get(token.word)
        # `Move A Spa to Gas` and `support Spa with Por` have units of their own.
        names_giver = any(each.word in ("with", "using", "by") for each in tokens[at:at_if])
        acts = (verb in (Verb.SUPPORT, Verb.CONVOY) and not names_giver) or (
            verb in (Verb.HOLD, Verb.MOVE) and _has_no_unit(cursor, at, verb)
        )
        if acts or (last.word == "but" and is_lone_place(cursor, at - at_if)):
            text = cursor.text[tokens[start].start : token.start]
            return at if _ends_with_a_move(parse(text, cursor.names, replace(context))) else 0
    return 0


def _ends_with_a_move(found: list[Found]) -> bool:
    last = next((each for each in found[::-1] if isinstance(each, Clause | Query)), None)
    return isinstance(last, Clause) and last.verb is not None and last.family == "moves"


def _has_no_unit(cursor: Cursor, at: int, verb: Verb) -> bool:
    ahead = at + 1 - cursor.at
    if cursor.peek(ahead).word in KINDS:
        return False
    return not cursor.sees_unit(ahead) or (verb is Verb.MOVE and is_lone_place(cursor, ahead))


def is_retreat_for(item: Clause | Query, test: Condition) -> bool:
    """In `If Gal is dislodged retreat to Ukr, or else Sil`, Silesia is only a second choice."""
    if not (isinstance(test, Test) and test.fact is Fact.DISLODGED and isinstance(item, Clause)):
        return False
    retreats = item.verb is Verb.RETREAT or item.phase == RETREATS
    return bool(retreats and item.unit and test.unit and item.unit.provinces == test.unit.provinces)


def may_replace_a_build(
    cursor: Cursor, at_if: int, items: list[Clause | Query], test: Condition
) -> bool:
    """From the end of `Build A Par (F Bre if England is in the Channel)`, or of `but F Bre if`."""
    adjustments = [e for e in items[-2:] if isinstance(e, Clause) and e.family == "winter"]
    counts = isinstance(test, Test) and test.powers == (ME,) and test.fact in _COUNTS
    start = max(0, at_if - 6)
    said = {token.word for token in cursor.tokens[start : cursor.at + 1]}
    if len(adjustments) < 2 or counts or not said.isdisjoint(_INSTEAD_OR_AS_WELL):
        return False
    near = cursor.tokens[start:at_if]
    signs = "".join(token.lead for token in near) + cursor.tokens[at_if].lead.partition("(")[0]
    return signs.count("(") > signs.count(")") or any(token.word == "but" for token in near)
