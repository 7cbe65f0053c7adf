"""Cuts a letter into clauses, each of which is read whole or queried."""

import re
from collections.abc import Iterator

from zine.letters.retraction import RECONSIDERS, RETRACTS
from zine.rulesets.parlement import idioms
from zine.rulesets.parlement.hints import PHRASES

_ANY = "|".join(said for kind, (said, _) in PHRASES.items() if kind not in ("borrow", "posts"))
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\n")
_NUMBERING = re.compile(r"^ *\d\d?[.)] +(?=[^\W\d])", re.M)
# A row of figures may be on the line after its verb, or broken over two.
_RUNS_ON = re.compile(r"(?<=[:,]) *\n *(?=\d\d?(?:(?:[ ,–-]|and)+\d\d?)*[.,]? *$)", re.M)
_STOP = re.compile(r"[;!]|\.(?!\d)")
_JOIN = re.compile(
    r"(?:,|\band\b) +(?:and +)?"
    rf"(?=(?:(?:I|we)(?:['’]ll)? +|then +|also +)*(?:{_ANY}|{idioms.VERBS})\b)"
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
            has_condition = idioms.CONDITION.search(sentence)
            if (has_condition and sentence.endswith((":", ","))) or (
                idioms.DOUBT.search(sentence) and sentence.endswith(":")
            ):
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
        if idioms.DOUBT.search(part):
            break
        if not re.fullmatch(f"{idioms.OFFICE}|{RECONSIDERS}", part, re.I) and not (
            idioms.CORRECTION.fullmatch(part) or re.fullmatch("(?i)no|sorry|oops", part)
        ):
            yield part
            start = join.end()
    yield text[start:]
