"""A published issue's readers at today's addresses. The rest is as recorded."""

from contextlib import suppress
from pathlib import Path

from zine.accounts.addresses import postal_address
from zine.accounts.postage import for_zones, zones_of
from zine.mailing.sorting import country_of
from zine.source.cache import digest
from zine.source.english import listed
from zine.source.folder import Folder
from zine.source.mistakes import Findings, Mistake
from zine.source.published import SLIPS, Briefing, Copy, PrivateNote, Published
from zine.source.writing import write_file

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


def _briefing(folder: Folder, briefing: Briefing) -> Briefing:
    return briefing.model_copy(update={"notes": [_note(folder, each) for each in briefing.notes]})


def readdressed(folder: Folder, record: Published) -> Published:
    copies = [_copy(folder, copy) for copy in record.copies]
    briefings = [_briefing(folder, each) for each in record.briefings]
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
            (out / name).unlink(missing_ok=True)
        write_file(out / _STAMP, today)
