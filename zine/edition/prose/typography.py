"""Proper quotes, apostrophes and dashes."""

import re
from collections.abc import Sequence
from enum import Enum, auto

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore, smartquotes
from markdown_it.token import Token

# Double marks, opening and closing, then single ones.
_QUOTES: dict[str, Sequence[str]] = {
    "de cs sk sl": "„“‚‘",
    "fr": ("«\xa0", "\xa0»", "“", "”"),
    "es it pt ca el": "«»“”",
    "pl ro": "„”«»",
    "hu": "„”»«",
    "sv fi": "””’’",
    "da": "»«›‹",
    "no nb nn": "«»‘’",
    "ru uk": "«»„“",
}
_ENGLISH_AND_DUTCH = "“”‘’"

_ELISION = re.compile(
    r"(?<![\w'])'(?=(?:[Tt](?:is|was|were|will|would|il)|em|\d\ds?)(?![\w']|[.,:]\d)|n'|[st] |s-)"
)
_SPACED_HYPHEN = re.compile(r"(?<=[\w,.!?)'\"’”]\s)-(?=\s['\"‘“(]?(\w+))")
_SENTENCE = re.compile(r".+?(?:[.!?]\s(?!-)|\Z)", re.S)
_UNIT_BEFORE = re.compile(
    r"(?:\b\d?[AF]\b\W{0,2}[A-Z]\S*(?: [A-Z(]\S*| of){0,3}"
    r"|\b(?:[Aa]rmy|[Ff]leet|[Ff])(?: \S+){1,2}|\b[AaFf] ?\(\S+|\b[Aa] \w{3}|[/(][nsew]c\)?)$"
)


def quotation_marks(language: str) -> list[str]:
    code = re.split("[-_]", language.lower())[0]
    found = (marks for codes, marks in _QUOTES.items() if code in codes.split())
    return list(next(found, _ENGLISH_AND_DUTCH))


class _Hyphen(Enum):
    DASH = auto()
    IN_AN_ORDER_OR_SCORE = auto()
    EITHER = auto()


def _kind_of(hyphen: re.Match[str]) -> _Hyphen:
    before = hyphen.string[max(0, hyphen.start() - 60) : hyphen.start() - 1].replace("\n", " ")
    origin, target = before.rpartition(" ")[2].strip("()"), hyphen[1]
    if target[0].isdigit():
        return _Hyphen.IN_AN_ORDER_OR_SCORE if origin[-1:].isdigit() else _Hyphen.EITHER
    codes = len(origin) == len(target) == 3 and target not in ("and", "but", "not", "the", "for")
    if codes or _UNIT_BEFORE.search(before):
        return _Hyphen.IN_AN_ORDER_OR_SCORE
    between_names = origin[:1].isupper() and target[0].isupper() and len(target) > 1
    return _Hyphen.EITHER if between_names else _Hyphen.DASH


def _dashes(text: str) -> str:
    signs = list(text)
    for sentence in _SENTENCE.finditer(text):
        hyphens = list(_SPACED_HYPHEN.finditer(text, *sentence.span()))
        kinds = list(map(_kind_of, hyphens))
        # One of a pair settles the doubt about the other.
        paired = len(kinds) == 2 and set(kinds) == {_Hyphen.DASH, _Hyphen.EITHER}
        for hyphen, kind in zip(hyphens, kinds, strict=True):
            if kind is _Hyphen.DASH or paired:
                signs[hyphen.start()] = "–"
    return "".join(signs)


def _shown(token: Token) -> str:
    return "\n" if token.type.endswith("break") else token.content


def smarten(tokens: list[Token], markdown: MarkdownIt) -> None:
    """Changes the text tokens of one paragraph. Code and escaped characters stay as typed."""
    # These two look across emphasis, and change one character for one.
    whole = _dashes(_ELISION.sub("’", "".join(map(_shown, tokens))))
    position, in_address = 0, False
    for token in tokens:
        start, position = position, position + len(_shown(token))
        if token.markup == "autolink":
            in_address = token.nesting > 0
        elif token.type == "text" and not in_address:
            text = re.sub(r"(?<!-)---(?!-)", "—", whole[start:position])
            text = re.sub(r"(?<!-)--(?!-)", "–", text)
            token.content = re.sub(r"(?<!\.)\.\.\.(?!\.)", "…", text)
    paragraph = Token("inline", "", 0, content=whole, children=tokens)
    smartquotes(StateCore("", markdown, {}, [paragraph]))
