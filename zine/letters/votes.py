"""Votes on a draw or a concession, and the requests that must not be taken for them."""

import re
from itertools import pairwise

from zine.letters.chunks import Chunk, Draft
from zine.letters.keywords import ORDER_SHAPE, any_of
from zine.letters.passages import Kind
from zine.letters.writer import Writer

_VOTE = any_of(r"vot\w+", "draws?", "dias", "concession", "concede", "proposal")
_MAY_BE_A_VOTE = any_of(r"vot(e|es|ing)", r"(the|this|that|any) (\S+ )?(draw|concession)", "dias")
_ANSWER = any_of("(?P<yes>yes|aye|yea|for (?:it|the)|in favou?r)", "no|nay|nope|against|veto")
_TERSE_VOTE = re.compile(r"\b(yes|no) (to|on)\b|^\W*(yes|no|aye|nay)\W*$", re.I)
_HEDGE = re.compile(
    r"\b(not|never|might|may|would|if|unless|provided|he|she|they|says?|said|voted|wants?|asks?"
    r"|next|last)\b|n['’]t\b|\?",
    re.I,
)
_NEXT_VOTE = re.compile(
    r"(?:,| and| but){1,3} (?=(?:I vote |vote )?(?:yes|no|against)\b(?: to| on| the))", re.I
)
_CLAUSE = re.compile(r"[,;] +|(?<= [HSD])\. +|(?<= )(?=and |but )")
_REQUEST = any_of(
    "propose",
    "new address|change of address|coa",
    "(i'?m|i am|we'?re) moving (house|home|on the)",
    "i (must |hereby )?resign",
    "withdraw (the|my) press",
)
# Where voting, proposing and resigning are moves in the game, only these are about the game itself.
_IN_THE_HOUSE = any_of(r"vot\w+", "propose", "resign")
_ENDING = any_of("draws?", "dias", r"conce\w+", "proposal", "(from|end|ending) the game")
_LONGEST = 400


def votes_in(text: str) -> list[tuple[str, bool]]:
    """Each plain vote, and the words that say what it is on."""
    sentences = re.split(r"\n|(?<=[.!?;]) ", text)
    return [vote for sentence in sentences for vote in _votes(sentence)]


def _votes(sentence: str) -> list[tuple[str, bool]]:
    if len(sentence) > _LONGEST or not _VOTE.search(sentence) or _HEDGE.search(sentence):
        return []
    votes = []
    for part in _NEXT_VOTE.split(re.sub(r"from (yes|no) to", "", sentence, flags=re.I)):
        answers = {bool(found["yes"]) for found in _ANSWER.finditer(part)}
        # `No draw for me, I think` is talk. A vote says `vote`, or is terse, or says `yes to`.
        is_vote = re.search(r"\bvot|\b(yes|no) (to|on)\b", part, re.I) or len(part.split()) < 7
        if len(answers) == 1 and is_vote:
            votes.append((part.strip(" ,;"), answers.pop()))
    return votes


def may_be_a_vote(sentence: str) -> bool:
    return len(sentence) <= _LONGEST and bool(_votes(sentence) or _MAY_BE_A_VOTE.search(sentence))


def mark_votes(draft: Draft, writer: Writer) -> None:
    in_a_house = any(seat.votes_are_orders for seat in writer.seats)
    proposes = False
    for chunk in [each for each in draft.chunks if each.kind is None]:
        words = chunk.words
        if len(words) > _LONGEST or not (_VOTE.search(words) or _REQUEST.search(words)):
            continue
        if in_a_house and _IN_THE_HOUSE.search(words) and not _ENDING.search(words):
            continue
        for part in _asides(draft, chunk, writer):
            if _REQUEST.search(part.words):
                part.kind, proposes = Kind.TALK, proposes or "propose" in part.words.lower()
            # `I vote for it` is then about the new proposal, not one already put.
            elif _votes(part.words) and not (proposes and not _ENDING.search(part.words)):
                part.kind = Kind.VOTE
            elif _MAY_BE_A_VOTE.search(part.words):
                part.doubt(Kind.VOTE, "It may be a vote, but is not plainly yes or no.")


def _asides(draft: Draft, chunk: Chunk, writer: Writer) -> list[Chunk]:
    """All of a sentence; or as in `Build F Bre, and I vote no`, the clauses that are no orders."""
    words = chunk.words
    edges = [0, *(found.end() for found in _CLAUSE.finditer(words)), len(words)]
    others = [span for span in pairwise(edges) if not _may_order(words[slice(*span)], writer)]
    if len(others) == len(edges) - 1:
        return [chunk]
    # In `He says to vote yes and move A Par-Bur`, the reader must see the first words too.
    if _HEDGE.search(words):
        return []
    spans: list[tuple[int, int]] = []
    for start, end in others:
        if spans and spans[-1][1] == start:
            spans[-1] = spans[-1][0], end
        elif any(cue.search(words[start:end]) for cue in (_VOTE, _REQUEST, _TERSE_VOTE)):
            spans.append((start, end))
    offset, parts = draft.text.index(words[0], chunk.start), []
    for start, end in spans:
        draft.split(offset + end)
        parts.append(draft.split(offset + start))
    return [part for part in parts if part]


def _may_order(clause: str, writer: Writer) -> bool:
    if ORDER_SHAPE.search(clause) and re.search(r"\b[AF][ (](?!draw|vot|conce)", clause):
        return True
    if _VOTE.search(clause) or _REQUEST.search(clause):
        return False
    has_shape = ORDER_SHAPE.search(clause)
    return any(each.orders or (each.queries and has_shape) for each in writer.readings(clause))
