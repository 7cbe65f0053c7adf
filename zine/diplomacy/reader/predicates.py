"""The grammar of one test in a condition, such as `Turkey doesn't build a fleet`."""

from collections.abc import Callable
from dataclasses import replace

from zine.diplomacy.reader.cursor import Cursor, Mention, backtracking
from zine.diplomacy.reader.facts import ME, Condition, Fact, Not, Test, joined, leaves, opposite
from zine.diplomacy.reader.tokens import DASH, Gap
from zine.diplomacy.reader.words import IFS, KINDS, by_word, words

_MOST_REPEATED = 24
_NUMBERS = {"no": 0, "one": 1, "two": 2, "both": 2, "three": 3, "four": 4, "five": 5, "six": 6}
_NEGATIONS = words("not doesnt dont didnt isnt arent wasnt hasnt havent cant cannot wont never")
_AUXILIARIES = words(
    "does do did is are am was were be been being will should still also can chooses decides"
    " actually only just"
)
_ATTEMPTS = words("attempts attempt attempted tries try tried orders order ordered")
_PERFECT = ("ed", "built", "been", "not", "lost")
_OF_OWN_ORDER = words("dislodged bounces fails works succeeds")
ACTIONS = by_word(
    {
        "retreat": "retreat retreats retreated r ret withdraws",
        "disband": "disband disbands disbanded remove removes removed annihilated destroyed",
        "build": "build builds built",
        "waive": "waive waives waived",
        "have": "take takes took gain gains gained get gets got capture captures captured win wins"
        " own owns hold holds keep keeps kept have has retain retains control controls",
        "lose": "lose loses lost",
        "dislodged": "dislodged",
        "move": "- move moves moved go goes went enter enters entered reach reaches to into",
        "attack": "attack attacks attacked",
        "support": "support supports supported s",
        "convoy": "convoy convoys convoyed c",
        "fail": "fail fails failed bounce bounces bounced",
        "succeed": "succeed succeeds succeeded works worked",
        "in": "in at occupy occupies",
        "vacant": "vacant empty open free unoccupied vacated",
        "occupied": "occupied",
        "mine": "mine ours",
        "fall": "falls fell taken",
        "nmr": "nmr nmrs misses",
        "replaced": "replaced drops dropped",
    }
)


class Predicates:
    """Remembers the last subject, for `if I take Bel and lose Mun`."""

    def __init__(self, cursor: Cursor, unit: Mention | None, previous: Condition | None) -> None:
        self._cursor = cursor
        self._has_subject = False
        # Whether the last test was only a unit, as in `italian army pie`.
        self.was_bare = False
        self._subject = self._own = Test(Fact.PRESENT, (ME,), unit=unit)
        earlier = [*leaves(previous)] if previous else []
        # `If he does or he doesn't` repeats it twice, so a run of those would double each time.
        self._previous = previous if len(earlier) <= _MOST_REPEATED else None
        # What `he` or `it` means: the subject of the last condition, and then of this one.
        tests = (each for each in earlier if isinstance(each, Test))
        self._antecedent = next((Test(Fact.PRESENT, t.powers, t.kind, t.unit) for t in tests), None)

    def test(self, needs_subject: bool) -> Condition | None:
        cursor = self._cursor
        cursor.skip("either", "both", "there", "only")
        negated = cursor.take("nobody", "noone")
        if cursor.word in ("is", "are") and cursor.peek(-1).word == "there":
            cursor.at += 1
        negated = cursor.take("no") or negated
        start = cursor.at
        subject = self._who()
        if subject is None and (needs_subject or cursor.at > start):
            return None
        named, self.was_bare = subject is not None, False
        if not (named or self._has_subject) and (again := self._as_before()):
            return again
        self._has_subject = True
        pronoun = cursor.peek(-1).word in ("it", "that", "this")
        subject = self._subject = subject or (Test(Fact.PRESENT) if negated else self._subject)

        self._antecedent = subject if named else self._antecedent
        before, attempt = cursor.at, False
        while cursor.gap is Gap.SPACE:
            word, following = cursor.word, cursor.peek(1).word
            fails_to = ACTIONS.get(word) == "fail" and following == "to"
            helps = word in ("has", "have", "gets", "get") and following.endswith(_PERFECT)
            is_infinitive = word == "to" and cursor.at > before and following in ACTIONS
            if word in _NEGATIONS or fails_to:
                negated = not negated
            elif word in _ATTEMPTS:
                attempt = True
            elif not (helps or is_infinitive or word in _AUXILIARIES or word == "successfully"):
                break
            cursor.at += 1

        action = ACTIONS.get(cursor.word) if cursor.gap is Gap.SPACE else None
        found: Condition | None
        if action:
            cursor.at += 1
            # After a condition on a retreat, `if it goes to Pic` is about that retreat.
            retreated = isinstance(self._previous, Test) and self._previous.fact is Fact.RETREATS
            action = "retreat" if action == "move" and pronoun and retreated else action
            found = self._action(action, replace(subject, attempt=attempt))
        elif attempt:
            found = self._action("orders", replace(subject, attempt=True))
        elif cursor.at > before or cursor.take("so"):
            # `if Italy doesn't` is about the condition before it.
            found = self._previous.part if isinstance(self._previous, Not) else self._previous
        elif named and subject.unit and not (needs_subject or pronoun):
            self.was_bare = True
            found = replace(subject, unit=None, place=subject.unit)
        else:
            found = None
        return opposite(found) if found and negated else found

    def _as_before(self) -> Test | None:
        """`If to Picardy` and `If two` vary the last condition."""
        cursor, last = self._cursor, self._previous
        if not isinstance(last, Test):
            return None
        if last.place and cursor.word in ("to", "in") and (place := _place(cursor)):
            return replace(last, place=place)
        if last.most is not None and cursor.word in _NUMBERS and cursor.peek(1).gap:
            return self._count(last)
        return None

    def _who(self) -> Test | None:
        cursor, start = self._cursor, self._cursor.at
        if cursor.take("i", "we", "im", "ive", within=Gap.LINE):
            return Test(Fact.PRESENT, (ME,))
        if cursor.take("anyone", "anybody", "someone", "somebody", "anything"):
            return Test(Fact.PRESENT)
        if cursor.take("he", "she", "they"):
            return Test(Fact.PRESENT, self._antecedent.powers) if self._antecedent else None
        if cursor.take("it", "that", "this"):
            about_own = _OF_OWN_ORDER.intersection(cursor.words(cursor.at, cursor.at + 3))
            return self._own if about_own or not self._antecedent else self._antecedent
        if cursor.sees("the", "standby") or cursor.sees("a", "standby"):
            cursor.at += 2
            return Test(Fact.REPLACED)
        mine = (ME,) if cursor.word in ("my", "our") else ()
        if unit := _unit(cursor):
            return Test(Fact.PRESENT, unit.powers or mine, unit.kind, unit)
        cursor.skip("the", "a", "an", "any", "my")
        powers = cursor.names.powers(cursor.word)
        cursor.at += bool(powers)
        kind = cursor.kind if len(cursor.word) > 1 else ""
        if cursor.take("unit", "units", "player") or kind or powers:
            cursor.at += bool(kind)
            return Test(Fact.PRESENT, powers or mine, kind)
        cursor.at = start
        return None

    def _listed(self, one: Callable[[], Condition | None]) -> Condition | None:
        """`Bel`, `Bel or Hol`, `Bel and Hol`."""
        cursor = self._cursor
        cursor.take("both", "either")
        found = one()
        for _ in range(8):
            start, word = cursor.at, cursor.word.replace("&", "and")
            more = one() if found and cursor.take("and", "or", "&") else None
            acts = cursor.word in (*ACTIONS, *_AUXILIARIES, *_NEGATIONS, *IFS)
            is_order = cursor.word in ("build", "remove", "retreat")
            if more is None or (acts and cursor.gap is Gap.SPACE and not is_order):
                cursor.at = start
                break
            found = joined(word, found, more)
        return found

    def _at_places(self, test: Test, negated: bool = False) -> Condition | None:
        def one() -> Condition | None:
            found = replace(test, place=place) if (place := _place(self._cursor)) else None
            return Not(found) if found and negated else found

        return self._listed(one)

    def _count(self, test: Test) -> Test:
        cursor = self._cursor
        cursor.skip("only", "just", "exactly")
        if cursor.peek(1).word == "one":
            cursor.take("the")
        least = cursor.phrase("at least", within=Gap.PARAGRAPH)
        is_figure = cursor.word.isdecimal() and len(cursor.word) < 3
        number = int(cursor.word) if is_figure else _NUMBERS.get(cursor.word)
        if cursor.word == "second" or cursor.peek(1).word == "second":
            cursor.skip("a", "second")
            return replace(test, least=2)
        if number is None or cursor.gap > Gap.SPACE:
            if len(cursor.peek(1).word) > 2 and not cursor.sees_unit():
                cursor.take("a", "an", "any", "another")
            return test
        cursor.at += 1
        least |= cursor.phrase("or more", within=Gap.PARAGRAPH)
        return replace(test, least=number, most=None if least else number)

    def _units(self, test: Test) -> Condition | None:
        """What is built or removed: `F Smy`, `two fleets`, `an army in Par`, or anything."""
        cursor = self._cursor

        def at(found: Test, where: Mention) -> Test:
            is_removal = test.fact is Fact.DISBANDS
            return replace(found, unit=where) if is_removal else replace(found, place=where)

        def one() -> Condition | None:
            start = cursor.at
            if cursor.gap > Gap.SPACE:
                return None
            if unit := _unit(cursor):
                if cursor.word == DASH:
                    cursor.at = start
                    return None
                return at(replace(test, kind=unit.kind, powers=unit.powers or test.powers), unit)
            counted = self._count(test)
            if len(cursor.word) > 1 and cursor.word in KINDS:
                counted = replace(counted, kind=cursor.kind)
                cursor.at += 1
            cursor.take("unit", "units", "anything")
            if cursor.take("nothing"):
                return Not(test)
            if cursor.word in ("in", "at") and (place := _place(cursor)):
                return at(counted, place)
            return counted if cursor.at > start else None

        return self._listed(one)

    def _action(self, action: str, test: Test) -> Condition | None:
        cursor, unit = self._cursor, test.unit
        if action == "retreat":
            test = replace(test, fact=Fact.RETREATS, unit=unit or _unit(cursor))
            if cursor.take("off", "otb"):
                cursor.skip("the", "board")
                return replace(test, fact=Fact.DISBANDS)
            return self._at_places(test) or test
        if action == "disband":
            test = replace(test, fact=Fact.DISBANDS)
            return test if unit else self._units(test) or test
        if action == "build":
            test = replace(test, fact=Fact.BUILDS, unit=None, place=unit)
            return test if unit else self._units(test) or test
        if action == "waive":
            cursor.skip("a", "his", "her", "the", "build", "builds")
            return Not(replace(test, fact=Fact.BUILDS))
        if test.fact is Fact.REPLACED:
            cursor.skip("over", "in", "for")
            powers = cursor.names.powers(cursor.word)
            cursor.at += bool(powers)
            return Test(Fact.REPLACED, powers) if action == "have" else None
        if action in ("have", "lose"):
            return self._having(action, test)
        if action == "dislodged":
            unit = unit or _place(cursor) or (cursor.place() if cursor.take("from") else None)
            return replace(test, fact=Fact.DISLODGED, unit=unit)
        if action in ("move", "attack", "orders", "support", "convoy", "fail", "succeed"):
            return self._order(action, test)
        if action == "in":
            cursor.at -= cursor.peek(-1).word in ("in", "at")
            return self._at_places(replace(test, unit=None))
        if action in ("nmr", "replaced"):
            cursor.skip("out", "again", "the", "deadline", "by", "a", "standby")
            return Test(Fact.NMR if action == "nmr" else Fact.REPLACED, test.powers)
        if unit is None:
            return None
        if action == "mine":
            return Test(Fact.OWNS, (ME,), place=unit)
        if action == "fall":
            # `If Mun falls` does not say to whom, so it could be a gain or a loss.
            taker = self._by(Test(Fact.OWNS, place=unit))
            return taker if taker.powers else None
        present = Test(Fact.PRESENT, place=unit)
        return Not(present) if action == "vacant" else self._by(present)

    def _by(self, test: Test) -> Test:
        cursor = self._cursor
        who = self._who() if cursor.take("by", "to") else None
        return replace(test, powers=who.powers, kind=who.kind) if who else test

    def _having(self, action: str, test: Test) -> Condition | None:
        cursor, start = self._cursor, self._cursor.at
        verb = cursor.peek(-1).word
        if test.unit == self._own.unit and test.powers == (ME,) and cursor.sees_unit():
            test = replace(test, unit=None)
        if test.unit and action == "lose":
            return Not(Test(Fact.OWNS, (ME,), place=test.unit))
        must_remove = cursor.word == "to" and ACTIONS.get(cursor.peek(1).word) == "disband"
        if must_remove and cursor.gap <= Gap.DOT and not test.unit:
            cursor.at += 2
            counted = self._count(replace(test, fact=Fact.REMOVALS_DUE))
            cursor.take("unit", "units")
            return counted
        if cursor.word in ("to", "into", "in"):
            return self._order("move", test)
        if test.unit:
            return None
        if "new" in (cursor.word, cursor.peek(1).word):
            cursor.skip("a", "new")
            return Test(Fact.REPLACED, test.powers) if cursor.take("player") else None
        counted = self._count(test)
        ends = bool(cursor.gap) or cursor.word in (":", "then")
        elided = counted != test and verb.startswith(("get", "ha")) and ends
        if cursor.take("build", "builds") or elided:
            return replace(counted, fact=Fact.BUILDS_DUE)
        if cursor.take("removal", "removals", "disband", "disbands"):
            return replace(counted, fact=Fact.REMOVALS_DUE)
        if cursor.take("centre", "center", "dot", "centres", "centers", "dots", "scs"):
            if action == "lose" or verb.startswith(("gain", "tak", "took", "capture", "win")):
                return replace(counted, fact=Fact.LOSSES if action == "lose" else Fact.GAINS)
            return replace(counted, fact=Fact.CENTRES) if verb.startswith(("ha", "own")) else None
        cursor.at = start
        if (unit := cursor.sees_unit()) and unit.kind and action == "have":
            return self._units(test)
        return self._at_places(Test(Fact.OWNS, test.powers), negated=action == "lose")

    def _order(self, action: str, test: Test) -> Condition | None:
        cursor = self._cursor
        found: Condition | None
        if action in ("support", "convoy"):
            other = _unit(cursor) if not cursor.take("me") else None
            fact = Fact.SUPPORTS if action == "support" else Fact.CONVOYS
            if test.unit and action == "convoy" and other is None:
                test, other = replace(test, unit=None), test.unit
            test = replace(test, fact=fact, other=other)
            found = self._at_places(test) or test
        else:
            start = cursor.at
            mover = None if test.unit else _unit(cursor)
            if mover and cursor.word not in (DASH, "to", "into"):
                cursor.at, mover = start, None
            attempt = test.attempt or action == "attack"
            test = replace(test, fact=Fact.MOVES, unit=test.unit or mover, attempt=attempt)
            found = self._at_places(test) or (test if test.unit else None)
        if action not in ("fail", "succeed"):
            start = cursor.at
            negated = cursor.take(*_NEGATIONS) or (cursor.take("does", "is") and cursor.take("not"))
            action = ACTIONS.get(cursor.word, "") if cursor.gap is Gap.SPACE else ""
            cursor.at = cursor.at + 1 if action in ("fail", "succeed") else start
            action = "fail" if (action == "succeed" and negated) else "" if negated else action
        if action == "fail" and isinstance(found, Test):
            return joined("and", replace(found, attempt=True), Not(found))
        return None if action == "fail" else found


@backtracking
def _unit(cursor: Cursor) -> Mention | None:
    """A unit, but not a power whose name begins like a province."""
    following = cursor.peek(1).word
    if cursor.word in ("a", "any") and len(following) > 3 and cursor.names.powers(following):
        cursor.at += 1
    is_power = cursor.names.powers(cursor.word)
    return None if cursor.word in ACTIONS else cursor.unit(forgiving=not is_power)


@backtracking
def _place(cursor: Cursor) -> Mention | None:
    cursor.skip("to", "into", "in", "at", "on", "either", DASH)
    return cursor.place() if cursor.gap <= Gap.DOT else None
