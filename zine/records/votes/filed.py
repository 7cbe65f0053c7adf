"""Ballots as a record's file holds them."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from zine.records.kind import Request
from zine.records.lookup import RecordDocument
from zine.records.names import fold
from zine.records.votes.ballots import (
    PARTICULARS,
    UNSIGNED,
    Ballot,
    Mark,
    is_blank,
    is_yes,
    refused,
    stamp,
)
from zine.records.votes.timestamps import parse_timestamp, written
from zine.source.mistakes import Refusal
from zine.source.tree import Node, fold_key

VOTES = "votes"


def filed_ballots(request: Request, lost: str) -> Iterator[Ballot]:
    """`lost` is what a warning calls one that cannot be read."""
    document, warn = request.document, request.findings.warn
    for section in document.sections(VOTES):
        item = document.trail(section.keys)[-1][1]
        if item.text and section.keys == (VOTES,):
            message = "`votes` should be a list. Start each on its own line with `- voter: NAME`."
            raise Refusal(section.mistake((), message))
        if slips := document.slips(section):
            warn(*(refused(lost, each.message, document.path, each.line) for each in slips))
            continue
        try:
            yield _ballot(item, document.path)
        except ValueError as fault:
            warn(refused(lost, fault, document.path, item.line + 1))


def _ballot(item: Node, path: Path) -> Ballot:
    said, marks = dict[str, str](), list[Mark]()
    for key, value in item.pairs():
        if (name := fold_key(key.text or "")) not in PARTICULARS:
            marks += _marks(" ".join((key.text or "").split()), value)
        elif value.children:
            raise ValueError(f"`{name}` takes a single value. Write it on the same line.")
        else:
            said[name] = " ".join((value.text or "").split())
    if not said.get("voter"):
        raise ValueError(UNSIGNED)
    *sources, as_filed = said.get("imported", "").lower().split("-")
    return Ballot(
        said["voter"],
        tuple(marks),
        path,
        item.line + 1,
        parse_timestamp(said["received"]) if said.get("received") else None,
        is_yes(said.get("eligible") or "yes"),
        sources=tuple(sources),
        as_filed=as_filed,
        is_corrected=bool(sources) and as_filed != _stamp_of(item.plain()),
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
        "received": written(ballot.received) if ballot.received else "",
        "eligible": "" if ballot.eligible else "no",
        **marks,
    }
    return item | {"imported": "-".join((*ballot.sources, _stamp_of(item)))}


def sources_on_file(document: RecordDocument) -> Iterator[str]:
    """Even those of a vote that a slip in correcting it has made unreadable."""
    for section in document.sections(VOTES):
        yield from str(document.get(*section.keys, "imported")).lower().split("-")[:-1]
