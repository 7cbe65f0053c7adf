"""Where each of a game's seals led, kept so that a command parses only the seals that it uses.

Every seal is still read. If one differs, or is missing, the game is replayed from its start.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import Any, NamedTuple

from zine.diplomacy import board_amendments
from zine.diplomacy.phase import Phase
from zine.diplomacy.position import Dislodged, Position, Switch, Unit
from zine.diplomacy.variant import Variant
from zine.play.between_turns import PlayedTurn, Roster, SeatHolder, Stage
from zine.play.files import Notice, SealFile
from zine.source.cache import Cache, digest, file_state, program_state
from zine.source.document import Document, yaml_text
from zine.source.mistakes import Refusal
from zine.source.scan import files_under


class _UnparsedTurn(PlayedTurn):
    """Its seal has been found sound before, and is parsed when it is first needed."""

    def __init__(self, before: Stage, path: Path, read: Callable[[], PlayedTurn]) -> None:
        # As the class is frozen.
        vars(self).update(before=before, path=path)
        self._id, self._read = path.stem, read

    @cached_property
    def _parsed(self) -> PlayedTurn:
        return self._read()

    @property
    def id(self) -> str:
        return self._id

    @property
    def seal(self) -> SealFile:
        return self._parsed.seal

    @property
    def played(self) -> Any:
        return self._parsed.played


class Replay(NamedTuple):
    """How a game on a board is played through its seals."""

    seals: Path
    variant: Variant
    notices: Sequence[Notice]
    read_seal: Callable[[Stage, str, Document], PlayedTurn]
    # From `context_digest`.
    context: str


def context_digest(house: Mapping[str, str], documents: Sequence[Document], variant: Path) -> str:
    """Of all but the seals that bears on where they lead. `variant` holds the game's copies."""
    copies = files_under(top := str(variant))
    return digest(
        program_state(),
        repr(house),
        *(each.text for each in documents),
        *(file_state(f"{top}/{at}{name}") for at, names in copies.items() for name in names),
    )


class KeptTurns:
    def __init__(self, root: Path, replay: Replay) -> None:
        self._cache, self._replay = Cache(root), replay
        self._key = f"turns-{digest(replay.seals.parent.name)}"
        # Of the seals that were resumed from, by turn.
        self._texts: dict[str, str] = {}

    def _digest(self, texts: Mapping[str, str]) -> str:
        return digest(self._replay.context, *texts, *texts.values())

    def resume(self, opening: Stage) -> Stage:
        """As far as it was last replayed, if nothing has changed up to there."""
        kept_digest, stages = self._cache.get_json(self._key) or ("", {})
        paths = {turn: self._replay.seals / f"{turn}.yaml" for turn in stages}
        try:
            texts = {turn: yaml_text(path) for turn, path in paths.items() if path.exists()}
        except Refusal:
            return opening
        if kept_digest != self._digest(texts):
            return opening
        self._texts, stage = texts, opening
        for turn, path in paths.items():
            stage = self._after(
                _UnparsedTurn(stage, path, partial(self._read, stage, path)), *stages[turn]
            )
        return stage

    def _read(self, before: Stage, path: Path) -> PlayedTurn:
        """From the text as it was, since the file may have been moved or rewritten."""
        return self._replay.read_seal(before, path.stem, Document(path, self._texts[path.stem]))

    def keep(self, now: Stage, later_texts: Mapping[str, str]) -> None:
        """`later_texts` are of the seals that were replayed after resuming."""
        stages = [*(turn.before for turn in now.earlier[1:]), now]
        is_final = all(turn.path and turn.path.stem == turn.id for turn in now.earlier)
        if later_texts and is_final and all(type(each.state) is Position for each in stages):
            stored = {stage.after: self._stored(stage) for stage in stages}
            if all(
                _position(self._replay.variant, *stored[stage.after][0]) == stage.state
                for stage in stages
            ):
                texts = {**self._texts, **later_texts}
                self._cache.put_json(self._key, [self._digest(texts), stored])

    def _stored(self, stage: Stage) -> list[Any]:
        roster = {seat: vars(holder) for seat, holder in stage.roster.items()}
        proposals = list(map(self._replay.notices.index, stage.proposals))
        return [_stored_position(stage.state), roster, proposals, stage.result]

    def _after(
        self,
        turn: PlayedTurn,
        position: list[Any],
        roster: dict[str, Any],
        proposals: list[int],
        result: str,
    ) -> Stage:
        return Stage(
            turn.id,
            _position(self._replay.variant, *position),
            Roster({seat: _holder(**fields) for seat, fields in roster.items()}),
            (*turn.before.earlier, turn),
            tuple(self._replay.notices[each] for each in proposals),
            result,
        )


def _holder(before: list[list[str]], **fields: Any) -> SeatHolder:
    return SeatHolder(**fields, before=tuple((who, how) for who, how in before))


def _stored_position(position: Position) -> list[Any]:
    """Unlike a seal, it has each unit's identity."""
    changes = list(map(board_amendments.stored, position.changes))
    return list((vars(position) | {"phase": str(position.phase), "changes": changes}).values())


def _position(variant: Variant, *stored: Any) -> Position:
    phase, units, centres, dislodged, changes, switch, victors = stored
    return Position(
        Phase.parse(phase, variant.calendar),
        {at: Unit._make(unit) for at, unit in units.items()},
        centres,
        {at: Dislodged(Unit._make(unit), tuple(to)) for at, (unit, to) in dislodged.items()},
        tuple(board_amendments.restored(variant, each) for each in changes),
        switch and Switch._make(switch),
        victors,
    )
