"""The post as plain text and JSON."""

from collections.abc import Iterator
from typing import Any

from zine.letters.passages import MATTERS, Kind, Passage
from zine.postroom.inbox import LetterState, shown
from zine.postroom.offers import offers
from zine.postroom.post_room import PostRoom
from zine.postroom.press_sheet import PressSheet
from zine.postroom.senders import Senders
from zine.source.english import listed, plural

_MOST_LINES = 40


def letter_json(each: LetterState) -> dict[str, Any]:
    letter, envelope = each.letter, each.letter.envelope
    passages = [
        {
            "text": letter.text[passage.start : passage.end],
            "kind": passage.kind.value,
            "waiting": passage.waits,
            **{key: getattr(passage, key) or None for key in ("game", "seat", "turn", "why")},
        }
        for passage in each.passages
    ]
    return {
        "id": letter.id,
        "from": envelope.sender or None,
        "address": envelope.address or None,
        "subject": envelope.subject,
        "received": str(envelope.received) if envelope.received else None,
        "passages": passages,
    }


def letter_lines(room: PostRoom, each: LetterState, only_waiting: bool) -> Iterator[str]:
    letter, envelope = each.letter, each.letter.envelope
    when = envelope.received.in_words() if envelope.received else ""
    subject = f'"{envelope.subject}"' if envelope.subject else ""
    yield ", ".join(filter(None, (f"Letter {letter.id}", room.writer_name(letter), when, subject)))
    if not (envelope.sender or envelope.filed_under) and each.waiting:
        names = [room.folder.directory.names[id_] for id_ in Senders(room).suggestions(letter)]
        guess = f" Perhaps {listed(names, 'or')}." if names else ""
        who = f'"{names[0]}"' if names else "WHO"
        yield f"Who wrote it?{guess} Run `zine post from {letter.id} {who}`."
    if only_waiting and not each.waiting:
        yield "Nothing in it waits."
    for number, passage in enumerate(each.passages, 1):
        if passage.waits or not only_waiting:
            yield f"  {letter.id}.{number}  {_title(room, passage)}"
            lines = passage.words(letter.text).split("\n")
            yield from (
                f"      | {line}" for line in (lines[:_MOST_LINES] if only_waiting else lines)
            )
            if only_waiting and lines[_MOST_LINES:]:
                yield f"      and {plural(len(lines) - _MOST_LINES, 'more line')}"
            for key, offer in offers(room, each, passage).items():
                value = f": {' '.join(offer.value.split())[:80]}" if offer.asks else ""
                yield f"      zine post do {letter.id}.{number} {key}    {offer.label}{value}"
    if each.waiting and (envelope.sender or envelope.filed_under):
        unclear = [n for n, p in enumerate(each.passages, 1) if p.kind is Kind.UNCLEAR]
        if doubted := [n for n in unclear if each.passages[n - 1].maybe is Kind.ORDERS]:
            yield f'  To say what it means, run `zine post rule {letter.id}.{doubted[0]} "WORDS"`.'
        if unclear:
            commands = listed([f"`zine post dismiss {letter.id}.{n}`" for n in unclear[:5]], "or")
            yield f"  To set a passage aside, run {commands}."
        if any(passage.kind is Kind.TALK for passage in each.waiting):
            yield f"  When you have seen its talk, run `zine post dismiss {letter.id}`."


def _title(room: PostRoom, passage: Passage) -> str:
    parts = [
        f"{passage.colour} {passage.kind}".strip() if passage.kind is Kind.PRESS else passage.kind
    ]
    if passage.matter in MATTERS and passage.game:
        parts.append(room.destination(passage))
    if passage.when and passage.matter is Kind.PRESS:
        parts.append(f"if {passage.when}")
    if passage.means:
        parts.append(f"ruled to mean {passage.means}")
    if passage.kind is Kind.TALK and passage.decided:
        parts.append("seen")
    return ", ".join(parts) + (f". {passage.why}" if passage.why else "")


def sheet_lines(room: PostRoom, sheet: PressSheet) -> Iterator[str]:
    yield f"{sheet.proof.game.title}, {sheet.proof.turn.title}"
    for item, letter, passages, left_out in sheet.items:
        ends = [each.end for each in shown(room, letter).passages]
        number = next(n for n, end in enumerate(ends, 1) if end > passages[0].start)
        when = f", if {item.when}" if item.when else ""
        fate = f". LEFT OUT: {left_out}" if left_out else ""
        yield f"  {letter.id}.{number}  {item.author}, {item.colour}{when}{fate}"
        yield from (f"      | {line}" for line in item.text.split("\n"))
    yield ""
