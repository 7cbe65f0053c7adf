"""The kinds of clause, and the example that a query offers."""

from collections.abc import Sequence

from zine.rulesets.parlement.chamber import Business, Chamber
from zine.rulesets.parlement.tables import PREMIER
from zine.rulesets.parlement.tokens import DISTRICT, EITHER, NUMBER, PARTY, POST, REGION, Thing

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
_OF_THE_PERIOD = {
    Business.FORM: ("approve", "posts", "endorsers"),
    Business.PROGRAM: ("program", "veto", "call"),
    Business.BUDGET: ("vote", "program", "veto", "call"),
    Business.BILL: ("vote", "call"),
    Business.FILE: ("file", "borrow"),
    Business.ROUND1: ("buy", "direct"),
    Business.WITHDRAW: ("withdraw",),
    Business.RUNOFF: ("buy", "direct"),
}


def hint(chamber: Chamber, party: str, verbs: Sequence[str], things: Sequence[Thing]) -> str:
    """A verb is trusted if it suits the period, or has beside it what such an order needs."""
    kinds = {thing.kind for thing in things}
    usual = [*_OF_THE_PERIOD.get(chamber.business, ("pay",))]
    if chamber.business is Business.PROGRAM and chamber.holder(PREMIER) != party:
        usual.remove("program")
    if chamber.is_filing:
        usual = ["file", *usual, "borrow"] if DISTRICT in kinds else [*usual, "file", "borrow"]
    is_of_a_post = DISTRICT in kinds and bool({POST, EITHER} & kinds)
    fitting = {
        "pay": PARTY in kinds or (bool({NUMBER, "crowns"} & kinds) and DISTRICT not in kinds),
        "posts": "posts" in usual and ("approve" not in verbs or DISTRICT in kinds),
        "expel": bool({REGION, "faction"} & kinds),
        "resign": True,
        "appoint": is_of_a_post,
        "consent": is_of_a_post,
    }
    implied = [kind for word, kind in (("crowns", "pay"), ("faction", "expel")) if word in kinds]
    suggested = (*verbs, *implied)
    kind = next((each for each in suggested if fitting.get(each, each in usual)), usual[0])
    if kind == "vote" and chamber.business is Business.BUDGET:
        return "Write it like “Vote H L H A” or “Vote for the Budget”."
    return f"Write it like “{PHRASES[kind][1]}”."
