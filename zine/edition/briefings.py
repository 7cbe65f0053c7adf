"""The private notes that go with a game's report. None of this enters an edition."""

from collections.abc import Sequence

from zine.accounts.addresses import postal_address
from zine.edition.prose import typographic
from zine.edition.turns import Instalment
from zine.play.files import NoticeKind
from zine.play.game import Game
from zine.play.secrets import Occasion, of_position, of_turn, seats_told
from zine.source.published import Briefing, PrivateNote


def _note(game: Game, occasion: Occasion, seat: str) -> PrivateNote:
    reader = game.readers.id_of(occasion.stage.roster[seat].player)
    person = game.folder.people.get(reader)
    return PrivateNote.model_construct(
        seat=seat,
        reader=reader,
        name=game.readers.name_of(reader),
        address=postal_address(game.folder, person) if person and person.has_address else (),
        lines=tuple(map(typographic, occasion.note(seat))),
    )


def _briefing(game: Game, occasion: Occasion, remark: str) -> Briefing:
    held = [seat for seat in seats_told(game, occasion) if not occasion.stage.roster[seat].vacant]
    return Briefing.model_construct(
        game=game.name,
        turn=occasion.stage.after,
        is_position=occasion.played is None,
        title=typographic(f"{game.title}, {occasion.title}{remark}"),
        notes=[_note(game, occasion, seat) for seat in held],
    )


def briefed(part: Instalment) -> list[tuple[Briefing, Occasion]]:
    """One for each turn and position that it reports."""
    game, reported = part.game, {turn.id for turn in part.turns}
    corrected = {each.after for each in part.notices if each.kind is NoticeKind.CORRECTION}
    # A correction is printed as a notice, but the notes that were sent may be wrong too.
    turns = [turn for turn in part.stage.earlier if turn.id in reported | corrected]
    found = [
        (occasion, " (corrected)" if turn.id in corrected else "")
        for turn in turns
        for occasion in of_turn(game, turn)
    ]
    if part.shows_position:
        found += [(occasion, "") for occasion in of_position(game, part.stage)]
    return [(_briefing(game, occasion, remark), occasion) for occasion, remark in found]


def briefings(parts: Sequence[Instalment]) -> list[Briefing]:
    return [briefing for part in parts for briefing, _ in briefed(part)]
