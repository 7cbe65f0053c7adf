"""How players write: other ways to say an order, and the words that mark a sentence as one.

A rewriting must leave the meaning as it was. Whatever none of them covers is queried.
"""

import re

from zine.letters.retraction import APOLOGY, RECONSIDERS, RETRACTS
from zine.rulesets.parlement.tables import POSTS
from zine.rulesets.parlement.tokens import BLOC, DISTRICT, EITHER, ITEM, PARTY, POST, things_in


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
OFFICE = (
    rf"as (?:the |your )?(?:minister (?:of|for) )?(?:{'|'.join(POSTS)}|defence|prime|pm)"
    r"(?: affairs)?(?: minister| secretary)?"
)
VERBS = "slips?|bribes?|runs? in|kick|throw|pull|dissolve|go to the country"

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
        (rf"^{OFFICE},? (?=(?:I|we)\b)", ""),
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
        thing.kind in (DISTRICT, POST, ITEM, EITHER, BLOC, PARTY) and thing.name != writer
        for thing in things_in(text, lenient=True)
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


def plainly(text: str) -> str:
    """In the words that the grammar knows."""
    if aside := _ASIDE.search(text):
        is_idle = not (has_game_word(aside[1], "", True) or _LIMIT.search(aside[1]))
        text = text[: aside.start()] if is_idle else text
    for said, meant in _REWRITINGS:
        text = said.sub(meant, text)
    return text.strip()
