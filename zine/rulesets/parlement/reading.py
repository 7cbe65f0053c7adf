"""Reads a leader's letter. What looks like an order, and is not plainly one, is queried."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from zine.diplomacy.reader.quoting import own_words
from zine.rulesets.parlement.chamber import Business, Chamber
from zine.rulesets.parlement.grammar import Clause, Grammar
from zine.rulesets.parlement.orders import UNSAID, Order, Verb
from zine.rulesets.parlement.tables import ITEMS, POSTS
from zine.rulesets.parlement.tokens import DISTRICT, LEVEL, PARTY, Thing, Unclear, things_in
from zine.source.english import listed

# Each kind of clause: the words that open one, and an example.
PHRASES = {
    "pay": ("pays?|transfers?|gives?|sends?", "Pay 2000 to the Socialists"),
    "expel": ("expels?", "Expel the Eastern faction"),
    "resign": ("resigns?", "Resign Justice"),
    "posts": ("government|cabinet|list|forms?", "Premier Western 5, Foreign Western 6"),
    "endorsers": ("endorsed|endorsers|endorsing|backed", "Endorsed by Socialist Eastern"),
    "approve": ("approves?|endorses?|backs?|supports?|joins?", "Approve the Radical list"),
    "program": (
        "proposes?|programs?|programme|revises?|revised",
        "Propose H H L L, with bills 3 and 4",
    ),
    "veto": ("vetos?|vetoes", "Veto bill 3 and low Defense"),
    "call": ("calls?", "Call an election"),
    "appoint": ("appoints?|replaces?|names?|makes?", "Appoint Western 7 to Justice"),
    "consent": ("consents?|agrees?", "Consent to Western 7 for Justice"),
    "vote": ("votes?|voting", "Vote yes"),
    "file": (
        "files?|filing|contests?|stands? (?!down)|nominates?|candidates",
        "File all incumbents and Eastern 7",
    ),
    "borrow": ("records?", "In Eastern, run on the Western record"),
    "buy": ("buys?|purchases?|spends?", "Buy 400 votes in Eastern 7"),
    "direct": ("directs?|instructs?", "Direct the Catholics to the Center in Northern 3"),
    "withdraw": ("withdraws?|withdrawals?|stands? down", "Withdraw in Eastern 7"),
}
_OPENERS = {kind: re.compile(rf"\b(?:{said})\b", re.I) for kind, (said, _) in PHRASES.items()}
_ANY = "|".join(said for kind, (said, _) in PHRASES.items() if kind not in ("borrow", "posts"))
_CLAUSE_END = re.compile(
    rf"[;!\n]|\.(?!\d)|(?:,|\band\b) +(?:and +)?(?=(?:I +|then +)?(?:{_ANY})\b)", re.I
)
_NOTHING = re.compile(
    r"\W*(?:I |we )?(?:pass|no (?:orders?|action|moves?|withdrawals?|vetoe?s?|purchases?)|nothing)"
    r"\b[\w ]{0,20}\W*",
    re.I,
)
_CONDITION = re.compile(r"\b(if|unless|otherwise|provided|else|whichever)\b", re.I)
_HEADING = re.compile(
    r"^\W*(?:\d\d?[.)] +)?(?:(?:one |a )?(?:change|correction|amendment|orders?)\b[^:]{0,30}:)?",
    re.I,
)
_USUAL = {
    Business.FORM: "posts",
    Business.PROGRAM: "program",
    Business.BUDGET: "vote",
    Business.BILL: "vote",
    Business.FILE: "file",
}
_LONGEST = 600


class Reading(NamedTuple):
    orders: list[Order]
    queries: list[tuple[str, str]]


def read(chamber: Chamber, party: str, texts: Sequence[str], rulings: Mapping[str, str]) -> Reading:
    """`texts` is a set and then its amendments."""
    orders: list[Order] = []
    queries: list[tuple[str, str]] = []
    for text in texts:
        letter = _Letter(chamber, party)
        for clause in _clauses(own_words(text)[0]):
            for meant in _clauses(rulings[clause]) if clause in rulings else [clause]:
                letter.read(meant)
        letter.finish_list()
        changed = {order.subject for order in letter.orders}
        orders = [order for order in orders if order.subject not in changed] + letter.orders
        queries += letter.queries
    return Reading(orders, list(dict.fromkeys(queries)))


def _clauses(text: str) -> Iterator[str]:
    for sentence in re.split(r"(?<=[.!?])\s+|\n", text):
        # A condition taints all that it could govern.
        parts = [sentence] if _CONDITION.search(sentence) else _CLAUSE_END.split(sentence)
        yield from filter(None, (" ".join(part.split()).rstrip(".,") for part in parts))


class _Letter:
    def __init__(self, chamber: Chamber, party: str) -> None:
        self._chamber, self._party, self._grammar = chamber, party, Grammar(chamber, party)
        self.orders: list[Order] = []
        self.queries: list[tuple[str, str]] = []
        # The kind of the last clause, for the lines that go on from it.
        self._kind = ""
        self._cabinet: dict[str, str] = {}
        self._endorsers: tuple[str, ...] = ()
        self._list_text = ""

    def read(self, text: str) -> None:
        if _NOTHING.fullmatch(text):
            self.orders.append(Order(Verb.PASS, text=text))
            return
        plain = _HEADING.sub("", text[:_LONGEST], count=1)
        said = [kind for kind, opener in _OPENERS.items() if opener.search(plain)]
        try:
            things = things_in(plain)
            if _CONDITION.search(plain):
                if _looks_like_an_order(things, said):
                    raise Unclear("No order may have a condition.")
                return
            usual = _USUAL.get(self._chamber.business, "")
            heads = {thing.kind for thing in things[:2]}
            proposes = "bills" in heads or ("budget" in heads and usual != "vote")
            guesses = ["program"] * proposes + [self._kind, usual, "posts"]
            for kind in dict.fromkeys(filter(None, said or guesses)):
                if self._is_read(kind, plain, text):
                    return
            if _looks_like_an_order(things, said):
                example = PHRASES[(*said, usual or "buy")[0]][1]
                raise Unclear(f"It cannot be made out. Write it like “{example}”.")
        except Unclear as why:
            self.queries.append((text, str(why)))

    def _is_read(self, kind: str, plain: str, text: str) -> bool:
        keeps_verb = kind in ("borrow", "vote")
        rest = plain if keeps_verb else _OPENERS[kind].sub(" ", plain)
        if kind == "posts":
            rest = _OPENERS["program"].sub(" ", rest)
        things = things_in(rest)
        # It may be headed with the writer's own party.
        things = things[
            things[:1] == [Thing(PARTY, self._party)] and kind not in ("approve", "endorsers") :
        ]
        if not Clause(things, "vote votes", kept="for" * (kind == "vote")).things:
            is_heading = bool(_OPENERS[kind].search(plain)) and kind not in ("resign", "call")
            self._kind = kind if is_heading else self._kind
            return is_heading
        try:
            if kind == "posts":
                self._add_posts(self._grammar.posts(things), text)
            elif kind == "endorsers":
                self._endorsers += self._grammar.endorsers(things)
                self._list_text = self._list_text or text
            else:
                for order in list(getattr(self._grammar, kind)(things)):
                    self._add(order._replace(text=text))
        except Unclear as why:
            if str(why):
                raise
            return False
        self._kind = kind
        return True

    def _add(self, order: Order) -> None:
        """A Budget, a vote on one or a filing may come a line at a time."""
        for at, old in enumerate(self.orders):
            if old.subject != order.subject:
                continue
            if order.verb is Verb.FILE:
                self.orders[at] = old._replace(districts=(*old.districts, *order.districts))
                return
            pairs = list(zip(old.levels, order.levels, strict=False))
            if len(pairs) == len(ITEMS) and all(UNSAID in pair for pair in pairs):
                self.orders[at] = old._replace(levels="".join(max(pair) for pair in pairs))
                return
        self.orders.append(order)

    def _add_posts(self, pairs: Sequence[tuple[str, str]], text: str) -> None:
        for post, district in pairs:
            if post in self._cabinet:
                self.finish_list()
            self._cabinet[post], self._list_text = district, self._list_text or text

    def finish_list(self) -> None:
        cabinet, text = self._cabinet, self._list_text
        if text and (missing := [post for post in POSTS if post not in cabinet]):
            self.queries.append((text, f"This list names no one for {listed(missing, 'or')}."))
        elif text:
            holding = {self._chamber.group_of(district) for district in cabinet.values()}
            others = tuple(sorted({*self._endorsers} - holding))
            districts = tuple(cabinet[post] for post in POSTS)
            self.orders.append(Order(Verb.LIST, "", districts, tuple(POSTS), others, text=text))
        self._cabinet, self._endorsers, self._list_text = {}, (), ""


def _looks_like_an_order(things: Sequence[Thing], verbs: Sequence[str]) -> bool:
    kinds = [thing.kind for thing in things]
    named = sum(not kind.islower() and kind not in ",-?" for kind in kinds)
    if verbs:
        return bool(named) or len(kinds) < 6
    is_of_a_measure = {"bill", "bills", "budget"} & {*kinds} and named
    is_terse = DISTRICT in kinds or is_of_a_measure or (LEVEL in kinds and named > 1)
    return len(kinds) < 12 and bool(is_terse)
