"""Adds a sheet's votes to a record's file, each only once."""

import hashlib
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from zine.records.kind import Request
from zine.records.votes.ballots import Ballot, Roll
from zine.records.votes.names import Names, fold
from zine.records.votes.timestamps import written
from zine.source.english import plural
from zine.source.mistakes import Mistake, suggest
from zine.source.splice import with_items
from zine.source.writing import write_file


def _stamp(ballot: Ballot) -> str:
    """The same wherever the row and its columns stand in a later export."""
    marks = sorted((fold(each.topic), fold(each.entry), fold(each.value)) for each in ballot.marks)
    said = (fold(ballot.voter), fold(ballot.title), str(ballot.received), ballot.eligible, marks)
    return hashlib.sha256(repr(said).encode()).hexdigest()[:10]


def _unseen(request: Request, roll: Roll, filed: list[Ballot], sent: list[Ballot]) -> list[Ballot]:
    on_file = Counter(each.imported for each in filed)
    standing = {roll.key(each): each for each in roll.standing(filed)}
    new: dict[tuple[str, str], list[Ballot]] = {}
    last = {}
    for each in sent:
        ballot = replace(each, imported=_stamp(each))
        last[key := roll.key(ballot)] = ballot
        if not on_file[ballot.imported]:
            new.setdefault(key, []).append(ballot)
            continue
        on_file[ballot.imported] -= 1
        # An undated row that has been mended must not overtake a later one, taken before.
        new[key] = [earlier for earlier in new.get(key, ()) if earlier.received]
    for key, ballot in last.items():
        replaced = key in standing and standing[key].imported != ballot.imported
        if replaced and not new[key] and not ballot.received:
            message = (
                f"{ballot.voter} sent this before, and has changed it since. "
                "If it is a change back, give the row a Date."
            )
            request.findings.warn(Mistake(message, ballot.file, ballot.line))
    return sorted((each for ballots in new.values() for each in ballots), key=lambda b: b.line)


def take(
    request: Request,
    roll: Roll,
    filed: list[Ballot],
    sent: list[Ballot],
    stored: Callable[[Ballot], dict[str, Any]],
    what: str,
) -> list[str]:
    """Replaced votes stay on file, so that an old export cannot bring them back."""
    new = _unseen(request, roll, filed, sent)
    items = [
        {
            "voter": each.voter,
            "received": written(each.received) if each.received else "",
            "eligible": "" if each.eligible else "no",
            **stored(each),
            "imported": each.imported,
        }
        for each in new
    ]
    if items:
        document = with_items(request.document, ("votes",), items)
        write_file(document.path, document.text)
    gained = len(roll.standing([*filed, *new])) - len(roll.standing(filed))
    counts = {
        "changed": len(new) - gained,
        "ineligible": len(new) - len(roll.eligible(new)),
        "taken before": len(sent) - len(new),
    }
    details = ", ".join(f"{count} {label}" for label, count in counts.items() if count)
    return [f"Added {plural(len(new), what)}{f' ({details})' * bool(details)}."]


def write_ins(names: Names, sent: Iterable[str], where: str = "") -> list[str]:
    """A line for each, so that the teller can catch a misspelling."""
    lines = []
    for name in {names.key(name): name for name in sent if name not in names}.values():
        hint = suggest(name, names.listed.values())
        hint = f" {hint} If so, add it to `aliases`." if hint.startswith("Did") else ""
        lines.append(f"Written in{f' for {where}' * bool(where)}: {name}.{hint}")
    return lines if names.listed else []
