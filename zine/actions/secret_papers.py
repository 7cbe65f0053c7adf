"""The secret papers of an issue or a flyer: the players' slips, and the GM's sheet."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from zine.actions.outcome import Files
from zine.blocks.diagram import Diagram
from zine.edition.briefings import briefed
from zine.edition.prose import typographic
from zine.edition.turns import Instalment
from zine.gamekit.protocol import GM
from zine.mailing.label_settings import label_settings
from zine.mailing.slips import make_slips, slips_of, unposted, without_a_copy
from zine.mailing.sorting import posted
from zine.play.game import Game
from zine.play.secrets import Occasion, recalled, seats_told
from zine.source.english import listed, plural
from zine.source.folder import Folder
from zine.source.mistakes import Findings, Mistake, Refusal, refusing
from zine.source.published import GM_SHEET, SLIPS, Briefing, Published
from zine.typeset.page import Page
from zine.typeset.rendering import IN_PROCESS, Renderer
from zine.typeset.templates import fill
from zine.typeset.typesetter import typesetter


class SeatNote(NamedTuple):
    seat: str
    sent_to: str
    lines: tuple[str, ...]


@dataclass(frozen=True)
class Overview:
    """One turn of the GM's sheet."""

    title: str
    lines: tuple[str, ...]
    notes: tuple[SeatNote, ...]
    diagram: Diagram | None


def _overview(game: Game, briefing: Briefing, occasion: Occasion) -> Overview:
    sent = {note.seat: note.name or "not named" for note in briefing.notes}

    def told(audience: str) -> tuple[str, ...]:
        return tuple(map(typographic, occasion.note(audience)))

    notes = (
        SeatNote(seat, sent.get(seat, "vacant, so not sent"), told(seat))
        for seat in seats_told(game, occasion)
    )
    return Overview(briefing.title, told(GM), tuple(notes), occasion.diagram(GM))


def overviews(parts: Sequence[Instalment]) -> list[Overview]:
    return [
        _overview(part.game, briefing, occasion)
        for part in parts
        for briefing, occasion in briefed(part)
    ]


def overviews_as_sealed(folder: Folder, record: Published, findings: Findings) -> list[Overview]:
    """A game that has since been broken or deleted must not hold up a reprint."""
    found = []
    for briefing in record.briefings:
        try:
            with refusing():
                game = Game(folder, briefing.game)
                occasions = recalled(game, briefing.turn, briefing.is_position)
            found += [_overview(game, briefing, each) for each in occasions]
        except Refusal as refusal:
            findings.warn(Mistake(f"The GM's sheet leaves out {briefing.title}."))
            findings.warn(*refusal.mistakes)
    return found


def secret_papers(
    folder: Folder,
    record: Published,
    turns: Sequence[Overview],
    findings: Findings,
    renderer: Renderer = IN_PROCESS,
) -> Files:
    # One that was left from an earlier build could be sent with the wrong issue.
    slips_file = sheet = None
    if slips := slips_of(record):
        findings.warn(*without_a_copy(record))
        copies = posted(record.copies, label_settings(folder).order, folder.settings.country)
        pdf = make_slips(folder, record, [copy.reader for copy in copies], findings, renderer)
        words = f"{plural(len(slips), 'private slip')}; print on one side, and cut"
        if mailed := [slip.name for slip in unposted(record)[0]]:
            words += f". No paper copy for {listed(mailed)}: the note goes with the e-mail edition"
        slips_file = pdf.content, words
    if turns:
        page = Page.plain(folder.settings.sheet)
        html = fill(folder.root, "gm-sheet.html", turns=turns, page=page)
        with typesetter(folder.root, findings, {}, renderer.suited_to(len(html))) as lay_out:
            sheet = lay_out(html).pdf().content, "secret, for the GM alone"
    return {SLIPS: slips_file, GM_SHEET: sheet}
