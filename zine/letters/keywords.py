"""Words that hint at what a sentence is. They add doubt, and never put anything in print."""

import re
from collections.abc import Iterator
from functools import cached_property

from zine.letters import retraction


class WordList:
    """A command uses few of the lists, so each is compiled only when it is first searched for."""

    def __init__(self, pattern: str) -> None:
        self.pattern = pattern

    @cached_property
    def _compiled(self) -> re.Pattern[str]:
        return re.compile(self.pattern, re.I)

    def search(self, text: str) -> re.Match[str] | None:
        return self._compiled.search(text)

    def match(self, text: str) -> re.Match[str] | None:
        return self._compiled.match(text)

    def finditer(self, text: str) -> Iterator[re.Match[str]]:
        return self._compiled.finditer(text)

    def sub(self, replacement: str, text: str) -> str:
        return self._compiled.sub(replacement, text)


def any_of(*phrases: str) -> WordList:
    return WordList(rf"(?<!\w)(?:{'|'.join(phrases)})(?!\w)")


# The shape of an order, for where the rules are not asked.
ORDER_SHAPE = re.compile(
    r"\b(?:[AF]\.?[ (][A-Z][A-Za-z]{2}|[af][ (][a-z]{3}\)? ?[-sch>]\b|(?i:army|fleet) [A-Z]\w\w"
    r"|[A-Za-z]{3} ?-+>? ?[A-Za-z]{3}\b)"
)

CONTACT = re.compile(r"\d[ .-]?\d{2}[ .-]\d{3,4}\b|\d{5} ?\d{5,6}|\w@\w")
MONEY = re.compile(r"[$£€] ?\d|\d ?(?:[$£€]|(?i:dollars?|bucks|quid|pounds|euros?|usd|gbp|eur)\b)")
BUSINESS = any_of(
    r"subs?|subscri\w+|renew\w*|credit|cheques?|paypal\w*|venmo|paid|payment|stamps|owe",
    "(my|a|the) check|check (is )?enclosed|bank transfer",
    "(new|my|of) (e-?mail |postal )?address|coa|waiting ?list|stand-?by|extension",
    r"letter ?col\w*|resign\w*|sign me up|count me in|put me down",
    r"(is|be) (my|the) (last|final) (turn|game|issue|season)",
)
# Even a joke seldom has these.
ACCOUNTS = any_of(r"(my|the) subs?|subscri\w+|paypal\w*|venmo|waiting ?list|letter ?col\w*")
LETTER_COLUMN = any_of(r"letter ?col\w*|letters? (page|section)|for publication|loc")
CONFIDENCE = any_of(
    r"between (you and (me|I)|us|ourselves)|entre nous|for your (eyes|ears)",
    r"keep (this|that|it) (to yourself|quiet|private|under your hat)",
    r"(keep|leave) (this|that|it)( \w+)? out of (the|print)",
)
PRIVATE = any_of(
    CONFIDENCE.pattern,
    r"off(-| )the(-| )record",
    r"not (for|to be) (print|publi|the zine|press)\w*|(don['’]?t|do not) (print|publish|run|tell)",
    r"not (part of the )?press|end of joke|privately|private:|confidential(ly)?:|ooc",
    r"out of character|in real life|irl",
    r"(cut|edit|trim|delete|drop|fix|print|run|use) (this|that|it)( \w+){0,3} if",
    r"btw|fyi|p\.? ?p?\.?s|n\.?b",
)
_FAMILY = "wife|husband|partner|mum|mom|dad|son|daughter|kids"
FAMILY = any_of(_FAMILY)
ASIDE = any_of(
    r"by the way|in confidence",
    r"^\W*(but |now )?(incidentally|seriously|anyway|private|confidential)",
    rf"my (orders|moves|{_FAMILY}|boss|phone|number)",
    r"(the|this|next|last) (deadline|issue|zine)|sorry (this|it['’]?s|I['’]?m|for|about|to be)",
    r"(could|can|would) you (please )?(send|let|check|put|add|confirm|tell|pass|forward)",
    r"let me know|(ring|call|phone|text|e-?mail) me|I (vote|propose)|my vote|thanks for",
    r"hope (you|all|that|this|the family)|(this|that|the|my) press",
)
FIRST_PERSON = re.compile(r"\bI\b(?![.)-])|\b(?i:my|me|i['’](?:m|ll|ve|d))\b|\bi\b")

# Beside press, these may be about how it is to be printed, or whether.
ANONYMITY = any_of(
    r"anon\w*|unsigned|unattrib\w+|attribut\w+|nameless|incognito|gr[ae]y|black press|by-?line",
    r"(my|no|a|any) (name|signature|fingerprints|initials)|(name|identify|credit|mention) me",
    r"(it|this|that)(['’]s| is| was| came| comes)? (from )?(me|mine)|(not|as) from me",
    r"who (wrote|sent|said|it['’]?s|it is|it came)|(I|me) (wrote|sent|who)|back to me",
    r"(don['’]?t|do not|never|without) sign\w*|(leave|keep) me out|traced?|pseudonym|author\w*",
    r"(as if|look like|pretend) (it|this|that)|(some|any|no) ?(one|body) (else|(should |to )?know)",
)
THE_PRESS = any_of(
    r"press|datelines?|(print|publish|run|use|cut|drop) (it|that|them|the \w+)",
    r"(the|that) (above|following)",
    r"(the|that|this) (\w+ )?(bit|item|piece|line|verse|poem|limerick|paragraph|dispatch)s?",
)
NO_PRESS = any_of(r"no press|(without|any) press|press (to follow|next time)")

# Beside an order, these make it a memory, a plan, or someone else's idea.
HEARSAY = any_of(
    r"was|were|had|did|nearly|almost|tempt\w+|toy\w+|consider\w*|thought about|think\w* (of|about)",
    r"(would|could|should)(['’]ve| have)|might|original\w*|previous\w*|old|draft|first idea",
    r"(last|next) (turn|time|season|year|spring|fall|autumn|winter|issue|week)",
    r"in the (spring|fall|autumn)|later|plan\w*|suggest\w*|wants?(?<!I want)|wanted|asked|asks",
    r"says|said|told|tells?|promis\w+|propos\w+|advi[cs]\w+|urg\w+|keeps|talked|thinks|idea",
    r"expect\w*|hop(e|es|ing)|bet|suspect|guess|fear|doubt|wonder\w*|he|she|they|results?",
    r"\w+['’]d be|(how|what) about|tried|tries|his|hers|theirs",
    r"legal|allowed|would it|is it|example|suppose|ignore|don['’]?t|do not|not",
)
# After an order, with no stop between, these make it the subject of a remark.
REMARK = re.compile(
    r"(?:was|were|would|is|isn|wasn|looks?|seems?|sounds?|might|could|did|didn|has|had|never"
    r"|worked|failed|cost|last|next|in the (?:spring|fall|autumn))\b",
    re.I,
)
RETRACTION = any_of(retraction.MAY_RETRACT)
CORRECTION = any_of(retraction.MAY_CORRECT)
WITHDRAWAL = any_of(retraction.MAY_WITHDRAW)
TO_AN_ALLY = any_of(
    r"your (army|armies|fleets?|units|[AF] \w+)|(how|what) about you",
    r"while you|if you (go|move|take)",
    r"(I|I['’]ll|we) (\w+ )?(support|convoy|stab|attack|bounce) you",
    r"you (\w+ )?(support|convoy) me",
)
UNIT = any_of(r"arm(y|ies)|fleets?|navy|boats?|ships?|units?|troops|lads")
ACTION = any_of(
    r"hold\w*|stand\w*|stay\w*|sits?|sitting|remain\w*|put|home|rests?|support\w*|convoy\w*",
    r"mov(e|es|ing)|go|goes|going|head\w*|sail\w*|march\w*|attack\w*|sends?|takes?|keep|leave",
    r"build\w*|retreat\w*|disband\w*|remov\w+|waive\w*|into|covers?|follows?|backs?|helps?",
)
# These may be orders with no place or unit named.
BLANKET = any_of(
    r"(every\w+|all|both|rest|others?|the lot)( \w+){0,3} (hold|stand|stay|sit|remain|support)\w*",
    r"(hold|stand|stay|sit)\w* (put|still|tight|fast|pat|every\w+|all|where)",
    r"same (as|again|orders|moves)|as (before|last time|usual|agreed|discussed)|the usual",
    r"(standard|usual|normal) opening|\w+ (opening|gambit)|lepanto|hedgehog|no (builds?|moves)",
    r"go back to|revert|(first|earlier|original|previous|last) (set|orders|moves)",
)
ADJUSTMENT = any_of(r"build\w*|retreat\w*|disband\w*|remov\w+|dislodg\w+|waive\w*|bids?|otb")


def any_in(text: str, *lists: WordList | re.Pattern[str]) -> bool:
    return any(each.search(text) for each in lists)


def is_business(text: str) -> bool:
    return any_in(text, BUSINESS, MONEY, CONTACT)
