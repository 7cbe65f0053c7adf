"""How players write: the verbs, other ways to say an order, and where one clause ends.

A rewriting must leave the meaning as it was. Whatever none of them covers is queried.
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from zine.letters.retraction import APOLOGY, RECONSIDERS, RETRACTS
from zine.rulesets.parlement.chamber import Business, Chamber
from zine.rulesets.parlement.tables import POSTS, PREMIER
from zine.rulesets.parlement.tokens import (
    BLOC,
    DISTRICT,
    EITHER,
    ITEM,
    NUMBER,
    PARTY,
    POST,
    REGION,
    Token,
    tokens_in,
)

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
OPENERS = {kind: re.compile(rf"\b(?:{said})\b", re.I) for kind, (said, _) in PHRASES.items()}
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


def hint(chamber: Chamber, party: str, verbs: Sequence[str], tokens: Sequence[Token]) -> str:
    """A verb is trusted if it suits the period, or has beside it what such an order needs."""
    kinds = {token.kind for token in tokens}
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


def _any_case(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.I)


CONDITION = _any_case(
    r"\b(if|unless|otherwise|provided|providing|else|whichever|depending|assuming|in case"
    r"|(as|so) long as|on condition|only when)\b"
)
# What may turn round, or put off, all that follows it in the sentence.
DOUBT = _any_case(
    r"\b((?<!but )not|never|cannot|neither|refuse|dont|wont|might|maybe|perhaps|probably|possibly"
    r"|should|when|once|later|next (time|period|turn|year))\b|n['’]t\b|^\W*no votes?\b"
)
CORRECTION = _any_case(
    rf"^\W*(?:{APOLOGY}\W+)*(?:(?:{RECONSIDERS}\W+)?({RETRACTS})|{RECONSIDERS})\b\W*"
    rf"|^(?:{APOLOGY}, )+(?=(?:[hla][ ,]*){{4}}$|(?:yes|no|abstain)$)"
)
_OFFICE = (
    rf"as (?:the |your )?(?:minister (?:of|for) )?(?:{'|'.join(POSTS)}|defence|prime|pm)"
    r"(?: affairs)?(?: minister| secretary)?"
)
_VERBS = "slips?|bribes?|runs? in|kick|throw|pull|dissolve|go to the country"

_THIS_TIME = (
    r"(?: (?:from|for) (?:me|us)| this (?:time|period|turn|month|issue|round)"
    r"| to (?:order|report|do|send)| here| today| at all| thanks)*"
)
_NOTHING = _any_case(
    rf"\W*(?:(?:I|we)(?: have| do| will| shall|['’]ll)? )?(?:(?:pass|nothing|stand pat){_THIS_TIME}"
    r"|no (?:orders?|action|moves?|withdrawals?|vetoe?s?|purchases?)\b(?P<more>[\w ]{0,30}))"
    r"(?P<whom>, [\w' ]{1,20})?\W*"
)
_GAME_WORD = _any_case(
    r"\b(vot(e[sd]?|ing)|ayes?|yeas?|nays?|noes|favou?r|against|absta\w+|abstentions?|oppos\w+"
    r"|reject\w*|budgets?|program(me)?s?|revis\w+|propos\w+|butter|army|military|spending"
    r"|high|low|[hl]{4}|[hla]([ ,/-]+[hla]){2,}|bills|(?-i:bill)|veto\w*|expel\w*|expulsion"
    r"|(kick|throw|boot|pull|drop)\w* (\w+ ){0,4}out|purge\w*|factions?|crowns?|brib\w+"
    r"|(?<![\d-])\d[\d,]{0,12}[05]0(?![\d-])|\dk|(slip|pay|paid|give|send|buy|bill)\w*\b.{0,40}\d+"
    r"|run(s|ning)?|stand(s|ing)?|fil(e[sd]?|ing)|withdr[ae]w\w*|candidates?|incumbents?|seats?"
    r"|districts?|(east|west|north|south)ern|capital|resign\w*|quits?|steps? down|dissol\w+"
    r"|to the (country|polls)|elections?|approv\w+|support\w*|endors\w+|consent\w*|appoint\w*"
    r"|minist\w+|cabinet|government|coalition|slate|lists?|posts|independents?"
    r"|same (as|again)|as (before|last time)|stays? (in|away)|boycott\w*|(?<= )\d{3}$)\b"
)
_ANSWER = _any_case(
    r"\b(yes|yep|yeah|nope|oui|non|ja|nein|thumbs|(for|with) it)\b"
    r"|\bno\b(?! (?!(to|on|from|for|way|again)\b)\w)"
)
_GREETING = _any_case(r"^\W*(?:hi|hello|hey|dear)\b(?P<whom>[ ,]+[^\W\d]+)?(?: *[-–—,:]+ *|$)")
_ASIDE = _any_case(r",? +(?:(?:even |al)?though|because|much as)\b(.*)")
_LIMIT = _any_case(r"\b(only|yet|now|until|after|before|really|later|next|this|mind|no)\b|[\d?]")
_EPITHET = (
    "whole|entire|rotten|wretched|miserable|damn|damned|bloody|blasted|lousy|stupid|silly|absurd"
    "|ridiculous|awful|dreadful|disgraceful|shameful|infamous|wicked|fine|splendid|excellent"
    "|glorious|noble|treacherous|disloyal|useless"
)
_LEVEL = "(?:high|low|hi|lo|h|l|abstain)"
_REWRITINGS = [
    (_any_case(said), meant)
    for said, meant in (
        # Courtesy and colour.
        (rf"^{_OFFICE},? (?=(?:I|we)\b)", ""),
        (r"\b(I|we)(?:['’]d like| would like| wish| want) to\b|\b(I|we)['’]ll\b", r"\1\2"),
        (r"^here(?:['’]s| is| are)\b|\b(?:hereby|reluctantly|gladly|proudly|of course)\b", ""),
        (r",? \b(?:in|with|under) (?:disgust|protest|regret|pleasure|pride|a heavy heart)\b", ""),
        (r",? \b(?:as (?:agreed|promised)|with (?:my |our )?(?:thanks|compliments))$", ""),
        (rf"\b(?:(?:{_EPITHET}),? )+(?=\w)", ""),
        (r"\b(my|our) own\b", r"\1"),
        (r"\b(?:people|men|man|lot|lads|chaps|deputies|MPs)\b", "members"),
        # Votes.
        (rf"\bed\b(?=[ :=-]+{_LEVEL}\b)|(?:(?<=high )|(?<=low )|(?<=\bon ))ed\b", "Education"),
        (r"^(.*\b(?:withdraw|stand down|pull)\b.*?),? in favou?r of (?:the )?[^\W\d]+$", r"\1"),
        (r"\bin favou?r(?: of)?\b", "for"),
        (r"\b(?:support|back|approve)s?(?= (?:the |this )?(?:budget|bill)\b)", "vote for"),
        (r"\b(?:oppose|reject)s?(?= (?:the |this )?(?:budget|bill)\b)", "vote against"),
        # Money.
        (r"\b(\d+)k\b", r"\g<1>000"),
        (r"\b(?:slip|bribe)s?\b", "pay"),
        (r"(\b(?:pay|give|send)\b.*\d.*?),? for (?:their|his|her) (?:trouble|pains|help)$", r"\1"),
        (r"^(?=[\d,]+ (?:more )?votes (?:each |for |in ))", "buy "),
        (r"\bput ([\d,]+(?: crowns| votes)?(?: each)?) behind\b", r"buy \1 for"),
        # Factions and Governments.
        (r"\b(?:kick|throw|boot)s? ((?:\w+ ){0,4}?)out\b", r"expel \1"),
        (r"\b(?:is|are)(?: to be)? +(?:expelled|(?:kicked|thrown) out)\b", "expel"),
        (r"\b(?:slate|ticket)\b", "list"),
        (r"\bgo along with\b", "approve"),
        (r"\bsteps? down (?=as\b)", "resign "),
        # Elections.
        (
            r"\b(?:go to the (?:country|polls)|dissolve (?:the )?(?:chamber|parl[ie]a?ment|house)"
            r"|dissolve$)",
            "call an election",
        ),
        (r"(?<=election) (?:afterwards?|after (?:that|this|the program(?:me)?))$", ""),
        (r"\bruns? (?=in\b|everywhere\b)(?!.*\brecord)", "file "),
        (r"\b(?:present|current|existing) (?:seats|members)\b", "incumbents"),
        (r"\bpulls? ((?:\w+ ){0,3}?)out\b", r"withdraw \1"),
    )
]


def has_game_word(text: str, writer: str = "", in_a_vote: bool = False) -> bool:
    """The writer's own party is none, since a letter may be headed or signed with it."""
    if _GAME_WORD.search(text) or (in_a_vote and _ANSWER.search(text)):
        return True
    return any(
        token.kind in (DISTRICT, POST, ITEM, EITHER, BLOC, PARTY) and token.name != writer
        for token in tokens_in(text)
    )


def is_pass(text: str, writer: str) -> bool:
    found = _NOTHING.fullmatch(text)
    rest = f"{found['more'] or ''}{found['whom'] or ''}" if found else ""
    return bool(found) and not has_game_word(rest, writer, in_a_vote=True)


def without_greeting(text: str) -> str:
    """`Hi` is also a level, as in `Hi Defense` and `hi, lo, lo, hi`."""
    found = _GREETING.match(text)
    whom = (found and found["whom"]) or ""
    if not found or has_game_word(whom, "", True) or re.search(rf"\b{_LEVEL}$", whom, re.I):
        return text
    return text[found.end() :]


@lru_cache(maxsize=4096)
def verbs_in(text: str) -> tuple[str, ...]:
    """The kinds of clause that its words could open."""
    return tuple(kind for kind, opener in OPENERS.items() if opener.search(text))


@lru_cache(maxsize=4096)
def plainly(text: str) -> str:
    """In the words that the grammar knows."""
    if aside := _ASIDE.search(text):
        is_idle = not (has_game_word(aside[1], "", True) or _LIMIT.search(aside[1]))
        text = text[: aside.start()] if is_idle else text
    for said, meant in _REWRITINGS:
        text = said.sub(meant, text)
    return text.strip()


_ANY = "|".join(said for kind, (said, _) in PHRASES.items() if kind not in ("borrow", "posts"))
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\n")
_NUMBERING = re.compile(r"^ *\d\d?[.)] +(?=[^\W\d])", re.M)
# A row of figures may be on the line after its verb, or broken over two.
_RUNS_ON = re.compile(r"(?<=[:,]) *\n *(?=\d\d?(?:(?:[ ,–-]|and)+\d\d?)*[.,]? *$)", re.M)
_STOP = re.compile(r"[;!]|\.(?!\d)")
_JOIN = re.compile(
    r"(?:,|\band\b) +(?:and +)?"
    rf"(?=(?:(?:I|we)(?:['’]ll)? +|then +|also +)*(?:{_ANY}|{_VERBS})\b)"
    rf"|,? +(?={RETRACTS}\b)(?!make that\b)|(?:,? +(?:sorry|no)){{0,4}}, +(?=make that\b)",
    re.I,
)
_ABBREVIATION = re.compile(
    r"\b(cap|[cewns])\.(?= ?\d\d?\b(?![.)] ))|\b(def|welf?|educ?|ed)\.(?= (?:high|low)\b)", re.I
)


def clauses_of(text: str) -> Iterator[str]:
    text = _RUNS_ON.sub(" ", _ABBREVIATION.sub(r"\1\2", _NUMBERING.sub("", text)))
    for paragraph in re.split(r"\n\s*\n", text):
        sentences = (" ".join(each.split()) for each in _SENTENCE_END.split(paragraph))
        for sentence in sentences:
            # A condition taints all that it could govern, and so does `Do not file in:`.
            has_condition = CONDITION.search(sentence)
            is_doubted = DOUBT.search(sentence) and sentence.endswith(":")
            if is_doubted or (has_condition and sentence.endswith((":", ","))):
                parts = [" ".join((sentence, *sentences))]
            elif has_condition:
                parts = [sentence]
            else:
                parts = [part for each in _STOP.split(sentence) for part in _joined(each)]
            yield from filter(None, (part.strip().rstrip(".,") for part in parts))


def _joined(text: str) -> Iterator[str]:
    """`Do not expel them and call an election` is kept whole."""
    start = 0
    for join in _JOIN.finditer(text):
        part = text[start : join.start()].strip()
        if DOUBT.search(part):
            break
        if not re.fullmatch(f"{_OFFICE}|{RECONSIDERS}", part, re.I) and not (
            CORRECTION.fullmatch(part) or re.fullmatch("(?i)no|sorry|oops", part)
        ):
            yield part
            start = join.end()
    yield text[start:]
