"""Finds which of a letter's orders its own corrections take back."""

from collections import defaultdict, deque
from collections.abc import Hashable, Mapping, Sequence

from zine.diplomacy.orders import Verb
from zine.diplomacy.reader.clause import Clause
from zine.diplomacy.reader.corrections import Correction
from zine.diplomacy.reader.weighing import Query

Item = Clause | Query


def retractions(
    items: Sequence[Item], scopes: Sequence[Hashable], corrections: Mapping[int, Correction]
) -> dict[int, Query | None]:
    """By place in the letter, the query that an order becomes, or None if it is replaced.

    Each correction is under the place of the item after it, and reaches only within one scope.
    """
    found = _Retractions(items, scopes, corrections)
    if corrections or any(isinstance(each, Clause) and each.cancels for each in items):
        for at in range(len(items) + 1):
            found.read(at)
    return found.changed


class _Retractions:
    def __init__(
        self,
        items: Sequence[Item],
        scopes: Sequence[Hashable],
        corrections: Mapping[int, Correction],
    ) -> None:
        self._items, self._scopes, self._corrections = items, scopes, corrections
        self.changed: dict[int, Query | None] = {}
        # The places of the orders that stand for each subject, and of the last correction.
        self._standing: dict[Hashable, deque[int]] = defaultdict(deque)
        self._latest = -1

    def read(self, at: int) -> None:
        correction = self._corrections.get(at)
        self._latest = at if correction else self._latest
        replaces = at < len(self._items) and self._replaces(at)
        if at and correction and not (replaces and correction.leads):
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
                self.changed[each] = (
                    _doubted(self._items[each], words) if isinstance(item, Query) else None
                )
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
        following = (
            items[at] if at < len(items) and self._scopes[at] == self._scopes[at - 1] else None
        )
        if not _takes_back(correction, last, following):
            return
        for each in range(at - 1, -1, -1):
            self.changed.setdefault(each, _doubted(last, correction.text))
            if not (getattr(items[each], "joined", False) and items[each - 1].text == last.text):
                break
        # The name in `(oops, Nth)` is part of that query.
        if following and correction.text.endswith(f" {following.text}"):
            self.changed[at] = None


def _subject(item: Item) -> Hashable:
    """The unit, and the kind of order."""
    if isinstance(item, Query):
        return item.about and ("moves", item.about.provinces)
    return item.verb and item.unit and (item.family, item.unit.provinces)


def _repeats(one: Item, other: Item) -> bool:
    def gist(clause: Clause) -> Hashable:
        kind = clause.unit.kind if clause.unit and clause.verb is Verb.BUILD else ""
        places = (each and (each.provinces, each.coast) for each in (clause.to, clause.other))
        return clause.verb, kind, clause.via_convoy, *places

    return isinstance(one, Clause) and isinstance(other, Clause) and gist(one) == gist(other)


def _takes_back(correction: Correction, last: Item, following: Item | None) -> bool:
    if not isinstance(last, Clause) or last.idle or not correction.follows:
        return False
    # `Build F Bre, sorry, A Par` may be one build or two.
    adjusts = isinstance(following, Clause) and following.verb in (Verb.BUILD, Verb.DISBAND, None)
    return correction.is_firm or (adjusts and correction.leads and last.family == "winter")


def _doubted(item: Item, words: str) -> Query:
    return Query(item.text, f"The '{words}' after it may take it back.")
