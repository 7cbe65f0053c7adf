"""Ballots as a record's file holds them."""

import textwrap
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from zine.records.files import RecordDocument
from zine.records.names import fold
from zine.records.votes.ballots import (
    PARTICULARS,
    UNSIGNED,
    Ballot,
    Mark,
    is_blank,
    is_yes,
    parse_timestamp,
    stamp,
)
from zine.source.document import VOTES_FORMAT, Document
from zine.source.mistakes import Refusal
from zine.source.splice import with_value_above
from zine.source.yaml_tree import Node, fold_key

VOTES, TAKEN = "votes", "taken"


def filed_ballots(document: RecordDocument) -> Iterator[Ballot]:
    for section in document.sections(VOTES):
        item = document.trail(section.keys)[-1][1]
        if item.text and section.keys == (VOTES,):
            message = "`votes` should be a list. Start each on its own line with `- voter: NAME`."
            raise Refusal(section.mistake((), message))
        slips = document.slips(section)
        try:
            if slips:
                raise ValueError(" ".join(each.message for each in slips))
            yield _ballot(item, document.path)
        except ValueError as fault:
            voter = document.get(*section.keys, "voter")
            name = voter if isinstance(voter, str) else ""
            line = slips[0].line if slips else item.line + 1
            yield Ballot(name, (), document.path, line, refusal=str(fault))


def _ballot(item: Node, path: Path) -> Ballot:
    said, marks = dict[str, str](), list[Mark]()
    for key, value in item.pairs():
        if (name := fold_key(key.text or "")) not in PARTICULARS:
            marks += _marks(" ".join((key.text or "").split()), value)
        elif value.children:
            raise ValueError(f"`{name}` takes a single value. Write it on the same line.")
        else:
            said[name] = " ".join((value.text or "").split())
    if not (said.get("voter") or said.get("refused")):
        raise ValueError(UNSIGNED)
    *sources, as_filed = said.get("imported", "").lower().split("-")
    return Ballot(
        said.get("voter", ""),
        tuple(marks),
        path,
        item.line + 1,
        parse_timestamp(said["received"]) if said.get("received") else None,
        is_yes(said.get("eligible") or "yes"),
        sources=tuple(sources),
        as_filed=as_filed,
        is_corrected=bool(sources) and as_filed != _stamp_of(item.plain()),
        refusal=said.get("refused", ""),
    )


def _marks(topic: str, node: Node, entry: str = "") -> Iterator[Mark]:
    if node.is_map:
        for key, value in node.pairs():
            yield from _marks(topic, value, " ".join((key.text or "").split()))
    elif node.is_list:
        for child in node.children:
            yield from _marks(topic, child, entry)
    elif text := node.text:
        # A block of lines starts beneath its `|`.
        for line, each in enumerate(text.split("\n"), node.line + 1 + ("\n" in text)):
            if not is_blank(each):
                yield Mark(topic, " ".join(each.split()), line, entry)


def _stamp_of(item: dict[str, Any]) -> str:
    said = (
        (fold(key), fold("".join(map(str, value)) if isinstance(value, list) else str(value)))
        for key, value in item.items()
        if value and fold(key) != "imported"
    )
    return stamp(sorted(said))[:6]


def as_item(ballot: Ballot, marks: dict[str, Any]) -> dict[str, Any]:
    """An imported ballot, to be added to the file."""
    item = {
        "voter": ballot.voter,
        "received": str(ballot.received or "").removesuffix(" 00:00:00"),
        "eligible": "" if ballot.eligible else "no",
        **marks,
        "refused": ballot.refusal,
    }
    return item | {"imported": "-".join((*ballot.sources, _stamp_of(item)))}


def sources_on_file(document: RecordDocument) -> Iterator[str]:
    """Even those of a vote that a slip in correcting it has made unreadable."""
    for section in document.sections(VOTES):
        yield from str(document.get(*section.keys, "imported")).lower().split("-")[:-1]


def sources_taken(document: RecordDocument) -> Counter[str]:
    """Those on file, and those whose votes the teller has deleted."""
    return Counter(sources_on_file(document)) | Counter(str(document.get(TAKEN) or "").split())


def with_sources_taken(document: Document, sources: Counter[str]) -> Document:
    if not (stamps := " ".join(sources.elements())):
        return document
    document = with_value_above(document, VOTES, "format", str(VOTES_FORMAT))
    about = "# Every row taken so far. Without this, a vote that you delete would be taken again.\n"
    return with_value_above(document, VOTES, TAKEN, textwrap.fill(stamps, 98) + "\n", about)
