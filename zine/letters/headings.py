"""Headings, which say only what follows and for which game, and datelines: `PARIS to LONDON:`."""

import re
from typing import NamedTuple

from zine.letters import keywords, retraction
from zine.letters.keywords import any_in, is_business
from zine.letters.revisions import without_revision
from zine.letters.writer import Writer, word_set, words_of

# A sentence made of these alone tells the editor nothing that its orders do not.
_EMPTY = word_set(
    """an the my our me i'd i'll i'm we you your this these those that that's it it's its they here
    here's herewith below above are is be as for of in on to with and also then now so ok okay right
    well but from at by please pls kindly thanks thank cheers sorry ps pps re subject fwd follow
    follows following attached enclose enclosed find go goes come will like want have use make order
    orders ordered move moves set submission submit submitted instructions opening openings game
    games turn season phase issue deadline zine next first second other both one two last power
    country player playing play name date no nr number final finally lastly revised new updated
    provisional preliminary unit units army armies fleet fleets build builds retreat retreats
    removal removals adjustments disbands preference preferences conditional diplomacy dip change
    changes changed mind correction amendment small slight just only instead actually thoughts
    quick spring summer fall autumn winter spr aut st nd rd th usual again action target destination
    location province type hungary january february march april may june july august september
    october november december jan feb mar apr jun jul aug sep sept oct nov dec"""
)
_COLOURS = {
    "black": re.compile(r"\bblack\b", re.I),
    "grey": re.compile(r"\b(gr[ae]y|anon\w*|unsigned|unattributed)\b", re.I),
    "white": re.compile(r"\b(white|signed|own name)\b", re.I),
}
_OF_PRESS = word_set(
    """press release releases item items some more bit little piece begin begins start starts print
    publication publish run under own black grey gray white anon anonymous anonymously unsigned
    unattributed signed section time few lines"""
)
_PRESS_WORD = re.compile(r"\b(press|print|publish|publication|run this|own name)\b", re.I)
_DENIED = re.compile(rf"\b({retraction.NEGATES}|without|letter ?col\w*)\b", re.I)
_END_OF_PRESS = re.compile(
    r"\W*(?:end(?: of)?(?: \w+){0,2} press(?: \w+)?|press (?:ends?|over)|ends?|end of release)\W*"
    r"|\W*/ ?press\W*",
    re.I,
)
_LABEL = re.compile(r"[\W_]{0,4}([^\W_][^:\n!?]{0,90}?)[*_\]]* ?:[*_]*(?=\s|$|[^\W\d])")
_NO_PRESS = re.compile(r"\bno press(?: this time)?", re.I)
_LONGEST = 160
_DASHED_DATELINE = re.compile(r"([A-Z][A-Z .']{3,40}?(?: (?:to|TO) [A-Z .']{3,30}?)?(?: ?\(\w+\))?)"
                              r" ?(?:--+|[–—]| - ) ?(?=\w+\W+\w+\W+\w)")  # fmt: skip
TO = re.compile(r" +(?:to|TO|To) +| *-+> *")
_EVERYONE = re.compile(r"(?i)(the )?(all|world|every(one|body)|europe|board|whom it may)\b")


class PressHeading(NamedTuple):
    length: int
    colour: str
    when: str
    # It has words that were not understood, which may say how the press is to be printed.
    is_plain: bool


def content(text: str, writer: Writer) -> list[str]:
    """The words that say more than a heading does."""
    known = writer.heading_words
    words = words_of(without_revision(text))
    return [
        w for w in words if len(w) > 1 and w not in _EMPTY and w.removesuffix("'s") not in known
    ]


def is_contentless(text: str, writer: Writer) -> bool:
    return len(text) < _LONGEST and not (
        content(_NO_PRESS.sub("", text), writer) or is_business(text) or "?" in text
    )


def label_of(text: str) -> str:
    """The words before a colon that opens a sentence."""
    found = _LABEL.match(text)
    return found[1] if found else ""


def is_orders(text: str, writer: Writer) -> bool:
    """Whether it is orders for one of the writer's seats, and nothing else."""
    for reading in writer.readings(text) if len(text) < 600 else ():
        if reading.queries or len(reading.orders) <= reading.misplaced:
            continue
        rest = " ".join(text.split())
        for each in sorted(reading.texts, key=len, reverse=True):
            rest = rest.replace(each, " ")
        if not reading.texts or is_contentless(rest, writer):
            return True
    return False


def ends_press(text: str) -> bool:
    return len(text) < 60 and bool(_END_OF_PRESS.fullmatch(text))


def press_heading(text: str, writer: Writer) -> PressHeading | None:
    """At the start of a sentence. With no colon, it must be all of it, or end at a dash."""
    if not _PRESS_WORD.search(text, 0, _LONGEST) or ends_press(text):
        return None
    dashed = re.match(r"\W*((?:\w+ )?press)(?: ?[-–—]+ |[\]>])", text, re.I)
    found = _LABEL.match(text) or dashed
    # `Press - SMYRNA:` is a heading and a dateline.
    if dashed and writer.is_dateline(label_of(text[dashed.end() :])):
        found = dashed
    head = found[1] if found else text
    head, _, when = (*re.split(r"(?i)\b(if) ", head, maxsplit=1), "", "")[:3]
    is_another_sense = re.search(r"(?i)press (of|on)\b(?! behalf)|\bnot (for )?press\b", head)
    if is_another_sense or len(head) > _LONGEST or not _PRESS_WORD.search(head):
        return None
    unknown = [word for word in content(head, writer) if word not in _OF_PRESS]
    outside_brackets = re.sub(r"\(.*", "", head)
    if _DENIED.search(re.split(r"(?i)press", outside_brackets)[0]) or "letter col" in head.lower():
        return None
    if not found:
        is_alone = "press" in head.lower() and not when and not keywords.NO_PRESS.search(head)
        unbracketed = [word for word in content(outside_brackets, writer) if word not in _OF_PRESS]
        if not is_alone or unbracketed or re.search(r"(?i)\b(follow|next|will)\b", head):
            return None
    colours = [name for name, words in _COLOURS.items() if words.search(head)]
    # `For print:` may be a letter for the column.
    is_press = bool(colours or re.search(r"(?i)\b(press|own name)\b", head))
    is_plain = is_press and not unknown and len(colours) < 2 and not _DENIED.search(head)
    when, _, more = when.partition(",")
    colours += [name for name, words in _COLOURS.items() if words.search(more)]
    length = found.end() if found else len(text)
    return PressHeading(length, colours[0] if colours else "", when.strip(" )"), is_plain)


def dateline_of(text: str) -> tuple[str, str]:
    """Where it is from, and all that comes after that in the dateline."""
    dashed = _DASHED_DATELINE.match(text)
    label = label_of(text) or (dashed[1] if dashed else "")
    place = re.split(r" *[(,/]| - ", TO.split(label)[0])[0]
    return place, label[len(place) :]


def is_dateline(text: str, writer: Writer) -> bool:
    place, rest = dateline_of(text)
    if not (place[:1].isupper() and writer.is_dateline(place)):
        return False
    if set(words_of(rest)) & (writer.editor_words | writer.reader_words | {"ed", "you", "self"}):
        return False
    if any_in(rest, keywords.PRIVATE, keywords.ASIDE, keywords.ANONYMITY):
        return False
    if TO.match(rest):
        whom = re.split(r" *[(,&/]| and | AND ", TO.split(rest)[1])[0]
        return bool(_EVERYONE.match(whom)) or writer.is_dateline(whom)
    # What a dateline opens is a sentence of its own.
    if re.match(r"[^:]*: +[a-z\d]", text):
        return False
    # In small letters, `Germany: he is lying` is as likely a note for the editor.
    return place.isupper() or bool(rest) or any(seat.is_home(place) for seat in writer.seats)
