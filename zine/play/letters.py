"""Takes a player's letter apart: its orders, and the press, votes and requests around them."""

import re
from dataclasses import dataclass
from functools import lru_cache

from zine.diplomacy.reader.quoting import own_words
from zine.diplomacy.reader.words import DOUBTS, HEARSAY
from zine.play.enclosures import Enclosure, without_press


def _any_of(*phrases: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(phrases)})\b", re.I)


_VOTE = _any_of(r"vot\w+", "draws?", "dias", "concession", "concede", "proposal")
_MAY_BE_A_VOTE = _any_of(r"vot(e|es|ing)", r"(the|this|that|any) (\S+ )?(draw|concession)", "dias")
_ANSWER = _any_of("(?P<yes>yes|aye|yea|for (?:it|the)|in favou?r)", "no|nay|nope|against|veto")
_TERSE_VOTE = re.compile(r"\b(yes|no) (to|on)\b|^\W*(yes|no|aye|nay)\W*$", re.I)
_CLAUSE_START = re.compile(r"(?=[,;] |\. | and | but )")
_ORDER = re.compile(r"\b(?:[AF][ (]|(?i:army|fleet) )(?!draw|vot|conce)\w{3}")
_DOUBT = _any_of(*map(re.escape, DOUBTS | HEARSAY), r"\w+n['’]t")
_REQUEST = _any_of(
    "propose",
    "new address|change of address|coa",
    "(i'?m|i am|we'?re) moving (house|home|on the)",
    "i (must |hereby )?resign",
    "withdraw (the|my) press",
    "go back to (the|my) orders",
)
# Where voting, proposing and resigning are moves in the game, only these are about the game itself.
_IN_THE_HOUSE = _any_of(r"vot\w+", "propose", "resign")
_ENDING = _any_of("draws?", "dias", r"conce\w+", "proposal", "(from|end|ending) the game")
_SEPARATE = _any_of("separat(e|ed|ion)", "(winter|builds|retreats) (alone|on (its|their) own)")
_WITHDRAWN = _any_of("no|not|don'?t|withdraw|cancel|never")
_REST_STANDS = _any_of(
    "((the )?rest( of (them|(my|the) orders))?|(all )?(my |the )?other (orders|moves)"
    "|(all |the )others|(everything|all) else)( (is|are|can|to|will|remains?|stays?))*"
    " (stands?|as (before|sent|is|they are|submitted)|unchanged|(the )?same|fine|remains?(?! in))"
)
_AMENDS = _any_of(
    r"amend\w*|addendum|correction|instead of|left out|forgot",
    "(one|small|slight|minor|a|two) changes?",
    r"(change|alter|switch) (?!my (mind|vote)|of (plan|heart|address)|to\b|in\b)\w+",
    "cancel (the order|my order|[AF])",
    "(add|make it|make that) [AF]",
)
_REPLACES = _any_of(
    r"supersede\w*",
    r"replaces? (all|my|the) (\w+ )?(orders|set|earlier|previous)",
    "(new|fresh|full|complete|revised) (set|orders)",
    "(scrap|ignore|disregard|forget|cancel) (all|everything|(my|the) (last|earlier|previous))",
)


@dataclass(frozen=True)
class Parts:
    orders: str
    press: tuple[Enclosure, ...]
    # Each vote, and the words that say what it is on.
    votes: tuple[tuple[str, bool], ...]
    separation: bool | None
    # None if the letter does not say whether it amends the last set or replaces it.
    amends: bool | None
    # Sentences that ask the GM to do something else.
    requests: tuple[str, ...]


@lru_cache(maxsize=64)
def take_apart(text: str, votes_are_orders: bool = False) -> Parts:
    own, quoted = own_words(text)
    lines, press = without_press(own)
    votes: list[tuple[str, bool]] = []
    requests, separation, kept = [], None, []
    for line in lines:
        # The subject of a reply names the last season, not this one.
        if re.match(r"subject: *(re|aw|sv):", line, re.I):
            continue
        sentences = re.split(r"(?<=[.!?;]) (?=[A-Z])", line)
        for at, sentence in enumerate(sentences):
            if votes_are_orders and _IN_THE_HOUSE.search(sentence) and not _ENDING.search(sentence):
                continue
            asks = _REQUEST.search(sentence)
            cast = [] if asks else _votes(sentence)
            votes += cast
            # Whatever may be a vote, and is not plainly one, goes to the GM.
            unclear = not cast and len(sentence) < 200 and _MAY_BE_A_VOTE.search(sentence)
            requests += [sentence.strip()] if asks or unclear else []
            if _SEPARATE.search(sentence):
                separation = not _WITHDRAWN.search(sentence)
            if cast or (asks and votes_are_orders):
                sentences[at] = _without_asides(sentence)
        kept.append(" ".join(sentences))
    if any("propose" in request.lower() for request in requests):
        # `I vote for it` is then about the new proposal, not one already put.
        votes = [vote for vote in votes if re.search("draw|dias|conce", vote[0], re.I)]
    orders = "\n".join(kept)
    rest_stands = bool(_REST_STANDS.search(orders))
    amends = rest_stands or (
        False if _REPLACES.search(orders) else bool(_AMENDS.search(orders)) or None
    )
    if quoted and orders.strip() and not (press or votes):
        # So that the reader can say why orders that are only quoted do not count.
        orders += "\n\n" + re.sub(r"(?m)^", "> ", quoted)
    return Parts(orders, tuple(press), tuple(votes), separation, amends, tuple(requests))


def without_rest_stands(orders: str) -> str:
    """In an amendment, `the rest stand` is about the other orders, and does not order holds."""
    return _REST_STANDS.sub("", orders)


def _without_asides(sentence: str) -> str:
    """What is left besides its votes and requests, as in `Build F Bre, and I vote no`."""
    kept, doubtful, in_aside = [], False, False
    for clause in filter(str.strip, _CLAUSE_START.split(sentence)):
        is_aside = _VOTE.search(clause) or _REQUEST.search(clause) or _TERSE_VOTE.search(clause)
        # As in `a draw between England, France and Turkey`.
        goes_on = in_aside and re.fullmatch(r"\W*(and |but )?(the )?\w*\W*", clause)
        in_aside = bool(is_aside or goes_on) and not _ORDER.search(clause)
        doubtful |= in_aside and bool(_DOUBT.search(clause))
        kept += [clause] * (not in_aside)
    # In `He says to vote yes and move Par-Bur`, the reader must see the first words too.
    return sentence if kept and doubtful else re.sub(r"^\W*(and |but )?", "", "".join(kept))


def _votes(sentence: str) -> list[tuple[str, bool]]:
    if len(sentence) > 400 or not _VOTE.search(sentence):
        return []
    sentence = re.sub(r"from (yes|no) to", "", sentence, flags=re.I)
    votes = []
    for part in re.split(
        r"(?:,| and| but){1,3} (?=(?:I vote |vote )?(?:yes|no|against)\b(?: to| on| the))",
        sentence,
        flags=re.I,
    ):
        answers = {bool(found["yes"]) for found in _ANSWER.finditer(part)}
        # `No draw for me, I think` is talk. A vote says `vote`, or is terse, or says `yes to`.
        is_vote = re.search(r"\bvot|\b(yes|no) (to|on)\b", part, re.I) or len(part.split()) < 7
        if (
            len(answers) == 1
            and is_vote
            and not re.search(r"\b(not|never|might|will he|\?)", part, re.I)
        ):
            votes.append((part.strip(), answers.pop()))
    return votes
