"""A writer's corrections, as `change Mun to Bur` or `no wait`, and the orders they take back."""

import re
from collections import defaultdict, deque
from collections.abc import Hashable, Mapping, Sequence
from itertools import takewhile

from zine.diplomacy.orders import Verb
from zine.diplomacy.reader import grammar
from zine.diplomacy.reader.clause import Clause, Correction, Found, Phrase, Query, Unfinished
from zine.diplomacy.reader.cursor import Cursor, backtracking
from zine.diplomacy.reader.tokens import DASH, Gap
from zine.diplomacy.reader.unitless import any_clauses
from zine.diplomacy.reader.words import PREAMBLE, VERBS, words
from zine.letters.retraction import AFTER_AN_ORDER, ALONE_AFTER_AN_ORDER, CANCEL_VERBS, CHANGE_VERBS

_PIVOTS = ("to", "with", "into", ":", "for", "so", "that")
_THE_ORDER = words("my the order orders move for of to")
_LONGEST = 10
_MARKS = re.compile(AFTER_AN_ORDER)
_FILLERS = words("- : to it that make i mean meant oh er um ps please")
_SWEEPING = words("above all those them first second third")
_Item = Clause | Query


@backtracking
def change(cursor: Cursor, heading: Verb | None) -> list[Clause]:
    """The new order, or the one withdrawn, at `change Mun to Bur` or `cancel F Kie`."""
    word = cursor.word
    cursor.at += 1
    if word in CHANGE_VERBS:
        return _replacement(cursor)
    if word in CANCEL_VERBS:
        return _withdrawn(cursor, heading, outright=True)
    if (word, cursor.word) in (("instead", "of"), ("rather", "than")):
        cursor.at += 1
        return _withdrawn(cursor, heading, outright=False)
    return []


def _old_order(cursor: Cursor, heading: Verb | None) -> list[Clause]:
    cursor.skip(*_THE_ORDER - {"to"})
    if VERBS.get(cursor.word) in (Verb.BUILD, Verb.DISBAND) or cursor.word == "building":
        heading = VERBS.get(cursor.word, Verb.BUILD)
        cursor.at += 1
    try:
        return any_clauses(cursor, heading, forgiving=False)
    except Unfinished:
        return []


def _withdrawn(cursor: Cursor, heading: Verb | None, outright: bool) -> list[Clause]:
    cursor.skip(*_THE_ORDER - {"to"})
    # `Cancel my orders.` is about the last set, and not the order that comes next.
    stops = cursor.peek().lead.strip() or cursor.peek(-1).word == "orders"
    if cursor.gap and (cursor.gap is not Gap.LINE or stops):
        return []
    # In `A Mun-Bur instead of Ruh` the name is a destination, not a unit.
    return [
        old._replace(cancels=bool(outright or old.verb or (old.unit and old.unit.kind)), idle=True)
        for old in _old_order(cursor, heading)
    ]


def _replacement(cursor: Cursor) -> list[Clause]:
    cursor.skip(*_THE_ORDER)
    unit = cursor.unit(forgiving=False)
    if unit is None:
        return []
    cursor.skip("order", "orders", "move")
    first = cursor.at
    near = range(first, min(first + 16, len(cursor.tokens)))
    phrase = takewhile(lambda at: cursor.tokens[at].gap <= Gap.DOT, near)
    pivots = [at for at in phrase if cursor.tokens[at].word in _PIVOTS]
    # The new order in full.
    for pivot in pivots:
        cursor.at = pivot + 1
        cursor.skip("read", "be", ":")
        found = _old_order(cursor, None)
        named = found[0].unit if found and found[0].verb else None
        if named and set(named.provinces).intersection(unit.provinces):
            return found
    if not pivots:
        return []
    # Only what the unit is now to do. With the old order given, that follows the last `to`.
    old_is_given = pivots[0] > first
    cursor.at = (pivots[-1] if old_is_given else first) + 1
    if cursor.peek(1).word in VERBS:
        cursor.take("it", "a")
    if cursor.word in VERBS:
        return grammar.predicate(cursor, unit, None)
    was_move = not old_is_given or cursor.tokens[first].word in (DASH, "from")
    to = cursor.place() if was_move else None
    # `change Mun to Bur to Ruh` is anyone's guess.
    if to is None or (cursor.word in (DASH, "to") and cursor.gap is Gap.SPACE):
        raise Unfinished("It does not say what the new order is. Write it out in full.")
    return [Clause(Verb.MOVE, unit, to)]


def corrections(
    cursor: Cursor, stretch: range, follows: bool, phrase: Phrase | None = None
) -> list[Found]:
    """In some loose words of a sentence, or else in the phrase that they lead to."""
    marked = _marked(cursor, stretch, follows, phrase) if stretch else None
    if follows and not (marked and marked.is_firm):
        marked = retraction(cursor, stretch, leads=bool(phrase)) or marked
    if marked:
        return [marked]
    if phrase and cursor.tokens[phrase.start].word in CHANGE_VERBS:
        return [Correction(cursor.written(phrase.start, phrase.start + 1))]
    if phrase and cursor.tokens[phrase.end].word == "instead" and not cursor.tokens[phrase.end].gap:
        return [Correction("instead")]
    return []


def retraction(cursor: Cursor, stretch: range, leads: bool) -> Correction | None:
    """For `I take that back` and `ignore the above`, but not `ignore the above address`."""
    for last in reversed(stretch[:_LONGEST]):
        said, after = cursor.words(stretch.start, last + 1), cursor.tokens[last + 1]
        ends = after.gap or after.word in ("and", "please") or (after.word == DASH and after.lead)
        if ends and re.fullmatch(ALONE_AFTER_AN_ORDER, " ".join(said)):
            text, sweeps = cursor.written(stretch.start, last + 1), not _SWEEPING.isdisjoint(said)
            # `No wait.` points on to the next sentence, which may replace some other order.
            leads = leads or said[-1] == "wait"
            return Correction(text, follows=True, leads=leads, is_firm=True, is_sweeping=sweeps)
    return None


def _marked(
    cursor: Cursor, stretch: range, follows: bool, phrase: Phrase | None
) -> Correction | None:
    near = stretch[-_LONGEST:]
    said = " ".join(cursor.tokens[at].word for at in near)
    marks = list(_MARKS.finditer(said))
    if not marks:
        return None
    after = near[len(said[: marks[-1].end()].split()) :]
    rest = [at for at in after if cursor.tokens[at].word not in _FILLERS]
    before = _MARKS.sub("", said[: marks[-1].start()]).split()
    follows = follows and near == stretch and (_FILLERS | {"but", "or"}).issuperset(before)
    # `No` and `wait` are too common to count unless they stand apart.
    is_weak = marks[-1][0] in ("no", "wait") and len(marks) == 1 and not marks[-1]["firm"]
    if is_weak and not (follows and cursor.tokens[after.start].gap):
        return None
    # With no break before it, `instead` belongs to the last order.
    if marks[-1][0] == "instead" and not cursor.tokens[near.start].gap:
        return None
    leads, first = bool(phrase), phrase.clauses[0] if phrase and phrase.clauses else None
    to_a_name = bool(first and first.unit and not (first.verb or first.unit.kind))
    is_new = _is_one_choice(cursor, rest) or (to_a_name and not rest)
    outright = any(mark["outright"] for mark in marks)
    if not (is_new or outright or all(cursor.tokens[at].word in PREAMBLE for at in rest)):
        return None
    is_firm = is_new or outright or (leads and any(mark["firm"] for mark in marks))
    text = cursor.written(near.start, near.stop + to_a_name)
    return Correction(text, follows, leads and not is_new, follows and is_firm)


def _is_one_choice(cursor: Cursor, rest: list[int]) -> bool:
    """Whether the words are only a place or a verb, as in `I mean Nth` and `sorry, hold`."""
    if not rest:
        return False
    named = cursor.names.match(cursor.tokens, rest[0], forgiving=False)
    word = cursor.tokens[rest[0]].word
    return named.end > rest[-1] if named else len(rest) == 1 and word in VERBS


class Retractions:
    """Each correction is under the place of the item after it, and reaches only within a scope."""

    def __init__(
        self, items: Sequence[_Item], scopes: Sequence[Hashable], marks: Mapping[int, Correction]
    ) -> None:
        self._items, self._scopes, self._corrections = items, scopes, marks
        # By place in the letter, the query that an order becomes, or None if it is replaced.
        self.changed: dict[int, Query | None] = {}
        # The places of the orders that stand for each subject, and of the last correction.
        self._standing: dict[Hashable, deque[int]] = defaultdict(deque)
        self._latest = -1
        # Every order before this place is in doubt already.
        self._swept = 0
        if marks or any(isinstance(each, Clause) and each.cancels for each in items):
            for at in range(len(items) + 1):
                self._read(at)

    def _read(self, at: int) -> None:
        correction = self._corrections.get(at)
        self._latest = at if correction else self._latest
        replaces = at < len(self._items) and self._replaces(at)
        if at and correction and (correction.is_sweeping or not (replaces and correction.leads)):
            self._take_back(at, correction)

    def _replaces(self, at: int) -> bool:
        """Whether the item orders a unit afresh after a correction."""
        item = self._items[at]
        if not (subject := _subject(item)):
            return False
        old = self._standing[self._scopes[at], subject]
        repeats = bool(old) and _repeats(item, self._items[old[0]])
        if isinstance(item, Clause) and item.cancels:
            if repeats:
                self.changed[old.popleft()] = None
            return False
        replaces = bool(old) and old[-1] < self._latest and not repeats
        if replaces:
            words = self._corrections[self._latest].text
            for each in old:
                query = doubted(self._items[each], words)
                self.changed[each] = query if isinstance(item, Query) else None
            if isinstance(item, Clause) and item.text != self._items[self._latest].text:
                why = f"It may replace '{self._items[old[0]].text}', so neither is followed."
                self.changed[at] = Query(item.text, why)
            old.clear()
        if isinstance(item, Clause):
            old.append(at)
        return replaces

    def _take_back(self, at: int, correction: Correction) -> None:
        """Queries the phrase before a correction that gives no whole order in its place."""
        items, last = self._items, self._items[at - 1]
        goes_on = at < len(items) and self._scopes[at] == self._scopes[at - 1]
        following = items[at] if goes_on else None
        if correction.is_sweeping:
            for each in range(self._swept, at):
                if isinstance(item := items[each], Clause) and not item.idle:
                    self.changed.setdefault(each, doubted(item, correction.text))
            self._swept = at
        if not _takes_back(correction, last, following):
            return
        for each in range(at - 1, -1, -1):
            self.changed.setdefault(each, doubted(last, correction.text))
            if not (getattr(items[each], "joined", False) and items[each - 1].text == last.text):
                break
        # The name in `(oops, Nth)` is part of that query.
        if following and correction.text.endswith(f" {following.text}"):
            self.changed[at] = None


def _subject(item: _Item) -> Hashable:
    """The unit, and the kind of order."""
    if isinstance(item, Query):
        return item.about and ("moves", item.about.provinces)
    return item.verb and item.unit and (item.family, item.unit.provinces)


def _repeats(one: _Item, other: _Item) -> bool:
    def gist(clause: Clause) -> Hashable:
        kind = clause.unit.kind if clause.unit and clause.verb is Verb.BUILD else ""
        places = (each and (each.provinces, each.coast) for each in (clause.to, clause.other))
        return clause.verb, kind, clause.via_convoy, *places

    return isinstance(one, Clause) and isinstance(other, Clause) and gist(one) == gist(other)


def _takes_back(correction: Correction, last: _Item, following: _Item | None) -> bool:
    if not isinstance(last, Clause) or last.idle or not correction.follows:
        return False
    # `Build F Bre, sorry, A Par` may be one build or two.
    adjusts = isinstance(following, Clause) and following.verb in (Verb.BUILD, Verb.DISBAND, None)
    return correction.is_firm or (adjusts and correction.leads and last.family == "winter")


def doubted(item: _Item, words: str) -> Query:
    return Query(item.text, f"The '{words}' after it may take it back.")
