"""Each player's private notes as one addressed slip: to cut out, or as pages of their own copy."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from zine.mailing.stock import Pair
from zine.source.english import listed
from zine.source.folder import Folder
from zine.source.mistakes import Findings, Mistake
from zine.source.published import Published
from zine.source.settings import PAPERS
from zine.typeset.rendering import IN_PROCESS, Renderer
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


def set_slips(
    folder: Folder,
    record: Published,
    size: Pair,
    slips: Sequence[Slip],
    cut: bool,
    found: Findings,
    renderer: Renderer = IN_PROCESS,
) -> tuple[Layout, Pdf]:
    """To be `cut` from shared sheets, or else each on pages of its own."""
    source = f"{folder.settings.title} {record.number}".strip()
    html = fill(folder.root, "slips.html", source=source, size=size, slips=slips, cut=cut)
    with typesetter(folder.root, found, {}, renderer.suited_to(len(html))) as lay_out:
        layout = lay_out(html)
        return layout, layout.pdf()


def make_slips(
    folder: Folder, record: Published, order: Sequence[str], findings: Findings, renderer: Renderer
) -> Pdf:
    """Several to a sheet, in the `order` of these readers, and then the rest."""
    places = {reader: place for place, reader in enumerate(order)}
    slips = sorted(slips_of(record), key=lambda slip: places.get(slip.reader, len(places)))
    paper = PAPERS[folder.settings.sheet]
    size = paper.width, paper.height
    return set_slips(folder, record, size, slips, True, findings, renderer)[1]
