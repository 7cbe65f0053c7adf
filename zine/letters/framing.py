"""Whether a sentence gives the orders that stand in it.

No list could hold every way to ask, muse, deny or report. So it is the other way about: an order
is given only if the words round it are known to be harmless, or are set off from it as a comment.
"""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from zine.letters import keywords
from zine.letters.chunks import Chunk
from zine.letters.headings import content
from zine.letters.keywords import ORDER_SHAPE, is_business
from zine.letters.passages import Kind
from zine.letters.revisions import without_revision
from zine.letters.writer import Seat, Writer, word_set, words_of

# With those of a heading, these are all that it takes to give an order or to put one right.
_GIVING = word_set(
    """yes oh ah apologies silly fault error wait mean meant shall read let let's we'll am going try
    add forgot course definitely certainly all rest others else otherwise too plus than off
    preference priority choice meanwhile bring get or failing"""
)
_GIVING_PHRASES = keywords.any_of(
    "would like|(can|could|would|will) you|should have been|if not possible",
    r"(sorry|apologies|thanks) (for|about) [^,?]*(?=,)",
    *(each.pattern for each in (keywords.CORRECTION, keywords.NO_PRESS)),
    *(each.pattern for each in (keywords.ACTION, keywords.ADJUSTMENT, keywords.UNIT)),
)
_ASKS = re.compile(
    r"(?:^|[,;:(]|\s[-–—]|\b(?:and|but|so)\b)\W*"
    r"(?:(?:is|are|was|would|will|should|shall|can|could|may|does)"
    r"(?: (?:I|we|you|it|that|this)\b|$)"
    r"|(?:do|am|have) (?:I|we)\b)",
    re.I,
)
_REQUEST = re.compile(r"(?i)\b(?:can|could|would|will) you\b")
_REASON = re.compile(
    r"(?i)\W*(?:just |mainly )?(?:to|so|because|since|as|in case|in order|instead of)\b"
)
_SET_OFF = re.compile(r"(?i)[\s,;]*(?:[-–—(\[#/]|(?:and|with|for|which|hop\w+|\w+ing)\b)")
_BREAK = re.compile(r"[,;)]|\band\b")


@dataclass
class Framing:
    writer: Writer
    seat: Seat
    # The chunks that the rules read, and those of them that they query.
    ordering: Collection[Chunk]
    queries: Collection[Chunk]
    # The orders are only some, and would displace those on file.
    is_a_change: bool

    def not_given(self, chunks: Sequence[Chunk]) -> Iterator[Chunk]:
        """Of a whole letter's chunks, those of the orders that their sentences leave in doubt."""
        own = (each for each in chunks if each.kind in (None, Kind.TALK))
        sentences = [list(each) for _, each in groupby(own, key=lambda chunk: chunk.sentence)]
        for at, sentence in enumerate(sentences):
            if not (orders := [each for each in sentence if each in self.ordering]):
                continue
            near = sentences[max(0, at - 1) : at + 2] if self.is_a_change else ()
            label = _said(near[0]) if at and near and near[0][-1] not in self.ordering else ""
            if any(map(_asks_about_it, near)) or (label[-1:] == ":" and not self._is_known(label)):
                yield from orders
            doubted = list(self._doubted(sentence))
            yield from orders if doubted and self.is_a_change else doubted

    def _doubted(self, sentence: list[Chunk]) -> Iterator[Chunk]:
        """Words before an order govern the rest of the sentence. A question governs all of it."""
        runs = [list(run) for _, run in groupby(sentence, key=self.ordering.__contains__)]
        orders = [each for each in sentence if each in self.ordering]
        is_request = _is_request(said := _said(sentence))
        for at, run in enumerate(runs):
            words, is_last = _said(run), at + 1 == len(runs)
            if run[0] in self.ordering:
                # The query on the first of a list takes in the words that lead up to it.
                shape = ORDER_SHAPE.search(run[0].words) if run[0] in self.queries else None
                lead = words[: shape.start()] if shape else ""
                is_asked = is_last and words.endswith("?") and not is_request
                if is_asked and (self.is_a_change or run[-1] not in self.queries):
                    yield from orders
            else:
                cut = len(words) if is_last else _last_break(words, runs[at - 1][-1]) if at else 0
                tail, lead = words[:cut], words[cut:]
                if not self._is_comment(tail, run[0], is_request):
                    yield from orders if is_last else runs[at - 1]
                if not is_last and runs[at + 1][0].opens_line and not self.is_a_change:
                    lead = lead if "?" in said or _ASKS.search(lead) else ""
            if not self._introduces(lead.strip(), is_request):
                yield from (each for each in orders if each.start >= run[0].start)

    def _introduces(self, lead: str, is_request: bool) -> bool:
        # What comes before `so` is the reason for the order.
        lead = re.split(r"(?i)[,;–—-] so\b", lead)[-1]
        if _ASKS.search(lead) and not is_request:
            return False
        unlabelled = re.split(r"[:\]]|\s[-–—]+(?!\S)", lead)[-1]
        is_known = self._is_known(lead if self.is_a_change else unlabelled)
        return is_known and not self._is_anothers(unlabelled)

    def _is_comment(self, tail: str, first: Chunk, is_request: bool) -> bool:
        is_asked = "?" in tail and not is_request
        if is_business(tail) or (not is_asked and (self._is_known(tail) or _REASON.match(tail))):
            return True
        return not self.is_a_change and bool(first.opens_line or _SET_OFF.match(tail))

    def _is_known(self, words: str) -> bool:
        words = _GIVING_PHRASES.sub(" ", without_revision(words))
        unknown = [word for word in content(words, self.writer) if word not in _GIVING]
        return all(self.seat.places(word.title()) for word in unknown)

    def _is_anothers(self, lead: str) -> bool:
        """For `Germany will order`. A power's name with nothing after it is a heading."""
        seat = self.seat
        names = (word for word in words_of(lead)[:-1] if seat.is_dateline(word))
        return any(not (seat.is_home(name) or seat.places(name.title())) for name in names)


def is_question(words: str) -> bool:
    return bool(words.endswith("?") or _ASKS.match(words)) and not _is_request(words)


def _is_request(words: str) -> bool:
    return bool(_REQUEST.search(words)) and "please" in words.lower()


def _said(chunks: Sequence[Chunk]) -> str:
    return " ".join(each.words for each in chunks)[-600:]


def _last_break(between: str, order: Chunk) -> int:
    """Where the words between two orders cease to be about the first."""
    ends = [found.end() for found in _BREAK.finditer(between)]
    return ends[-1] if ends else 0 if order.words[-1] in ",;" else len(between)


def _asks_about_it(sentence: Sequence[Chunk]) -> bool:
    """For `Would that be legal?`."""
    said = _said(sentence)
    points = re.search(r"(?i)\b(?:that|this|these|those|following)\b", said)
    return bool(points) and is_question(said) and not is_business(said)
