"""Decides whether the words around an order put it in doubt, or make it a mere remark."""

import re

from zine.diplomacy.orders import Verb
from zine.diplomacy.reader.clause import Aside, Clause, Found, Phrase, Query
from zine.diplomacy.reader.corrections import corrections
from zine.diplomacy.reader.cursor import Cursor
from zine.diplomacy.reader.tokens import DASH, Gap
from zine.diplomacy.reader.unparsed import unparsed
from zine.diplomacy.reader.words import (
    CONDITIONS,
    DOUBTS,
    HEARSAY,
    JOINERS,
    KINDS,
    PREAMBLE,
    TIMES,
    VERBS,
    misspelt_verb,
    words,
)

# What prose may put before each kind of order. Before a bare unit these could mean anything.
_BIDDING = {
    Verb.MOVE: words("bring put get push pull shift swing meanwhile"),
    Verb.HOLD: words("keep leave meanwhile"),
    Verb.SUPPORT: words("get meanwhile"),
}

_BANTER = words("not dont never wont cant rather ?")
_PLURAL = words("were are werent arent")
_PAST = words("was were wasnt werent had hadnt did didnt would wouldnt")
# The verbs that have no ending to be known by.
_FINITE = (_PAST | _PLURAL) | words(
    "is isnt has hasnt doesnt will wont can cant cannot could couldnt might may should shouldnt"
    " must cost went got made left lost won took gave felt"
)
_NOT_VERBS = words(
    "this thanks cheers regards plus towards across besides regardless unless afterwards yours"
    " always hugs fingers supported backed convoyed indeed unsupported unchanged unopposed"
)
_ADVERBS = words("just still always never often sure now also then too both again")
# These begin a phrase that may stand between a subject and its verb.
_PREPOSITIONS = words("in on at with without by from this")
# After one of these, a verb has a subject of its own.
_NEW_CLAUSE = words("and but as so because since while that who which i we you he she it they case")
# All that may come straight after a loose order.
_AFTER_PROSE = words(
    "and while to as so because behind with this too also again instead please now at where put"
)
_CONFIRMS = re.compile(r"(is|are|will be) (my|the orders?|what i)\b|(will|should) do\b")
_LONGEST = 8


class Sentence:
    """It ends at the cursor."""

    def __init__(self, cursor: Cursor) -> None:
        self._cursor = cursor
        # Once a sentence turns to what someone said or did, all the rest of it is talk.
        self._hearsay = False
        self._phrases: dict[int, Phrase] = {}
        # Where each phrase starts that the rest of the sentence is about.
        self._subjects: set[int] = set()

    def found(self, start: int, phrases: list[Phrase], follows: bool) -> list[Found]:
        """Each order, or a query in its place. It `follows` if an order came just before."""
        cursor, end = self._cursor, self._cursor.at
        self._phrases = {phrase.start: phrase for phrase in phrases}
        edges = [start, *(edge for phrase in phrases for edge in phrase[:2]), end]
        loose = [range(edges[i], edges[i + 1]) for i in range(0, len(edges), 2)]
        said = {
            cursor.tokens[at].word
            for stretch in loose
            for at in stretch
            # As in `nobody else`.
            if not cursor.tokens[at - 1].word.endswith(("body", "one", "thing"))
        }
        if said & CONDITIONS and (phrases or cursor.names_a_place(range(start, end))):
            return [Query(cursor.written(start, end), "Its condition cannot be made out.")]
        if not phrases:
            corrected = corrections(cursor, loose[0], follows)
            return corrected + unparsed(cursor, loose[0], whole_sentence=True)
        self._find_subjects(phrases, loose)
        found: list[Found] = []
        for index, phrase in enumerate(phrases):
            lead, tail = loose[index], loose[index + 1]
            if index:
                lead = range(self._first_break(lead), lead.stop)
            if index + 1 < len(phrases):
                tail = range(tail.start, self._first_break(tail))
            found += corrections(cursor, loose[index], follows or index > 0, phrase)
            found += self._order_or_query(lead, phrase, tail)
        return found + corrections(cursor, loose[-1], follows=True)

    def _find_subjects(self, phrases: list[Phrase], loose: list[range]) -> None:
        """In `A Par-Bur and F Bre-Eng were mistakes` the remark is about both."""
        cursor = self._cursor
        is_shared = is_plural = False
        for phrase, lead, tail in zip(phrases[::-1], loose[-2::-1], loose[:0:-1], strict=True):
            if phrase.clauses and _is_subject(cursor, tail, phrase.clauses[-1]):
                is_shared, is_plural = True, cursor.tokens[phrase.end].word in _PLURAL
            if is_shared:
                self._subjects.add(phrase.start)
            is_joined = len(lead) == 1 and cursor.tokens[lead.start].word in JOINERS
            is_shared = is_shared and (is_joined or (is_plural and not lead))

    def _first_break(self, stretch: range) -> int:
        """Words between two orders go with the first as far as a break, then with the second."""
        tokens = self._cursor.tokens
        for at in stretch:
            if tokens[at].gap > Gap.DOT or tokens[at].word in JOINERS:
                return at
        return stretch.stop if tokens[stretch.stop].gap > Gap.DOT else stretch.start

    def _begins_afresh(self, at: int) -> bool:
        """A label or an aside ends at its colon, dash or comma, or where the writer says `I`."""
        last, token = self._cursor.tokens[at - 1 : at + 1]
        return last.word in (":", DASH) or token.gap > Gap.DOT or token.word in ("i", "please")

    def _order_or_query(self, lead: range, phrase: Phrase, tail: range) -> list[Found]:
        cursor = self._cursor
        tokens = cursor.tokens
        cut = next(filter(self._begins_afresh, range(lead.stop, lead.start, -1)), lead.start)
        # What comes before `so` is the reason for the order. An `or` puts both sides in doubt.
        reasoned = tokens[cut].word == "so" and cut < lead.stop
        near = [*range(cut if reasoned else lead.start, lead.stop), *tail]
        if tokens[tail.stop].word == "or" and tokens[tail.stop].gap < Gap.STOP:
            near.append(tail.stop)
        doubt = next((at for at in near if tokens[at].word in DOUBTS), None)
        self._hearsay |= any(map(self._is_hearsay, lead))
        if phrase.fault:
            why = phrase.fault
        elif doubt is not None and not self._is_banter(doubt, tail):
            why = f"The '{cursor.written(doubt, doubt + 1)}' leaves it in doubt."
        elif self._is_remark(lead, cut, phrase):
            why = "It may be a remark rather than an order."
        elif self._runs_on(phrase, tail):
            why = "It names one place too many."
        else:
            text, first = cursor.written(phrase.start, phrase.end), tokens[lead.start]
            linked = bool(lead) and first.word in JOINERS and not first.gap
            clauses = [
                clause._replace(text=text, joined=bool(index) or linked)
                for index, clause in enumerate(phrase.clauses)
                if clause.cancels or not clause.idle
            ]
            before = unparsed(cursor, range(lead.start, cut))
            after = unparsed(cursor, tail, beside=phrase.clauses[-1].verb)
            return [*before, *clauses, *self._implied(phrase), *after]
        # Talk that runs over a break may have taken in the next order.
        is_one = len(phrase.clauses) == 1 and all(
            token.gap < Gap.STOP for token in tokens[phrase.start + 1 : phrase.end]
        )
        about = phrase.clauses[0].unit if is_one and self._is_remark(lead, cut, phrase) else None
        return [Query(cursor.written(lead.start, tail.stop), why, about)]

    def _implied(self, phrase: Phrase) -> list[Aside]:
        """The second order that `Scrap Albania` or `S A Pic, which moves to Bel` may hold."""
        cursor, first = self._cursor, phrase.clauses[0]
        said = cursor.words(phrase.start, phrase.end)
        if said[0] == "scrap" and first.unit and first.verb is None:
            return [Aside(cursor.written(*phrase[:2]), first.unit.provinces, discards=True)]
        at = next((at for at, word in enumerate(said) if word in ("which", "who")), 0)
        if at and first.other and first.to:
            text = cursor.written(phrase.start + at, phrase.end)
            return [Aside(text, first.other.provinces, is_terse=True)]
        return []

    def _is_banter(self, at: int, tail: range) -> bool:
        """In `A Mun H (not that it matters)` the doubtful word is not about the order."""
        rest = range(at + 1, tail.stop)
        harmless = self._cursor.tokens[at].word in _BANTER
        return at in tail and harmless and len(tail) > 2 and not self._cursor.names_a_place(rest)

    def _is_remark(self, lead: range, cut: int, phrase: Phrase) -> bool:
        tokens, first = self._cursor.tokens, phrase.clauses[0]
        # `MOSCOW to VIENNA:` is a dateline.
        is_label = tokens[phrase.end].word == ":" and tokens[phrase.end + 1].word.isalpha()
        dateline = is_label and first.to and not (first.unit and first.unit.kind)
        bidding = _BIDDING.get(first.verb, frozenset()) if first.verb else frozenset()
        # `while A Mun-Ruh` is as likely another power's, and would print as no such unit.
        if first.verb and first.unit and not first.unit.kind:
            bidding |= {"while"}
        said = [at for at in range(cut, lead.stop) if tokens[at].word not in bidding]
        if dateline or phrase.start in self._subjects or self._hearsay:
            return True
        return not (all(map(self._is_preamble, said)) or self._opens_list(cut, lead.stop, phrase))

    def _opens_list(self, start: int, end: int, phrase: Phrase) -> bool:
        """A few words before a run of orders introduce them, unless they name another power."""
        cursor = self._cursor
        following = self._phrases.get(phrase.end)
        listed = bool(following and following.clauses and following.clauses[0].verb)
        said = cursor.words(start, end)
        names_power = any(len(word) > 3 and cursor.names.powers(word) for word in said)
        return listed and len(said) < 5 and "to" not in said and not names_power

    def _is_hearsay(self, at: int) -> bool:
        word, following = self._cursor.words(at, at + 2)
        is_another_time = word in ("next", "last") and following in TIMES
        return is_another_time or (word in HEARSAY and (word, following) != ("they", "are"))

    def _is_preamble(self, at: int) -> bool:
        word = self._cursor.tokens[at].word
        is_plain = word in PREAMBLE or word in VERBS or word.isdigit() or len(word) == 1
        return is_plain or bool(misspelt_verb(word) or self._cursor.names.powers(word))

    def _runs_on(self, phrase: Phrase, tail: range) -> bool:
        """Whether a place left over after an order could have been meant as part of it."""
        tokens = self._cursor.tokens
        last = phrase.clauses[-1]
        if not tail or tokens[tail.start].gap > Gap.SPACE or last.verb is Verb.WAIVE:
            return False
        if last.verb in (Verb.SUPPORT, None) and not last.to:
            return self._cursor.names_a_place(tail[:4])
        first = tokens[tail.start]
        goes_on = first.word == "to" or (first.word == DASH and not first.lead)
        return self._cursor.names_a_place(tail[: 1 + goes_on])


def _is_subject(cursor: Cursor, tail: range, clause: Clause) -> bool:
    """As in `F Bre-Eng was a mistake`. `tail` runs to the next order, or the sentence's end."""
    tokens, end = cursor.tokens, tail.start
    if not tail or "(" in tokens[end].lead:
        return False
    if clause.loose and not HEARSAY.isdisjoint(tokens[at].word for at in tail):
        return True
    if tokens[end].word == "which":
        return tokens[end + 1].word in _PAST
    # `A Par-Bur, I think, would be silly`
    commas = [tokens[at] for at in tail[:_LONGEST] if tokens[at].gap is Gap.COMMA]
    if len(commas) > 1 and commas[0] is tokens[end] and commas[1].word in (*_PAST, "is"):
        return True
    return _is_figurative(cursor, end, clause) or _has_verb(cursor, tail)


def _has_verb(cursor: Cursor, tail: range) -> bool:
    in_phrase = False
    for at in tail[:_LONGEST]:
        token, following = cursor.tokens[at : at + 2]
        word = token.word
        is_name = cursor.names.is_name(word) or cursor.names.powers(word) or following.word == DASH
        if not cursor.runs_on(at) or word in _NEW_CLAUSE or (is_name and word not in _FINITE):
            break
        if word in _FINITE:
            return not _CONFIRMS.match(" ".join(cursor.words(at, at + 4)))
        if word in ("next", "last") and following.word in TIMES:
            return True
        in_phrase = in_phrase or word in _PREPOSITIONS
        if not (in_phrase or word in _ADVERBS or word.endswith("ly")):
            # A capital is more likely a signature's, and an order's own verb is judged elsewhere.
            is_plain = cursor.text[token.start].islower() and word not in (*VERBS, *_NOT_VERBS)
            return is_plain and len(word) > 3 and word.endswith(("s", "ed"))
    return False


def _is_figurative(cursor: Cursor, end: int, clause: Clause) -> bool:
    """For `Vienna holds the key` and `Vienna does nothing for me`."""
    if not cursor.runs_on(end):
        return False
    verb, first, second = cursor.words(end - 1, end + 2)
    if clause.loose:
        return first.isalpha() and first not in _AFTER_PROSE and (first, second) != ("for", "now")
    if clause.verb is not Verb.HOLD or clause.unit is None or clause.unit.kind:
        return False
    if verb == "holds" and first in ("the", "no", "many"):
        is_literal = second in ("line", "fort", "rest", "others", *KINDS)
        return not (is_literal or cursor.sees_unit(end - cursor.at))
    return (verb, first) == ("stands", "to")
