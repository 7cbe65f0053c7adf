"""What is left of a sentence once its orders are read, and what to suggest for a misfit."""

import re
from collections.abc import Iterable, Sequence

from zine.rulesets.downfall.skeleton import Skeletons

_SENTENCE_END = re.compile(r"(?<!,)\n|[;!]|\.(?!\w| [a-z])")
_SMALL = frozenset(("to", "in", "into", "on", "up", "and", "or", "a", "of", "for", "his", "are"))


def tails(text: str, passages: Sequence[str]) -> list[str]:
    """What follows each passage of a text, as far as the next or the end of its sentence."""
    spans: list[tuple[int, int] | None] = []
    at = 0
    for passage in passages:
        found = re.compile(r"\s*".join(map(re.escape, passage.split()))).search(text, at)
        spans.append(found.span() if found else None)
        at = found.end() if found else at
    following = [*spans[1:], (len(text), 0)]
    return [
        _SENTENCE_END.split(text[span[1] : then[0]])[0] if span and then else ""
        for span, then in zip(spans, following, strict=False)
    ]


def model_for(skeletons: Skeletons, text: str, examples: Iterable[str], cues: Iterable[str]) -> str:
    """The example whose own words are all in the text, or that shares a cue with it; or none."""

    def stems(words: str) -> set[str]:
        letters = (thing.letter for thing in skeletons.things(words))
        return {w.removesuffix("s")[:5] for w in letters if w.islower() and w not in _SMALL}

    said, telling = stems(text), {cue.removesuffix("s")[:5] for cue in cues}
    fitting = [
        (len(own & said), -len(own - said), -at, example)
        for at, example in enumerate(examples)
        if (own := stems(example) - {""}) - {"with"} and (own <= said or own & said & telling)
    ]
    return max(fitting)[-1] if fitting else ""
