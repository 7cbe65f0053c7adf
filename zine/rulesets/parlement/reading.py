"""Reads a leader's letter. What has a word of the game, and is not plainly an order, is queried."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from zine.gamekit import Submission
from zine.letters.quoting import own_words
from zine.rulesets.parlement import legality, phrasing
from zine.rulesets.parlement.chamber import VOTES, Business, Chamber
from zine.rulesets.parlement.grammar import Grammar
from zine.rulesets.parlement.orders import HIGH, LOW, NO, UNSAID, YES, Order, Verb
from zine.rulesets.parlement.phrasing import clauses_of, hint
from zine.rulesets.parlement.tables import DISTRICTS, ITEMS, POSTS
from zine.rulesets.parlement.tokens import (
    PARTY,
    Clause,
    Token,
    Unclear,
    no_such_district,
    tokens_in,
    unknown_districts,
)
from zine.source.english import listed

_HEADING = re.compile(
    r"^\W*(?:(?:one |a )?(?:change|correction|amendment|orders?)\b([^:]{0,30}):)?", re.I
)
# As in `Vote yes. Unless he objects.`
_PROVISO = re.compile(
    r"unless|provided|otherwise|(?:as|so) long as|(?:but )?only|but if|if\b[^,]*$", re.I
)
_USUAL = {
    Business.FORM: "posts",
    Business.PROGRAM: "program",
    Business.BUDGET: "vote",
    Business.BILL: "vote",
    Business.FILE: "file",
}
# In these each district stands alone, so that one that does not exist spoils no other.
_BY_DISTRICT = ("file", "withdraw", "buy", "direct")
_LONGEST = 600
# Each order is weighed against those before it. No leader has a use for half as many.
_MOST_ORDERS = 500


class Reading(NamedTuple):
    orders: list[Order]
    queries: list[tuple[str, str]]


def read(chamber: Chamber, party: str, submission: Submission) -> Reading:
    """A party that is out of the game has no orders."""
    orders: list[Order] = []
    queries: list[tuple[str, str]] = []
    for text in submission.texts if party in chamber.parties else ():
        letter = _Letter(chamber, party, submission.rulings)
        for clause in clauses_of(own_words(text)[0]):
            letter.read(clause)
        letter.finish()
        changed = {order.subject for order in letter.orders}
        orders = [order for order in orders if order.subject not in changed] + letter.orders
        queries += letter.queries
    orders, doubts = _with_levels(chamber, party, orders)
    return Reading(orders, list(dict.fromkeys((*queries, *doubts))))


def _with_levels(chamber: Chamber, party: str, orders: list[Order]) -> Reading:
    """Turns yes and no into levels: of the Budget as last printed, or as these orders leave it."""
    votes = [each for each in orders if each.levels[1:] and {YES, NO} & {*each.levels}]
    if not votes or chamber.business is not Business.BUDGET:
        return Reading(orders, [])
    budget, vetoed = chamber.program.budget, {*chamber.program.vetoed}
    for order, why in legality.faults(chamber, party, orders):
        if order.verb is Verb.BUDGET and why and order.levels != budget:
            doubt = "Your revision fails, so which Budget is meant? Write it like “Vote H L H A”."
            rest = [each for each in orders if each not in votes]
            return Reading(rest, [(each.text, doubt) for each in votes])
        budget = order.levels if order.verb is Verb.BUDGET else budget
        vetoed |= {*order.names} if order.verb is Verb.VETO and not why else set()
    put = [HIGH if item in vetoed else level for item, level in zip(ITEMS, budget, strict=True)]
    meanings = [{YES: level, NO: LOW if level == HIGH else HIGH} for level in put]

    def in_levels(vote: Order) -> Order:
        pairs = zip(meanings, vote.levels, strict=True)
        return vote._replace(levels="".join(meant.get(said, said) for meant, said in pairs))

    return Reading([in_levels(each) if each in votes else each for each in orders], [])


def _are_small_numbers(tokens: Sequence[Token]) -> bool:
    """As in `Then 3 and 4`, and not in a telephone number."""
    clause = Clause(tokens)
    return clause.fits("(# )+") and max(clause.numbers) <= len(DISTRICTS)


class _Letter:
    def __init__(self, chamber: Chamber, party: str, rulings: Mapping[str, str]) -> None:
        self._chamber, self._party, self._grammar = chamber, party, Grammar(chamber, party)
        self._rulings = dict(rulings)
        self.orders: list[Order] = []
        self.queries: list[tuple[str, str]] = []
        # The kind of the last clause, for the lines that go on from it.
        self._kind = ""
        # A verb alone, until something is read under it.
        self._heading = ""
        # The last clause that gave an order, and the orders as they were before it.
        self._last: tuple[str, list[Order]] = ("", [])
        # Whether the clause in hand may overrule an earlier one.
        self._overrules = False
        self._cabinet: dict[str, str] = {}
        self._endorsers: tuple[str, ...] = ()
        self._list_text = ""

    def read(self, text: str) -> None:
        if len(self.orders) >= _MOST_ORDERS:
            self.queries.append((text, f"Only {_MOST_ORDERS} orders are read from one letter."))
            return
        before = list(self.orders)
        correction = phrasing.CORRECTION.match(text) if len(text) <= _LONGEST else None
        rest = text[correction.end() :] if correction else text
        retracts = bool(correction and (correction[1] or self._undoes(rest)))
        if text in self._rulings:
            meanings = list(clauses_of(self._rulings[text]))
            self.orders = list(self._last[1]) if retracts and meanings else self.orders
            self._overrules = True
            for meant in meanings:
                self._read(meant, meant)
        elif retracts:
            self._correct(rest, text)
        else:
            self._overrules = bool(correction)
            self._read(rest, text)
        if self.orders != before:
            self._last = text, before

    def _alone(self, words: str) -> "_Letter":
        trial = _Letter(self._chamber, self._party, {})
        trial._kind = self._kind
        trial.read(words)
        return trial

    def _undoes(self, rest: str) -> bool:
        """After `Actually`: `don't`, or another order of the last one's kind."""
        verbs = {order.verb for order in self.orders if order not in self._last[1]}
        if not verbs or re.search(r"(?i)\b(also|too|as well)\b", rest):
            return False
        is_refusal = phrasing.DOUBT.search(rest) and len(rest.split()) < 4
        return bool(is_refusal or verbs & {order.verb for order in self._alone(rest).orders})

    def _correct(self, rest: str, text: str) -> None:
        """A correction is taken if it gives another order on the same subject as the last."""
        trial, (last, earlier) = self._alone(rest), self._last
        taken_back = {order.subject for order in self.orders if order not in earlier}
        is_plain = trial.orders and not trial.queries
        if is_plain and taken_back in (set(), {order.subject for order in trial.orders}):
            # A part of a vote leaves the other items as they were.
            if not any(UNSAID in order.levels for order in trial.orders):
                self.orders = list(earlier) if taken_back else self.orders
            self._overrules = True
            self._read(rest, text)
        elif taken_back:
            self.orders = list(earlier)
            why = f"It seems to take back “{last}”, so neither counts. Write the order out in full."
            self.queries.append((text, why))
        else:
            self.queries.append((text, "What does it take back? Write the order out in full."))

    def _read(self, words: str, text: str) -> None:
        heading = _HEADING.match(words)
        # `Orders for Eastern:` says more than a heading does.
        if heading and not phrasing.has_game_word(heading[1] or "", self._party):
            words = words[heading.end() :]
        words = phrasing.without_greeting(words)
        if phrasing.is_pass(words, self._party):
            self.orders.append(Order(Verb.PASS, text=text))
            return
        plain = phrasing.plainly(words[:_LONGEST])
        if any(order.verb is Verb.BUDGET for order in self.orders):
            plain = re.sub(r"(?i)(\bfor (?:the|my|our|this)) (?:revised|new)\b", r"\1", plain)
        said = phrasing.verbs_in(plain)
        tokens, why = tokens_in(plain), ""
        if phrasing.CONDITION.search(words):
            why = "No order may have a condition."
        elif len(words) <= _LONGEST and not phrasing.DOUBT.search(plain):
            try:
                if any(self._is_read(kind, plain, text) for kind in said or self._guesses(tokens)):
                    return
            except Unclear as unclear:
                self.queries.append((text, str(unclear)))
                return
        in_a_vote = self._chamber.business in VOTES
        goes_on = self.orders and (_PROVISO.match(words) or _are_small_numbers(tokens))
        is_terse = goes_on or (said and len(tokens) < 6)
        if is_terse or phrasing.has_game_word(words, self._party, in_a_vote):
            why = why or no_such_district(tokens)
            example = hint(self._chamber, self._party, said, tokens)
            self.queries.append((text, why or f"It cannot be made out. {example}"))
        # What comes after `Keep these` does not go on from the withdrawals above it.
        if Clause(tokens).tokens:
            self._end_heading()
            self._kind = ""

    def _guesses(self, tokens: Sequence[Token]) -> list[str]:
        usual = _USUAL.get(self._chamber.business, "")
        heads = {token.kind for token in tokens[:2]}
        proposes = "bills" in heads or ("budget" in heads and usual != "vote")
        guesses = ["program" if proposes else "", self._kind, usual, "posts"]
        return list(dict.fromkeys(filter(None, guesses)))

    def _is_read(self, kind: str, plain: str, text: str) -> bool:
        keeps_verb = kind in ("borrow", "vote")
        rest = plain if keeps_verb else phrasing.OPENERS[kind].sub(" ", plain)
        if kind == "posts":
            rest = phrasing.OPENERS["program"].sub(" ", rest)
        tokens = tokens_in(rest)
        # It may be headed with the writer's own party.
        if tokens[:1] == (Token(PARTY, self._party),) and kind not in ("approve", "endorsers"):
            tokens = tokens[1:]
        left = Clause(tokens, "vote votes", kept="for" if kind == "vote" else "")
        is_label = kind in ("vote", "program") and left.fits("budget ") and text.endswith(":")
        if is_label or not left.tokens:
            if not (is_label or phrasing.OPENERS[kind].search(plain)) or kind in ("resign", "call"):
                return False
            self._end_heading()
            self._kind, self._heading = kind, text
            return True
        unknown = unknown_districts(tokens)
        if unknown and (kind not in _BY_DISTRICT or {Token("except"), Token("but")} & {*tokens}):
            return False
        try:
            self._take(kind, tokens, text, bool(unknown))
        except Unclear as why:
            if str(why):
                raise
            return False
        if kind == self._kind:
            self._heading = ""
        self._end_heading()
        self._kind = kind
        if unknown:
            self._query_districts(tokens)
        return True

    def _take(self, kind: str, tokens: Sequence[Token], text: str, has_unknown: bool) -> None:
        if kind == "posts":
            self._add_posts(self._grammar.posts(tokens), text)
        elif kind == "endorsers":
            self._endorsers += self._grammar.endorsers(tokens)
            self._list_text = self._list_text or text
        else:
            for order in list(getattr(self._grammar, kind)(tokens)):
                if not has_unknown or {*order.districts} & {*DISTRICTS}:
                    self._add(order._replace(text=text))

    def _query_districts(self, tokens: Sequence[Token]) -> None:
        """They are queried by name, so that a ruling on them leaves the rest of the clause."""
        text = ", ".join(unknown_districts(tokens))
        if text not in self._rulings:
            self.queries.append((text, no_such_district(tokens)))
            return
        ruling = self._rulings.pop(text)
        for meant in clauses_of(ruling):
            self._read(meant, meant)
        self._rulings[text] = ruling

    def _end_heading(self) -> None:
        if self._heading:
            example = hint(self._chamber, self._party, [self._kind], [])
            self.queries.append((self._heading, f"It does not say enough. {example}"))
        self._heading = ""

    def finish(self) -> None:
        self._end_heading()
        self._finish_list()

    def _add(self, order: Order) -> None:
        """A Budget, a vote on one or a filing may come a line at a time."""
        for at, old in enumerate(self.orders if order.levels or order.verb is Verb.FILE else ()):
            if old.subject != order.subject:
                continue
            pairs = list(zip(order.levels, old.levels, strict=True))
            if order.verb is Verb.FILE:
                districts = dict.fromkeys((*old.districts, *order.districts))
                self.orders[at] = old._replace(districts=tuple(districts))
            elif self._overrules or all(UNSAID in pair or len({*pair}) == 1 for pair in pairs):
                levels = "".join(was if new == UNSAID else new for new, was in pairs)
                self.orders[at] = old._replace(levels=levels)
            else:
                del self.orders[at]
                why = f"It is at odds with “{old.text}”, so neither counts. Which is meant?"
                self.queries.append((order.text, why))
            return
        self.orders.append(order)

    def _add_posts(self, pairs: Sequence[tuple[str, str]], text: str) -> None:
        for post, district in pairs:
            if post in self._cabinet:
                self._finish_list()
            self._cabinet[post], self._list_text = district, self._list_text or text

    def _finish_list(self) -> None:
        cabinet, text = self._cabinet, self._list_text
        if text and (missing := [post for post in POSTS if post not in cabinet]):
            self.queries.append((text, f"This list names no one for {listed(missing, 'or')}."))
        elif text:
            holding = {self._chamber.group_of(district) for district in cabinet.values()}
            others = tuple(sorted({*self._endorsers} - holding))
            districts = tuple(cabinet[post] for post in POSTS)
            self.orders.append(Order(Verb.LIST, "", districts, tuple(POSTS), others, text=text))
        self._cabinet, self._endorsers, self._list_text = {}, (), ""
