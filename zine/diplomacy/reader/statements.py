"""Reads a whole set of orders: its labels, its conditions, and which orders each governs."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from zine.diplomacy.orders import Verb
from zine.diplomacy.reader.branches import (
    LetterCursor,
    is_lone_place,
    is_retreat_for,
    may_replace_a_build,
    second_choice,
)
from zine.diplomacy.reader.clause import Aside, Clause, Correction, Query
from zine.diplomacy.reader.conditions import condition, rephrased, retreater
from zine.diplomacy.reader.corrections import Retractions, doubted, retraction
from zine.diplomacy.reader.facts import (
    ME,
    Condition,
    Fact,
    Test,
    Unreadable,
    joined,
    leaves,
    opposite,
)
from zine.diplomacy.reader.labels import Label, label
from zine.diplomacy.reader.names import Names
from zine.diplomacy.reader.sentences import Context, parse
from zine.diplomacy.reader.tokens import Gap
from zine.diplomacy.reader.unitless import LoneUnits, sees_headed_order
from zine.diplomacy.reader.words import CONDITIONS, ELSES, IFS, VERBS
from zine.letters.quoting import ONLY_QUOTED, own_words, without_struck

_DEEPEST = 6
_LONGEST_BRANCH = 100
_IMPLIED_VERBS = {Fact.BUILDS_DUE: Verb.BUILD, Fact.REMOVALS_DUE: Verb.DISBAND}


class Statement(NamedTuple):
    """An order or a query. With a condition, `text` is the whole passage that holds both."""

    item: Clause | Query
    text: str
    when: Condition | None = None
    label: Label | None = None


class ParsedLetter(NamedTuple):
    statements: list[Statement]
    labels: list[Label]
    asides: list[Aside]


# A letter is looked at several times on its way to the judge.
@lru_cache(maxsize=64)
def read_letter(text: str, names: Names, lone_units: LoneUnits = ()) -> ParsedLetter:
    own, quoted = own_words(text)
    own, struck = without_struck(own)
    letter = _Reader(LetterCursor(rephrased(own), names), lone_units).read()
    for each in struck:
        if any(isinstance(item, Clause) and item.verb for item in parse(each, names, Context())):
            letter.statements.append(Statement(Query(each, "It seems to be struck out."), each))
    if quoted and not letter.statements:
        old = [item.text for item in parse(quoted, names, Context()) if isinstance(item, Clause)]
        if old:
            letter.statements.append(Statement(Query(old[0], ONLY_QUOTED), old[0]))
    return letter


def _with_passage(statement: Statement, passage: str) -> Statement:
    """A ruling on part of a passage keeps its condition, so one that is unreadable goes too."""
    item, when = statement.item, statement.when
    if isinstance(item, Query) and when and any(isinstance(t, Unreadable) for t in leaves(when)):
        item = Query(passage, "Its condition cannot be made out.", item.about)
    return statement._replace(item=item, text=passage)


class _Reader:
    def __init__(self, cursor: LetterCursor, lone_units: LoneUnits) -> None:
        self._cursor = cursor
        self._context = Context(lone_units=lone_units)
        self._letter = ParsedLetter([], [], [])
        # Each under the place of the statement after it.
        self._corrections: dict[int, Correction] = {}
        self._label: Label | None = None
        self._previous: Condition | None = None
        self._has_endif = any(cursor.endif(at) for at in range(len(cursor.tokens) - 1))

    def read(self) -> ParsedLetter:
        while self._cursor.word:
            self._passage(None, lambda: False, depth=0)
        statements = self._letter.statements
        scopes = [(each.when, each.label) for each in statements]
        changed = Retractions([each.item for each in statements], scopes, self._corrections).changed
        statements[:] = [
            each._replace(item=item)
            for at, each in enumerate(statements)
            if (item := changed.get(at, each.item))
        ]
        return self._letter

    def _passage(self, when: Condition | None, ends: Callable[[], bool], depth: int) -> None:
        cursor = self._cursor
        plain = first = cursor.at
        while cursor.word and not (cursor.at > first and ends()):
            start = cursor.at
            if not depth and (found := self._next_label()):
                self._orders(plain, start, when)
                self._letter.labels.append(found)
                if found.seasons:
                    self._label = found
                    self._context = Context(lone_units=self._context.lone_units)
                if len(found.powers) == 1:
                    self._context.power = found.powers[0]
                plain = cursor.at
                continue
            cursor.at = cursor.scan(start, CONDITIONS if depth else IFS)
            is_if = cursor.word in IFS and depth < _DEEPEST
            if is_if and (cursor.at == start or not cursor.stops(cursor.at)):
                self._orders(plain, start, when)
                self._conditional(start, when, depth)
                plain = cursor.at
            elif cursor.at == start:
                cursor.at += 1
        self._orders(plain, cursor.at, when)

    def _next_label(self) -> Label | None:
        """In `Belgium: to Pic. Portugal: hold` the second label does not begin at `to`."""
        cursor, context = self._cursor, self._context
        start, found = cursor.at, label(cursor)
        if found and context.power and not found.seasons:
            end, cursor.at = cursor.at, start
            unit = dict(context.lone_units).get(context.power)
            if not cursor.names.powers(cursor.word) and sees_headed_order(cursor, unit):
                return None
            cursor.at = end
        return found

    def _orders(
        self, start: int, end: int, when: Condition | None, implied: bool = False
    ) -> list[Statement]:
        cursor, tokens = self._cursor, self._cursor.tokens
        if start >= end:
            return []
        lasts = self._context.heading_lasts
        fresh = start and cursor.stops(start) and not (lasts or cursor.otherwise(start - 1))
        if fresh or tokens[start].gap is Gap.PARAGRAPH:
            self._context.heading = None
        text = cursor.text[tokens[start].start : tokens[end].start]
        statements = self._letter.statements
        first = len(statements)
        if statements and statements[-1].when and not when:
            self._take_back_conditional(range(start, end))
        for item in parse(text, cursor.names, self._context, implied):
            if isinstance(item, Correction):
                known = self._corrections.get(len(statements))
                self._corrections[len(statements)] = known if known and known.is_firm else item
            elif not isinstance(item, Aside):
                statements.append(Statement(item, item.text, when, self._label))
            elif implied and item.provinces and len(statements) == first:
                # A branch is there to give an order, as in `otherwise try Gas`.
                query = Query(item.text, "It does not say which unit is to do what.")
                statements.append(Statement(query, item.text, when, self._label))
            else:
                self._letter.asides.append(item)
        return statements[first:]

    def _take_back_conditional(self, after: range) -> None:
        """A retraction that follows a conditional sentence puts all its branches in doubt."""
        if not (found := retraction(self._cursor, after, leads=False)):
            return
        statements = self._letter.statements
        passage = statements[-1].text
        if found.is_sweeping:
            self._corrections[len(statements)] = found
        for at, each in enumerate(statements):
            if each.when and each.text == passage:
                statements[at] = each._replace(item=doubted(each.item, found.text))

    def _conditional(self, start: int, outer: Condition | None, depth: int) -> None:
        """From the sentence at `start`, with the cursor on its `if`."""
        cursor, statements = self._cursor, self._letter.statements
        opening, at_if = start, cursor.at
        if start == at_if and cursor.stops(start) and not self._context.heading_lasts:
            self._context.heading = None
        # In `X, or Y if C` the first is what happens otherwise.
        ors = (at for at in range(at_if - 1, start, -1) if cursor.tokens[at].word == "or")
        split = next((at for at in ors if cursor.tokens[at].gap), 0)
        earlier, governed = len(statements), ""
        default = len(self._orders(start, split, outer)) if split else 0
        # In `X, but hold if C` the condition is on the second, which overrides the first.
        second = 0 if split else second_choice(cursor, start, at_if, self._context)
        if second:
            self._orders(start, second - (cursor.tokens[second - 1].word == "but"), outer)
        own_start = split + 1 if split else second or start
        before = self._orders(own_start, at_if, outer, implied=bool(split or second))
        first, unless = len(statements), cursor.word == "unless"
        test = self._condition()
        then, otherwise = joined("and", outer, test), joined("and", outer, opposite(test))
        goes_on = cursor.word and not cursor.stops(cursor.at)
        follows = goes_on and cursor.word not in (*ELSES, "or", "in", "but")
        set_off = cursor.tokens[at_if].gap > Gap.DOT or "(" in cursor.tokens[at_if].lead
        if before and not (set_off and follows and ")" not in cursor.peek().lead):
            first = self._govern_last(len(before), test, outer)
            for index in range(first - default, first):
                statements[index] = statements[index]._replace(when=otherwise)
            first -= default
            governed = f"{statements[first].text} " if first > earlier else ""
            start = at_if if governed else start
            items = [each.item for each in statements[earlier:]]
            if not split and may_replace_a_build(cursor, at_if, items, test):
                passage = cursor.written(opening, cursor.at)
                query = Query(passage, "The second may be instead of the first, or as well.")
                statements[earlier:] = [Statement(query, passage, outer, self._label)]
                return
            if unless and cursor.word == "then" and is_lone_place(cursor, 1):
                self._body(otherwise, at_if, depth)
        else:
            start = at_if if before else start
            self._body(then, at_if, depth)
        rest = len(statements)
        self._alternatives(test, outer, at_if, depth)
        for index, each in enumerate(statements[rest:], rest):
            if is_retreat_for(each.item, test) and each.when == otherwise:
                statements[index] = each._replace(when=then)

        text = governed + cursor.written(start, cursor.at)
        statements[first:] = [
            _with_passage(each, text) if each.when is not outer else each
            for each in statements[first:]
        ]
        names_a_place = cursor.names_a_place(range(start, cursor.at))
        said = cursor.words(start, cursor.at)
        acts = any(len(word) > 3 and (word in VERBS or word == "take") for word in said)
        if len(statements) == first and (names_a_place or acts or not isinstance(test, Unreadable)):
            query = Query(text, "It reads like a condition, but no order goes with it.")
            statements.append(Statement(query, text, outer, self._label))

    def _condition(self) -> Condition:
        cursor = self._cursor
        unless = cursor.word == "unless"
        cursor.at += 1
        cursor.take("that")
        unit = None if self._context.retreating else self._context.unit
        unit = retreater(cursor) or unit
        test = self._previous = condition(cursor, unit, self._previous)
        # `If A Bur is dislodged, retreat to Par` needs to know who retreats.
        about = next((each for each in leaves(test) if isinstance(each, Test) and each.unit), None)
        dislodged = about is not None and about.fact is Fact.DISLODGED and test == about
        if about and dislodged:
            self._context.unit = about.unit
        self._context.dislodged = dislodged and not unless
        # In `If I get one build, F Bre` the condition supplies the verb.
        if isinstance(test, Test) and test.powers == (ME,) and test.fact in _IMPLIED_VERBS:
            self._context.heading = _IMPLIED_VERBS[test.fact]
            self._context.heading_lasts = True
        return opposite(test) if unless else test

    def _govern_last(self, available: int, test: Condition, outer: Condition | None) -> int:
        """A condition that comes last governs the last order, and any joined to it by `and`."""
        statements = self._letter.statements
        first, earliest = len(statements) - 1, len(statements) - available
        while first > earliest and getattr(statements[first].item, "joined", False):
            first -= 1
        when = joined("and", outer, test)
        statements[first:] = [each._replace(when=when) for each in statements[first:]]
        return first

    def _alternatives(
        self, test: Condition, outer: Condition | None, at_if: int, depth: int
    ) -> None:
        cursor = self._cursor
        for _ in range(_DEEPEST * 2):
            outer = joined("and", outer, opposite(test))
            length = cursor.otherwise(cursor.at)
            if not length:
                break
            cursor.at += length
            self._context.dislodged = False
            start = cursor.at
            cursor.at = cursor.scan(start, IFS) if cursor.gap < Gap.LINE else start
            widest = Gap.COMMA if cursor.at == start else Gap.SPACE
            if cursor.word not in IFS or cursor.gap > widest:
                cursor.at = start
                self._body(outer, at_if, depth)
                break
            before = self._orders(start, cursor.at, outer, implied=True)
            test = self._condition()
            if before:
                self._govern_last(len(before), test, outer)
            else:
                self._body(joined("and", outer, test), at_if, depth)
        cursor.at += cursor.closes(cursor.at)

    def _body(self, when: Condition, at_if: int, depth: int) -> None:
        cursor = self._cursor
        cursor.skip("then", ":", within=Gap.COMMA)
        start = cursor.at
        is_wrapped = cursor.gap is Gap.LINE and "," in cursor.peek().lead and not self._has_endif
        if cursor.gap < Gap.LINE or is_wrapped:
            if cursor.word and not cursor.stops(start):
                while cursor.word and not (cursor.at > start and self._ends_branch()):
                    cursor.at += 1
                self._orders(start, cursor.at, when, implied=True)
            return
        # A condition that ended with a full stop was a remark, and governs nothing below it.
        has_stopped = set(cursor.peek().lead) & set(".!")
        if has_stopped or cursor.otherwise(start) or cursor.endif(start):
            return
        indent = cursor.indent(start)
        indented = indent > cursor.indent(at_if)

        def ends() -> bool:
            at = cursor.at
            if cursor.closes(at) or (cursor.otherwise(at) and cursor.word != "or"):
                return True
            if self._has_endif or cursor.gap < Gap.LINE:
                return False
            if indented:
                return cursor.indent(at) < indent
            return cursor.gap is Gap.PARAGRAPH or cursor.word in IFS or bool(label(cursor.ahead()))

        self._passage(when, ends, depth + 1)

    def _ends_branch(self) -> bool:
        cursor, at = self._cursor, self._cursor.at
        word, following = cursor.word, cursor.peek(1).word
        if (word in IFS and cursor.gap is Gap.SPACE) or cursor.sees("or", "failing", ahead=-1):
            return False
        if cursor.stops(at):
            return True
        # `Retreat to Par or Gas` goes on; `, or build A Par if` does not.
        lists = word == "or" and not (
            cursor.gap and cursor.tokens[cursor.scan(at, IFS, _LONGEST_BRANCH)].word in IFS
        )
        # So does `if dislodged, Par, else Gas`.
        choice = cursor.sees_unit(1) if self._context.dislodged and cursor.otherwise(at) else None
        if choice and not choice.kind:
            return False
        has_if = word in IFS or (word in ("but", "and") and following in IFS)
        has_else = cursor.otherwise(at) and not (lists and following != "else")
        unbrackets = ")" in cursor.peek().lead and "(" not in cursor.peek(-1).lead
        is_closed = cursor.closes(at) or (unbrackets and cursor.gap > Gap.DOT)
        return bool(has_if or has_else or is_closed)
