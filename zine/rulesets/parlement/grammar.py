"""What may follow each verb. A clause is read whole, or not at all."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from zine.rulesets.parlement.chamber import Business, Chamber
from zine.rulesets.parlement.orders import (
    ABSTAIN,
    HIGH,
    INCUMBENT,
    LOW,
    NO,
    UNSAID,
    YES,
    Order,
    Verb,
)
from zine.rulesets.parlement.tables import DISTRICTS, INDEPENDENT, ITEMS
from zine.rulesets.parlement.tokens import (
    BLOC,
    DISTRICT,
    EITHER,
    ITEM,
    LEVEL,
    NUMBER,
    PARTY,
    POST,
    REGION,
    Clause,
    Token,
    Unclear,
)

_INCUMBENTS = ("incumbent", "incumbents", "sitting")
_EVERYONE = ("all", "every", "everyone", "everybody", "rest", "others", "other")
_INDEPENDENTS = ("independent", "independents", "ind")
_CANDIDATE = f"(P |(B )?({'|'.join((*_INDEPENDENTS, *_INCUMBENTS))}) )?"


class Grammar:
    def __init__(self, chamber: Chamber, party: str) -> None:
        self._chamber, self._party = chamber, party

    def pay(self, tokens: Sequence[Token]) -> Iterator[Order]:
        clause = Clause(tokens, f"crown crowns cr each {' '.join(_INDEPENDENTS)}")
        if clause.fits("# ([PD] )+|([PD] )+# "):
            pairs = [(each, clause.numbers[0]) for each in clause.tokens if each.kind != NUMBER]
        else:
            payees = [e for e in clause.needs("(# [PD] )+|([PD] # )+").tokens if e.kind != NUMBER]
            pairs = list(zip(payees, clause.numbers, strict=True))
        if len(pairs) > len(clause.numbers) and Token("each") not in tokens:
            raise Unclear("Is that sum for each, or between them? Give each its own.")
        for payee, amount in pairs:
            who, where = (payee.name, ()) if payee.kind == PARTY else ("", (payee.name,))
            yield Order(Verb.PAY, who, where, numbers=(amount,))

    def _factions(self, clause: Clause) -> tuple[str, ...]:
        """`Socialist Eastern`, `Eastern Socialists`, a party for all its factions, or a region."""
        found: list[str] = []
        rest = [each for each in clause.tokens if each.kind in (PARTY, REGION, ",", "and")]
        while rest:
            first = rest.pop(0)
            pair = {first.kind: first.name}
            if rest and {first.kind, rest[0].kind} == {PARTY, REGION}:
                pair |= dict([rest.pop(0)])
            if REGION in pair:
                found.append(f"{pair.get(PARTY, self._party)} {pair[REGION]}")
            # In `Communist Capital and Eastern` the party goes on.
            while len(pair) == 2 and [e.kind for e in rest[:3]] in (
                ["and", REGION],
                ["and", REGION, ","],
            ):
                found.append(f"{pair[PARTY]} {rest[1].name}")
                del rest[:2]
            if [*pair] == [PARTY]:
                found += self._chamber.factions(first.name)
        return tuple(dict.fromkeys(found))

    def expel(self, tokens: Sequence[Token]) -> Iterator[Order]:
        clause = Clause(tokens, kept=", and").needs("([PR,] |and )*R ([PR,] |and )*")
        return (Order(Verb.EXPEL, names=(each,)) for each in self._factions(clause))

    def resign(self, tokens: Sequence[Token]) -> Iterator[Order]:
        clause = Clause(tokens, "office cabinet government").needs("([OX] )+|(all|every) ")
        posts = clause.names(POST, EITHER)
        return iter([Order(Verb.RESIGN, posts=(post,)) for post in posts] or [Order(Verb.RESIGN)])

    def posts(self, tokens: Sequence[Token]) -> list[tuple[str, str]]:
        """Pairs, from `Education and Welfare Capital 7` or `Capital 7 as Education`."""
        clause = Clause(tokens, "government cabinet list P new")
        clause.needs("(([OX] )+D )+|(D ([OX] )+)+")
        return _paired(clause.tokens, DISTRICT)

    def endorsers(self, tokens: Sequence[Token]) -> tuple[str, ...]:
        return self._factions(Clause(tokens, "all two", ", and").needs("([PR,] |and )+"))

    def approve(self, tokens: Sequence[Token]) -> Iterator[Order]:
        clause = Clause(tokens, "sent proposed submitted that sends").needs(
            "P (list|government|cabinet) |(list|government|cabinet) P "
        )
        yield Order(Verb.APPROVE, clause.names(PARTY)[0])

    def _levels(self, clause: Clause) -> str:
        """Of a Budget: four in order, one for all, or items each with its own."""
        levels = clause.names(LEVEL)
        if not clause.names(ITEM, EITHER):
            return "".join(levels * 4 if len(levels) == 1 else levels)
        rest = Clause([each for each in clause.tokens if each.kind in (LEVEL, ITEM, EITHER)])
        rest.needs("(([IX] )+V )+|(V ([IX] )+)+")
        said = dict(_paired(rest.tokens, LEVEL))
        return "".join(said.get(item, UNSAID) for item in ITEMS)

    def program(self, tokens: Sequence[Token]) -> Iterator[Order]:
        words = [token.kind for token in tokens]
        cut = next((at for at, word in enumerate(words) if word in ("bill", "bills")), len(words))
        if Token(LEVEL, NO) in tokens[cut - 1 : cut] and cut < len(words):  # `no bills`
            cut -= 1
        idle = "budget program programme revised all items spending order that more only"
        budget = Clause(tokens[:cut], idle).needs("([VIX] )*")
        bills = Clause(tokens[cut:], f"{idle} bill bills V none").needs("(# )*")
        if budget.tokens:
            if not re.fullmatch(f"[{HIGH}{LOW}{UNSAID}]{{4}}", levels := self._levels(budget)):
                raise Unclear("A Budget has four items, each high or low.")
            yield Order(Verb.BUDGET, levels=levels)
        if tokens[cut:]:
            yield Order(Verb.BILLS, numbers=bills.numbers)

    def veto(self, tokens: Sequence[Token]) -> Iterator[Order]:
        clause = Clause(tokens, "bill bills spending item any").needs("(# |V |[IX] )+")
        if {*clause.names(LEVEL)} - {LOW}:
            raise Unclear("Only a low item can be vetoed.")
        yield from (Order(Verb.VETO, numbers=(bill,)) for bill in clause.numbers)
        yield from (Order(Verb.VETO, names=(item,)) for item in clause.names(ITEM, EITHER))

    def call(self, tokens: Sequence[Token]) -> Iterator[Order]:
        Clause(tokens, "general new now O").needs("elections? ")
        yield Order(Verb.CALL)

    def appoint(self, tokens: Sequence[Token], verb: Verb = Verb.APPOINT) -> Iterator[Order]:
        idle = ("appointment", "replacement", "transfer", "taking", "going", "over")
        pairs = self.posts([token for token in tokens if token.kind not in idle])
        return (Order(verb, districts=(district,), posts=(post,)) for post, district in pairs)

    def consent(self, tokens: Sequence[Token]) -> Iterator[Order]:
        return self.appoint(tokens, Verb.CONSENT)

    def vote(self, tokens: Sequence[Token]) -> Iterator[Order]:
        """Each part between commas names some factions, or else goes on from the last.

        A yes or a no on the Budget is left as that, since the letter may yet revise it.
        """
        orders: list[Order] = []
        last: list[Order] = []
        part: list[Token] = []
        for token, following in pairwise((*tokens, Token(","), Token(""))):
            is_whole = any(each.kind in (LEVEL, "for") for each in part)
            in_a_row = following.kind == LEVEL and _is_unfinished(part)
            if token.kind != "," or not is_whole or in_a_row:
                part.append(token)
                continue
            last = self._one_vote(part, orders, last)
            orders += last
            part = []
        if Clause(part).tokens:
            raise Unclear("")
        return iter(orders)

    def _one_vote(
        self, tokens: Sequence[Token], earlier: Sequence[Order], last: Sequence[Order]
    ) -> list[Order]:
        words = [token.kind for token in tokens]
        if LEVEL not in words:
            tokens = [Token(LEVEL, YES) if each.kind == "for" else each for each in tokens]
        idle = f"{' '.join(_EVERYONE)} everything vote votes voting bill budget items item four"
        clause = Clause(tokens, idle, ", and").needs("([PRVIX#,] |and )*")
        if re.search("R for (and )?R", " ".join(words)):
            raise Unclear("")
        levels, bills = self._levels(clause), clause.numbers
        business, program = self._chamber.business, self._chamber.program
        on_bill = "bill" in words or bool(bills)
        on_budget = "budget" in words or (business is Business.BUDGET and not on_bill)
        if on_bill and on_budget:
            raise Unclear("Vote on the Budget or on a bill, as the period needs, and not on both.")
        if not on_budget and len({*levels}) == 1 and levels[0] in (YES, NO, ABSTAIN):
            levels = levels[0]
        if not re.fullmatch(f".{{{len(ITEMS)}}}|[{YES}{NO}{ABSTAIN}]", levels):
            raise Unclear(
                "Vote yes, no or abstain on a bill; and high, low or abstain on each item."
            )
        if business is Business.BILL and bills == (program.bills[0],):
            bills = ()
        whole_party = clause.names(PARTY) == (self._party,) and not clause.names(REGION)
        factions = () if whole_party else self._factions(clause)
        subjects: list[tuple[str, ...]] = [(each,) for each in factions]
        voters = [each.names for each in last]
        if not subjects and last and UNSAID in last[0].levels and {"rest", "others"} & {*words}:
            if not Clause(tokens, "vote votes all items").fits("V (rest|others) "):
                raise Unclear("Is that the rest of the items, or of the factions? Name them.")
            return [_on_the_rest(names, levels[0], earlier) for names in voters]
        if not (subjects or whole_party) and UNSAID in levels and not {*_EVERYONE} & {*words}:
            subjects = voters
        return [Order(Verb.VOTE, names=s, numbers=bills, levels=levels) for s in subjects or [()]]

    def file(self, tokens: Sequence[Token]) -> Iterator[Order]:
        words = [token.kind for token in tokens]
        cut = next((at for at, word in enumerate(words) if word in ("except", "but")), len(words))
        idle = "all every candidate candidates plus everywhere re election"
        clause = Clause(tokens[:cut], idle).needs(
            f"([DR] |({'|'.join(_INCUMBENTS)}) )*|(V|none|nobody) "
        )
        left_out = Clause(tokens[cut + 1 :], f"{idle} not").needs("([DR] )*").places
        chosen = {*clause.places}
        if {*_INCUMBENTS} & {*words}:
            chosen |= {*self._chamber.held_by(self._party)}
        elif not clause.tokens and not {"every", "everywhere"} & {*words}:
            raise Unclear("")
        elif not clause.tokens:
            chosen = {*DISTRICTS}
        chosen -= {*left_out}
        yield Order(Verb.FILE, districts=tuple(at for at in DISTRICTS if at in chosen))

    def borrow(self, tokens: Sequence[Token]) -> Iterator[Order]:
        """The region beside `record` lends, and any other borrows."""
        clause = Clause(tokens, "run runs running use uses borrow borrows candidates candidate P")
        clause.needs("R record (R )+|(R )+R record |(R )+record R |record R (R )+")
        at = clause.shape.split().index("record")
        following = tokens[tokens.index(Token("record")) + 1 :]
        lends_after = at == 0 or Token("of") in following[:1]
        lender = clause.tokens[at + 1 if lends_after else at - 1]
        borrowers = [each for each in clause.tokens if each.kind == REGION and each is not lender]
        if not borrowers:
            raise Unclear("")
        return (Order(Verb.BORROW, names=(each.name, lender.name)) for each in borrowers)

    def _candidate(self, clause: Clause, bloc: str = "") -> str:
        words = clause.shape.split()
        if {*_INCUMBENTS} & {*words}:
            return INCUMBENT
        if {*_INDEPENDENTS} & {*words}:
            return bloc or INDEPENDENT
        return (*clause.names(PARTY), self._party)[0]

    def buy(self, tokens: Sequence[Token]) -> Iterator[Order]:
        who = _CANDIDATE
        parts: list[list[Token]] = [[]]
        for token in tokens:
            kinds = {each.kind for each in parts[-1]}
            leads = parts[0] and Clause(parts[0], "vote votes").shape[:1] != NUMBER
            is_whole = NUMBER in kinds and DISTRICT in kinds
            if is_whole and (token.kind == NUMBER or (leads and token.kind in (DISTRICT, PARTY))):
                parts.append([])
            parts[-1].append(token)
        for part in parts:
            clause = Clause(
                part, "vote votes more crown crowns each candidate candidates own worth"
            )
            clause.needs(f"# {who}(D )+|# (D )+{who}|{who}(D )+# |(D )+{who}# |(D )+# {who}")
            if clause.names(DISTRICT)[1:] and Token("each") not in part:
                raise Unclear("Is that for each district, or between them? Say “each”.")
            candidate = self._candidate(clause, "".join(clause.names(BLOC)))
            for district in clause.names(DISTRICT):
                yield Order(Verb.BUY, candidate, (district,), numbers=clause.numbers)

    def direct(self, tokens: Sequence[Token]) -> Iterator[Order]:
        clause = Clause(tokens, "bloc blocs vote votes voters candidate candidates own all every")
        clause.needs(f"B {_CANDIDATE}([DR] )+|B ([DR] )+{_CANDIDATE}")
        bloc, *other = clause.names(BLOC)
        candidate = self._candidate(clause, "".join(other))
        for district in clause.places:
            yield Order(Verb.DIRECT, candidate, (district,), names=(bloc,))

    def withdraw(self, tokens: Sequence[Token]) -> Iterator[Order]:
        clause = Clause(tokens, "candidate candidates all down").needs("([DR] )+")
        running = [at for at in clause.places if at in clause.names(DISTRICT) or self._runs(at)]
        if not running:
            raise Unclear("You have no candidate there in an undecided district.")
        return (Order(Verb.WITHDRAW, districts=(district,)) for district in running)

    def _runs(self, district: str) -> bool:
        rivals = self._chamber.candidates.get(district, ())
        return district in self._chamber.undecided and any(c.party == self._party for c in rivals)


def _paired(tokens: Sequence[Token], kind: str) -> list[tuple[str, str]]:
    """Each other name, with the name of this `kind` that heads its run, or else that ends it."""
    leads = tokens[0].kind == kind
    pairs, value = [], ""
    for token in tokens if leads else reversed(tokens):
        if token.kind == kind:
            value = token.name
        else:
            pairs.append((token.name, value))
    return pairs if leads else pairs[::-1]


def _is_unfinished(part: Sequence[Token]) -> bool:
    """As in `H, H, L` with the fourth to come."""
    levels = [each.name for each in part if each.kind == LEVEL]
    has_items = any(each.kind in (ITEM, EITHER) for each in part)
    return not has_items and len(levels) < len(ITEMS) and bool({HIGH, LOW} & {*levels})


def _on_the_rest(names: tuple[str, ...], level: str, earlier: Sequence[Order]) -> Order:
    """In `Eastern: against Defense, for the rest`, the rest are items."""
    said = zip(
        *(each.levels for each in earlier if each.names == names and each.levels[1:]), strict=True
    )
    rest = "".join(level if {*column} == {UNSAID} else UNSAID for column in said)
    return Order(Verb.VOTE, names=names, levels=rest)
