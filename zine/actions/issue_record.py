"""An issue's record. Labels, copies and e-mail are all made from one, published or not.

A published issue goes to its readers at today's addresses. The rest is as recorded.
"""

from contextlib import suppress
from datetime import date
from decimal import Decimal
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from zine.accounts.addresses import postal_address
from zine.accounts.charges import Mailing
from zine.accounts.prices import for_zones, postage_for, printing_for, zones_of
from zine.edition.assemble import Draft
from zine.edition.issue_file import IssueTerms
from zine.mailing.sorting import country_of
from zine.source.cache import digest
from zine.source.document import PUBLICATION_FORMAT
from zine.source.english import listed
from zine.source.folder import Folder
from zine.source.mistakes import Findings, Mistake
from zine.source.published import SLIPS, Booked, Copy, Fee, PrivateNote, Published
from zine.source.splice import Inline, dump
from zine.source.writing import erase, write_file
from zine.typeset.issue import Pages

_ADDRESSED = ("labels.pdf", "labels-selected.pdf", "copies.pdf", "copies-selected.pdf", SLIPS)
# Beside those files, a digest of the addresses that they bear.
_STAMP = ".addresses"


def _copy(folder: Folder, copy: Copy) -> Copy:
    person, settings = folder.people.get(copy.reader), folder.settings
    # For someone who has left the list, the record has the last address known.
    if person is None:
        return copy
    if not copy.address:
        return copy.model_copy(update={"name": person.name})
    address = postal_address(folder, person)
    country, postal_class = person.country or settings.country, copy.postal_class
    if country != country_of(copy, settings.country):
        postal_class = for_zones(settings.postal_class, zones_of(country)) or ""
    today = {"address": address, "country": country, "postal_class": postal_class}
    return copy.model_copy(update={"name": person.name, **today})


def _note(folder: Folder, note: PrivateNote) -> PrivateNote:
    person = folder.people.get(note.reader)
    if person is None:
        return note
    return note.model_copy(update={"name": person.name, "address": postal_address(folder, person)})


def readdressed(folder: Folder, record: Published) -> Published:
    copies = [_copy(folder, copy) for copy in record.copies]
    briefings = [
        each.model_copy(update={"notes": [_note(folder, note) for note in each.notes]})
        for each in record.briefings
    ]
    return record.model_copy(update={"copies": copies, "briefings": briefings})


def record_to_post(folder: Folder, name: str, findings: Findings) -> Published:
    """Also says what has changed, and deletes what was made for an old address."""
    record = folder.record(name)
    today, moved = readdressed(folder, record), []
    for then, now in zip(record.copies, today.copies, strict=True):
        if then.address and not now.address:
            message = f"{now.name} no longer has an address, so is left out. Add one to post it."
            findings.warn(Mistake(message, folder.people_file.path))
        elif then.address != now.address:
            moved.append(now.name)
    if moved:
        message = f"Issue {name} now goes to the new address of {listed(moved)}."
        findings.warn(Mistake(f"{message} Discard anything printed with the old one."))
    _delete_outdated(folder.build_folder(name), _addresses(record), _addresses(today))
    return today


def _addresses(record: Published) -> str:
    notes = (note for briefing in record.briefings for note in briefing.notes)
    addressed: list[Copy | PrivateNote] = [*record.copies, *notes]
    return digest(repr([(each.name, each.address) for each in addressed]))


def _delete_outdated(out: Path, published: str, today: str) -> None:
    last = published
    with suppress(OSError):
        last = (out / _STAMP).read_text("ascii", errors="replace")
    if last != today:
        for name in _ADDRESSED:
            erase(out / name)
        write_file(out / _STAMP, today)


_HEADER = "# Written on publishing. Balances and reprints come from this file: do not edit it.\n"


def record_of(folder: Folder, draft: Draft, pages: Pages) -> Published:
    settings, count = folder.settings, pages.pdf.pages
    turns: dict[str, tuple[str, ...]] = {}
    notices: dict[str, tuple[str, ...]] = {}
    for part in draft.instalments:
        name = part.game.name
        turns[name] = (*turns.get(name, ()), *(turn.id for turn in part.turns))
        notices[name] = (*notices.get(name, ()), *part.notice_ids)
    reports = [each for each in draft.edition.sections if each.kind == "game"]
    posted = [copy for copy in draft.mailing.copies if copy.address]
    postage = (postage_for(settings, count, copy.country, copy.copies) for copy in posted)
    printing = printing_for(settings, count, draft.file.cost) or Decimal(0)
    return Published.model_construct(
        format=PUBLICATION_FORMAT,
        issue=draft.name,
        previous=next(reversed(folder.records), ""),
        published=date.today(),
        date=draft.file.date,
        number=draft.edition.number,
        deadline=draft.file.deadline,
        currency=settings.currency,
        pages=count,
        printing=printing * sum(copy.copies for copy in posted),
        postage=sum(filter(None, postage), Decimal(0)),
        turns=turns,
        notices=notices,
        rules={part.game.name: part.game.chosen_rules for part in draft.instalments},
        records=draft.told,
        game_pages={
            part.game.name: pages.numbers[report.anchor]
            for part, report in reversed(list(zip(draft.instalments, reports, strict=True)))
        },
        panel=pages.panel,
        fillers=tuple(draft.edition.fillers.index(each) + 1 for each in pages.fillers),
        booked=list(draft.mailing.booked),
        fees=list(draft.mailing.fees),
        copies=list(draft.mailing.copies),
        briefings=draft.briefings,
    )


def for_labels(folder: Folder, name: str, terms: IssueTerms, mailing: Mailing) -> Published:
    """As much of the record as labels need, none of which waits for the pages."""
    return Published.model_construct(
        issue=name,
        published=date.today(),
        date=terms.date,
        number=terms.number,
        deadline=terms.deadline,
        currency=folder.settings.currency,
        copies=list(mailing.copies),
    )


def _stated(value: Any) -> Any:
    """Of each model, what differs from the default, with keys as an editor would type them."""
    if isinstance(value, list | tuple):
        return list(map(_stated, value))
    if not isinstance(value, BaseModel):
        return value
    stated = {
        key.replace("_", " "): _stated(getattr(value, key))
        for key, field in type(value).model_fields.items()
        if getattr(value, key) != field.default
    }
    if "address" in stated:
        stated["address"] = "\n".join(stated["address"])
    return Inline(stated) if isinstance(value, Booked | Fee) else stated


def record_text(record: Published) -> str:
    return _HEADER + dump(_stated(record))
