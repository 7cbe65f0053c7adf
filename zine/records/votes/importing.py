"""Adds a sheet's votes to a record's file, each only once."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from zine.blocks.text import with_aside
from zine.records.names import fold, same_or_not
from zine.records.votes.ballots import Ballot, Mark, is_before, stamp
from zine.records.votes.counting import BallotBox
from zine.records.votes.sheet import VoteSheet, read_sheet
from zine.records.votes.stored import (
    VOTES,
    as_item,
    filed_ballots,
    sources_on_file,
    sources_taken,
    with_sources_taken,
)
from zine.source.document import Document
from zine.source.english import plural, possessive, sentence
from zine.source.splice import with_items, without_items
from zine.source.writing import write_file


def _place(filed: Ballot) -> str:
    return f"the vote on line {filed.line} of {filed.file.name}"


def _said(ballot: Ballot) -> set[Mark]:
    return {Mark(each.topic, fold(each.value), 0, fold(each.entry)) for each in ballot.marks}


def _says_more(box: BallotBox, sent: Ballot, filed: Ballot) -> bool:
    """Whether to take a row again, as when a column that was ignored has since been listed."""
    reads_alike = as_item(sent, box.stored(sent))["imported"].endswith(filed.as_filed)
    if reads_alike or _said(sent) <= _said(filed):
        return False
    if filed.is_corrected and len(sent.marks) > len(filed.marks):
        message = (
            f"More of this row is understood now, but you have corrected {_place(filed)}, so that "
            "is left alone. Add the rest to it by hand."
        )
        box.warn(sent.mistake(message))
    return not filed.is_corrected


def _unseen(
    box: BallotBox, standing: dict[tuple[str, str], Ballot], sent: list[Ballot]
) -> list[Ballot]:
    on_file = sources_taken(box.request.document)
    new: dict[tuple[str, str], list[Ballot]] = {}
    last = {}
    for ballot in sent:
        last[key := box.roll.key(ballot)] = ballot
        if all(on_file[each] for each in ballot.sources):
            on_file.subtract(ballot.sources)
            # An undated row that has been mended must not overtake a later one, taken before.
            new[key] = [earlier for earlier in new.get(key, ()) if earlier.received]
        else:
            new.setdefault(key, []).append(ballot)
    for key, ballot in last.items():
        if new[key] or key not in standing:
            continue
        if {*ballot.sources} & {*standing[key].sources}:
            new[key] = [ballot] if _says_more(box, ballot, standing[key]) else []
        elif not ballot.received:
            message = (
                f"{ballot.voter} sent this before, and has changed it since. "
                "If it is a change back, give the row a Date."
            )
            box.warn(ballot.mistake(message))
    return [each for ballots in new.values() for each in ballots]


def _shared_emails(box: BallotBox, sheet: VoteSheet) -> None:
    first: dict[str, str] = {}
    for ballot, email in ((row.ballot, row.email) for row in sheet.rows if row.email):
        name, other = ballot.voter, first.setdefault(email, ballot.voter)
        is_one = box.voters.key(name) == box.voters.key(other)
        if not is_one and not all(map(box.voters.is_settled, (name, other))):
            message = f"'{name}' and '{other}' have the same Email. {same_or_not(name, other)}"
            box.warn(ballot.mistake(message))


def _written_in(box: BallotBox, new: Iterable[Ballot]) -> Iterator[str]:
    """So that the teller can catch a misspelling, or a column that is no one's name."""
    found: dict[str, dict[str, str]] = {}
    for mark in (each for ballot in new for each in box.write_ins(ballot)):
        found.setdefault(mark.topic, {}).setdefault(box.roll.name_key(mark.value), mark.value)
    for topic, names in found.items():
        yield sentence(f"Written in for {topic}: {'; '.join(names.values())}")


def _completed(box: BallotBox, sent: Ballot, earlier: Ballot | None) -> Ballot:
    """Rows that repeat none of a voter's votes only add to the ballot, or change part of it."""
    if not sent.may_be_partial or earlier is None or not earlier.eligible:
        return sent
    if is_before(sent.received, earlier.received) or _said(sent) & _said(earlier):
        return sent
    named = {box.roll.subject(mark) for mark in (*sent.marks, *sent.as_written)}
    kept = [mark for mark in earlier.marks if box.roll.subject(mark) not in named]
    if kept:
        votes = "; ".join(f"{each.entry or each.topic}: {each.value}" for each in kept)
        message = (
            f"This adds to {possessive(sent.voter)} earlier ballot, and keeps {votes}. If it "
            f"was meant to replace it, delete those from the new entry in {earlier.file.name}."
        )
        box.warn(sent.mistake(message))
    return replace(sent, marks=(*kept, *sent.marks))


def _refusal_to_file(ballot: Ballot) -> Ballot:
    """With a stamp of its own, so that the row is still taken if it can be read later."""
    refusal = (
        f"It is on line {ballot.line} of {ballot.file.name}. {ballot.refusal} Then take the file "
        "again, or else delete this entry."
    )
    return replace(ballot, refusal=refusal, sources=(stamp("refused", ballot.sources),))


def _without_mended(box: BallotBox, sent: list[Ballot], refusals: list[Ballot]) -> Document:
    """Takes out each refusal whose row has gone, if its voter now has one that can be read."""
    document, still = box.request.document, {each.sources for each in refusals}
    keys = {box.roll.key(each) for each in sent}
    keys |= {(voter, "") for voter, _ in keys}
    mended = []
    for section, ballot in zip(document.sections(VOTES), filed_ballots(document), strict=True):
        title = str(document.get(*section.keys, "title") or "")
        is_gone = ballot.refusal and ballot.sources and ballot.sources not in still
        is_mended = box.roll.key(replace(ballot, title=title)) in keys
        if is_gone and is_mended and isinstance(index := section.keys[-1], int):
            mended.append(index)
    return without_items(document, (VOTES,), mended)


def _save(box: BallotBox, sent: list[Ballot], new: list[Ballot], unreadable: list[Ballot]) -> None:
    """What is refused goes on file too, so that it is not forgotten before the count."""
    taken = sources_taken(box.request.document)
    refusals = list(map(_refusal_to_file, unreadable))
    unseen = [each for each in refusals if not taken[each.sources[0]]]
    items = [as_item(each, box.stored(each)) for each in new]
    items += [as_item(each, {"title": each.title}) for each in unseen]
    document = _without_mended(box, sent, refusals)
    if items:
        document = with_items(document, (VOTES,), items)
    taken.update(source for each in (*new, *unseen) for source in each.sources)
    document = with_sources_taken(document, taken)
    if document.text != box.request.document.text:
        write_file(document.path, document.text)


def take(box: BallotBox, path: Path) -> list[str]:
    """Replaced votes stay on file, so that an old export cannot bring them back."""
    roll, document, sheet = box.roll, box.request.document, read_sheet(box.request, path)
    sent, unreadable = box.sorted_out(box.ballots_in(sheet))
    box.warn(*(each.refused(box.whole) for each in unreadable))
    box.warn(*(each.refused("row") for each in sheet.unreadable))
    unreadable += sheet.unreadable
    filed, _ = box.sorted_out(filed_ballots(document))
    before = {roll.key(each): each for each in roll.standing(filed)}
    unseen = sorted(_unseen(box, before, sent), key=lambda each: each.line)
    unseen = [_completed(box, each, before.get(roll.key(each))) for each in unseen]
    _save(box, sent, unseen, unreadable)

    histories = roll.histories([*filed, *unseen])
    new = [each for own in histories for each in own if each.file != document.path]
    new.sort(key=lambda each: each.line)
    after = [own[-1] for own in histories]
    for ballot in after:
        old = before.get(roll.key(ballot))
        if old and old.is_corrected and ballot.file != document.path:
            message = f"This replaces {_place(old)}, which you had corrected. Check the new one."
            box.warn(ballot.mistake(message))
    box.warn_of_spoilt(new)
    box.note_names(roll.eligible(after))
    _shared_emails(box, sheet)
    deleted = sources_taken(document) - Counter(sources_on_file(document))
    withheld = sum(all(deleted[source] for source in each.sources) for each in sent)
    counts = {
        "changed": len(new) - (len(after) - len(before)),
        "ineligible": len(new) - len(roll.eligible(new)),
        "taken before": len(sent) - len(new) - withheld,
        "that you deleted left out": withheld,
        "refused": len(unreadable) + sum(not each.marks for each in new),
    }
    details = ", ".join(f"{count} {label}" for label, count in counts.items() if count)
    added = f"Added {with_aside(plural(len(new), box.paper), details)}."
    return [added, *_written_in(box, new)]
