"""Each player's private notes as one addressed slip: to cut out, or as pages of their own copy."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from zine.mailing.stock import Pair
from zine.source.english import listed
from zine.source.folder import Folder
from zine.source.mistakes import Findings, Mistake
from zine.source.published import Published
from zine.source.settings import PAPERS
from zine.typeset.templates import fill
from zine.typeset.typesetter import Layout, Pdf, typesetter


@dataclass(frozen=True)
class Secret:
    # "Albatross, Spring 1901".
    title: str
    seat: str
    lines: tuple[str, ...]


@dataclass(frozen=True)
class Slip:
    """It holds nothing of anyone else's. A player who is not yet named has no `reader`."""

    reader: str
    name: str
    address: tuple[str, ...]
    secrets: tuple[Secret, ...] = ()


def slips_of(record: Published) -> list[Slip]:
    slips: dict[object, Slip] = {}
    for briefing in record.briefings:
        for note in briefing.notes:
            whose = note.reader or (briefing.game, note.seat)
            name = note.name or f"The player of {note.seat}"
            slip = slips.get(whose) or Slip(note.reader, name, note.address)
            secret = Secret(briefing.title, note.seat, note.lines)
            slips[whose] = replace(slip, secrets=(*slip.secrets, secret))
    return list(slips.values())


def unposted(record: Published) -> tuple[list[Slip], list[Slip]]:
    """The slips of those whose only copy goes by e-mail, and of those who get none."""
    addresses = {copy.reader: copy.address for copy in record.copies}
    rest = [slip for slip in slips_of(record) if not addresses.get(slip.reader)]
    return (
        [slip for slip in rest if slip.reader in addresses],
        [slip for slip in rest if slip.reader not in addresses],
    )


def without_a_copy(record: Published) -> Iterator[Mistake]:
    if missed := unposted(record)[1]:
        yield Mistake(
            f"There is no copy to carry the private note for {listed([s.name for s in missed])}. "
            "Cut it from the slips, and send it yourself."
        )


def _laid_out(
    folder: Folder, record: Published, size: Pair, slips: Sequence[Slip], cut: bool, found: Findings
) -> tuple[Layout, Pdf]:
    source = f"{folder.settings.title} {record.number}".strip()
    html = fill(folder.root, "slips.html", source=source, size=size, slips=slips, cut=cut)
    with typesetter(folder.root, found, {}) as lay_out:
        layout = lay_out(html)
        return layout, layout.pdf()


def make_slips(folder: Folder, record: Published, order: Sequence[str], findings: Findings) -> Pdf:
    """Several to a sheet, in the `order` of these readers, and then the rest."""
    places = {reader: place for place, reader in enumerate(order)}
    slips = sorted(slips_of(record), key=lambda slip: places.get(slip.reader, len(places)))
    paper = PAPERS[folder.settings.sheet]
    return _laid_out(folder, record, (paper.width, paper.height), slips, True, findings)[1]


def slip_pages(
    folder: Folder, record: Published, slips: Sequence[Slip], size: Pair, findings: Findings
) -> tuple[Pdf, dict[str, slice]]:
    """Each slip on pages of its own, and which pages are each reader's."""
    layout, pdf = _laid_out(folder, record, size, slips, False, findings)
    # Where a slip runs on, its first page is the one that is kept.
    pages = {a: n for n, leaf in reversed(list(enumerate(layout.leaves))) for a in leaf.anchors}
    starts = [pages.get(f"slip-{number}", -1) for number in range(1, len(slips) + 1)]
    if starts != sorted(set(starts) - {-1}):
        findings.add(
            Mistake(
                'Each slip must start a page, with id="slip-N", or a player could get another\'s. '
                "Mend this template, or delete it to use the program's own.",
                folder.root / "templates" / "slips.html",
            )
        )
        findings.settle()
    spans = map(slice, starts, [*starts[1:], pdf.pages])
    return pdf, {slip.reader: span for slip, span in zip(slips, spans, strict=True)}
