"""Adds a sheet's votes to a record's file, each only once."""

from collections import Counter
from collections.abc import Iterable, Iterator

from zine.records.names import fold
from zine.records.votes.ballots import Ballot
from zine.records.votes.box import Box
from zine.records.votes.filed import VOTES, as_item, sources_on_file
from zine.records.votes.sheet import Sheet
from zine.records.votes.spellings import same_or_not
from zine.source.english import plural, sentence
from zine.source.mistakes import Findings, Mistake
from zine.source.splice import with_items
from zine.source.writing import write_file


def _warn(box: Box, ballot: Ballot, message: str) -> None:
    box.request.findings.warn(Mistake(message, ballot.file, ballot.line))


def _place(filed: Ballot) -> str:
    return f"the vote on line {filed.line} of {filed.file.name}"


def _says_more(box: Box, sent: Ballot, filed: Ballot) -> bool:
    """Whether to take a row again, as when a column that was ignored has since been listed."""

    def said(ballot: Ballot) -> set[tuple[str, str, str]]:
        return {(each.topic, fold(each.entry), fold(each.value)) for each in ballot.marks}

    reads_alike = as_item(sent, box.stored(sent))["imported"].endswith(filed.as_filed)
    if reads_alike or said(sent) <= said(filed):
        return False
    if filed.is_corrected and len(sent.marks) > len(filed.marks):
        message = (
            f"More of this row is understood now, but you have corrected {_place(filed)}, so that "
            "is left alone. Add the rest to it by hand."
        )
        _warn(box, sent, message)
    return not filed.is_corrected


def _unseen(box: Box, standing: dict[tuple[str, str], Ballot], sent: list[Ballot]) -> list[Ballot]:
    on_file = Counter(sources_on_file(box.request.document))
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
            new[key] = [ballot] * _says_more(box, ballot, standing[key])
        elif not ballot.received:
            message = (
                f"{ballot.voter} sent this before, and has changed it since. "
                "If it is a change back, give the row a Date."
            )
            _warn(box, ballot, message)
    return [each for ballots in new.values() for each in ballots]


def _shared_emails(box: Box, sheet: Sheet) -> None:
    first: dict[str, str] = {}
    for ballot, email in ((row.ballot, row.email) for row in sheet.rows if row.email):
        name, other = ballot.voter, first.setdefault(email, ballot.voter)
        is_one = box.voters.key(name) == box.voters.key(other)
        if not is_one and not all(map(box.voters.is_settled, (name, other))):
            message = f"'{name}' and '{other}' have the same Email. {same_or_not(name, other)}"
            _warn(box, ballot, message)


def _written_in(box: Box, new: Iterable[Ballot]) -> Iterator[str]:
    """So that the teller can catch a misspelling, or a column that is no one's name."""
    found: dict[str, dict[str, str]] = {}
    for topic, name, _ in (each for ballot in new for each in box.write_ins(ballot)):
        found.setdefault(topic, {}).setdefault(box.roll.name_key(name), name)
    for topic, names in found.items():
        yield sentence(f"Written in for {topic}: {'; '.join(names.values())}")


def take(box: Box, sheet: Sheet, ballots: Iterable[Ballot]) -> list[str]:
    """Replaced votes stay on file, so that an old export cannot bring them back."""
    roll, document = box.roll, box.request.document
    sent, filed = box.sound(ballots, box.request.findings), box.filed(Findings())
    before = {roll.key(each): each for each in roll.standing(filed)}
    histories = roll.histories([*filed, *_unseen(box, before, sent)])
    new = [each for own in histories for each in own if each.file != document.path]
    new.sort(key=lambda each: each.line)
    if new:
        items = [as_item(each, box.stored(each)) for each in new]
        write_file(document.path, with_items(document, (VOTES,), items).text)

    after = [own[-1] for own in histories]
    for ballot in after:
        old = before.get(roll.key(ballot))
        if old and old.is_corrected and ballot.file != document.path:
            message = f"This replaces {_place(old)}, which you had corrected. Check the new one."
            _warn(box, ballot, message)
    box.warn_of_spoilt(new)
    box.note_names(roll.eligible(after))
    _shared_emails(box, sheet)
    counts = {
        "changed": len(new) - (len(after) - len(before)),
        "ineligible": len(new) - len(roll.eligible(new)),
        "taken before": len(sent) - len(new),
    }
    details = ", ".join(f"{count} {label}" for label, count in counts.items() if count)
    added = f"Added {plural(len(new), box.paper)}{f' ({details})' * bool(details)}."
    return [added, *_written_in(box, new)]
