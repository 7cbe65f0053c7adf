"""Finds the orders in a text, and decides which of the remaining words matter."""

from typing import NamedTuple

from zine.diplomacy.orders import Verb
from zine.diplomacy.reader import grammar
from zine.diplomacy.reader.cursor import Cursor
from zine.diplomacy.reader.grammar import Clause, Unfinished
from zine.diplomacy.reader.names import Names
from zine.diplomacy.reader.tokens import DASH, Gap
from zine.diplomacy.reader.words import CONDITIONS, DOUBTS, HEARSAY, JOINERS, KINDS, PREAMBLE, VERBS


class Query(NamedTuple):
    """Text that might be an order, but has no meaning or more than one."""

    text: str
    why: str


class _Phrase(NamedTuple):
    start: int
    end: int
    clauses: list[Clause]
    fault: str = ""


def parse(text: str, names: Names) -> list[Clause | Query]:
    cursor = Cursor(text, names)
    reader = _Reader(cursor)
    found: list[Clause | Query] = []
    while cursor.word:
        found += reader.sentence()
    return found


class _Reader:
    def __init__(self, cursor: Cursor) -> None:
        self._cursor = cursor
        # `Builds:` governs the bare units after it, even on later lines.
        self._heading: Verb | None = None

    def sentence(self) -> list[Clause | Query]:
        cursor = self._cursor
        start = cursor.at
        phrases: list[_Phrase] = []
        if self._heading not in (Verb.BUILD, Verb.DISBAND) or cursor.gap is Gap.PARAGRAPH:
            self._heading = None
        while cursor.at == start or not self._at_sentence_end():
            if phrase := self._phrase(first=cursor.at == start):
                phrases.append(phrase)
        return self._weigh(start, phrases)

    def _at_sentence_end(self) -> bool:
        cursor = self._cursor
        if cursor.word in CONDITIONS and cursor.word != "if" and cursor.gap < Gap.PARAGRAPH:
            return False
        return cursor.gap >= Gap.STOP or (cursor.gap is Gap.DOT and " " in cursor.peek().lead)

    def _phrase(self, first: bool) -> _Phrase | None:
        """The orders at the cursor. If there are none, moves on by one word."""
        cursor = self._cursor
        start = cursor.at
        before = cursor.tokens[start - 1].word
        forgiving = first or cursor.gap > Gap.SPACE or before in VERBS or not before.isalpha()
        try:
            clauses = grammar.clauses(cursor, self._heading, forgiving)
        except Unfinished as fault:
            cursor.at = max(cursor.at, start + 1)
            while cursor.gap is Gap.SPACE:
                cursor.at += 1
            self._heading = None
            unit = cursor.tokens[start].word in KINDS or cursor.names.match(
                cursor.tokens, start, False
            )
            return _Phrase(start, cursor.at, [], str(fault)) if unit or not forgiving else None
        if clauses and not self._is_mere_mention(start, clauses):
            if clauses[0].verb is not self._heading:
                self._heading = None
            return _Phrase(start, cursor.at, clauses)
        cursor.at = start + 1
        verb = VERBS.get(cursor.tokens[start].word)
        # Single letters are too common to head anything but a unit: `B A Vie`, `R F Alb`.
        if verb and (len(cursor.tokens[start].word) > 1 or self._unit_follows(verb)):
            self._heading = verb
        return None

    def _unit_follows(self, verb: Verb) -> bool:
        cursor = self._cursor
        adjusts = verb in (Verb.BUILD, Verb.DISBAND, Verb.RETREAT)
        return adjusts and cursor.gap <= Gap.DOT and bool(cursor.sees_unit(cursor.word == ":"))

    def _is_mere_mention(self, start: int, clauses: list[Clause]) -> bool:
        """A name with no verb is only an order with its letter, or when it stands alone."""
        cursor = self._cursor
        unit = clauses[0].unit
        if clauses[0].verb or unit is None or self._heading is Verb.RETREAT:
            return False
        if unit.kind:
            # In prose, `a war` is not an army.
            article = cursor.text[cursor.tokens[start].start] == "a" and cursor.word.isalpha()
            return article and cursor.gap is Gap.SPACE and not cursor.sees_unit()
        opens = cursor.tokens[start].gap > Gap.DOT or not cursor.tokens[start - 1].word.isalpha()
        return unit.misspelt or not opens or cursor.gap is Gap.SPACE

    def _weigh(self, start: int, phrases: list[_Phrase]) -> list[Clause | Query]:
        """Accepts each order of a sentence unless the words around it put it in doubt."""
        cursor = self._cursor
        end = cursor.at
        edges = [start, *(edge for phrase in phrases for edge in phrase[:2]), end]
        loose = [range(edges[i], edges[i + 1]) for i in range(0, len(edges), 2)]
        said = {cursor.tokens[at].word for stretch in loose for at in stretch}
        if said & CONDITIONS and (phrases or self._names_a_place(range(start, end))):
            why = "It depends on a condition, which the GM must apply."
            return [Query(cursor.written(start, end), why)]
        if not phrases:
            return self._stray(loose[0], whole_sentence=True)
        found: list[Clause | Query] = []
        for index, phrase in enumerate(phrases):
            lead, tail = loose[index], loose[index + 1]
            if index:
                lead = range(self._first_break(lead), lead.stop)
            if index + 1 < len(phrases):
                tail = range(tail.start, self._first_break(tail))
            found += self._weigh_phrase(lead, phrase, tail)
        return found

    def _first_break(self, stretch: range) -> int:
        """Words between two orders go with the first as far as a break, then with the second."""
        tokens = self._cursor.tokens
        for at in stretch:
            if tokens[at].gap > Gap.DOT or tokens[at].word in JOINERS:
                return at
        return stretch.stop if tokens[stretch.stop].gap > Gap.DOT else stretch.start

    def _weigh_phrase(self, lead: range, phrase: _Phrase, tail: range) -> list[Clause | Query]:
        cursor = self._cursor
        tokens = cursor.tokens
        # A label or an aside ends at its colon or comma.
        cut = next(
            (
                at
                for at in range(lead.stop, lead.start, -1)
                if tokens[at - 1].word == ":" or tokens[at].gap > Gap.DOT
            ),
            lead.start,
        )
        doubt = next((at for at in (*lead, *tail) if tokens[at].word in DOUBTS), None)
        if phrase.fault:
            why = phrase.fault
        elif doubt is not None and not self._is_banter(doubt, tail):
            why = f"The '{cursor.written(doubt, doubt + 1)}' leaves it in doubt."
        elif self._is_remark(lead, cut, phrase):
            why = "It may be a remark rather than an order."
        elif self._runs_on(phrase, tail):
            why = "It names one place too many."
        else:
            text = cursor.written(phrase.start, phrase.end)
            return [
                *self._stray(range(lead.start, cut)),
                *(Clause(*clause[:-1], text) for clause in phrase.clauses),
                *self._stray(tail),
            ]
        return [Query(cursor.written(lead.start, tail.stop), why)]

    def _is_banter(self, at: int, tail: range) -> bool:
        """In `A Mun H (not that it matters)` the doubtful word is not about the order."""
        rest = range(at + 1, tail.stop)
        harmless = self._cursor.tokens[at].word in ("not", "dont", "never", "wont", "cant", "?")
        return at in tail and harmless and len(tail) > 2 and not self._names_a_place(rest)

    def _is_remark(self, lead: range, cut: int, phrase: _Phrase) -> bool:
        tokens, first = self._cursor.tokens, phrase.clauses[0]
        # `MOSCOW to VIENNA:` is a dateline.
        dateline = (
            tokens[phrase.end].word == ":" and first.to and not (first.unit and first.unit.kind)
        )
        return (
            bool(dateline)
            or any(tokens[at].word in HEARSAY for at in lead)
            or not all(map(self._is_preamble, range(cut, lead.stop)))
        )

    def _is_preamble(self, at: int) -> bool:
        word = self._cursor.tokens[at].word
        return (
            word in PREAMBLE
            or word in VERBS
            or word.isdigit()
            or len(word) == 1
            or bool(self._cursor.names.powers(word))
        )

    def _runs_on(self, phrase: _Phrase, tail: range) -> bool:
        """Whether a place left over after an order could have been meant as part of it."""
        tokens = self._cursor.tokens
        last = phrase.clauses[-1]
        if not tail or tokens[tail.start].gap > Gap.SPACE or last.verb is Verb.WAIVE:
            return False
        if last.verb in (Verb.SUPPORT, None) and not last.to:
            return self._names_a_place(tail[:4])
        return self._names_a_place(tail[:1])

    def _names_a_place(self, stretch: range) -> bool:
        cursor = self._cursor
        return any(cursor.names.match(cursor.tokens, at, forgiving=False) for at in stretch)

    def _stray(self, stretch: range, whole_sentence: bool = False) -> list[Clause | Query]:
        """A query for words in which no order was found, if they look like one all the same."""
        if not stretch:
            return []
        cursor = self._cursor
        words = [cursor.tokens[at].word for at in stretch]
        acts = any(word in VERBS and word not in ("moves", "s", "m", "w") for word in words)
        lettered = any(map(self._looks_like_unit, stretch))
        if whole_sentence:
            places = sum(self._names_a_place(range(at, at + 1)) for at in stretch)
            terse = len(words) < 6 and (places > 1 or (places and {DASH, "s", "to"} & {*words[1:]}))
            wants = acts and (places or {"army", "fleet", "armies", "fleets", "unit"} & {*words})
        else:
            terse, wants = False, False
        if lettered or terse or wants:
            text = cursor.written(stretch.start, stretch.stop)
            return [Query(text, "It looks like an order, but no unit and action can be made out.")]
        return []

    def _looks_like_unit(self, at: int) -> bool:
        """For `A Xyz-Bur` and `F Xyz H`."""
        tokens = self._cursor.tokens
        if tokens[at].word not in KINDS or not tokens[at + 1].word.isalpha():
            return False
        letter, name, third = tokens[at : at + 3]
        text = self._cursor.text
        opens = letter.gap > Gap.SPACE
        named = text[name.start].isupper() and name.gap is Gap.SPACE
        if third.gap is Gap.SPACE and (third.word in VERBS or third.word in (DASH, "to")):
            return named or opens
        return opens and named and text[letter.start].isupper() and third.gap > Gap.SPACE
