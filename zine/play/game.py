"""A game as its files have it: the start, the sealed turns, and the open one."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from zine.play.files import COLOURS, GM, GameFile, SealFile, TurnFile
from zine.rulesets.catalogue import ruleset_for
from zine.rulesets.protocol import Turn
from zine.source.document import Document, Section
from zine.source.folder import Folder
from zine.source.mistakes import Findings, Refusal, refusing, suggest
from zine.source.schema import choose

PENDING = ".pending.yaml"


@dataclass(frozen=True)
class PlayedTurn:
    """A turn with its results, from a seal or fresh from the judge."""

    turn: Turn
    before: Any
    played: Any
    players: Mapping[str, str]
    missed: tuple[str, ...]
    inputs: str
    seal: Path | None = None


def game_named(folder: Folder, name: str) -> str:
    for known in folder.game_names():
        if name.casefold() in (known.casefold(), known.casefold().replace("-", " ")):
            return known
    hint = suggest(name, folder.game_names())
    raise ValueError(f"There is no game '{name}'. {hint} `zine game new` starts one.")


class Game:
    def __init__(self, folder: Folder, name: str) -> None:
        with refusing():
            self.name = game_named(folder, name)
        self.folder = folder
        self.path = folder.root / "games" / self.name
        self.document = Document.load(self.path / "game.yaml")
        try:
            self.rules = ruleset_for(
                str(self.document.get("variant") or "standard").strip().lower()
            )
        except ValueError as fault:
            raise Refusal(self.document.mistake(("variant",), str(fault))) from None

    def seat(self, text: str) -> str:
        return choose(text, self.rules.seats, "a power in this game")

    def author(self, text: str) -> str:
        return choose(text, (*self.rules.seats, GM), "a power in this game, or the GM")

    def _parse(self, reader: Callable[[str], str] | None) -> GameFile:
        return self.document.parse(GameFile, seat=self.seat, reader=reader)

    @cached_property
    def file(self) -> GameFile:
        """With the players as typed, so that playing a turn does not need the mailing list."""
        return self._parse(reader=None)

    @cached_property
    def readers(self) -> dict[str, str]:
        """Each seat's player, by id."""
        players = self._parse(self.folder.reader_finder()).players
        return {seat: reader for seat, reader in players.items() if reader}

    @property
    def title(self) -> str:
        return self.file.name or self.name

    @cached_property
    def start(self) -> Any:
        given = Section(self.document, ("start",)) if self.document.get("start") else None
        return self.rules.start(given)

    @cached_property
    def sealed(self) -> list[PlayedTurn]:
        turns: list[PlayedTurn] = []
        state = self.start
        while (turn := self.rules.turn(state)) and (path := self._seal_path(turn)):
            document = Document.load(path)
            seal = document.parse(SealFile, seat=self.seat)
            played = self.rules.restore(state, Section(document, ("played",)))
            turns.append(
                PlayedTurn(turn, state, played, seal.players, seal.missed, seal.inputs, path)
            )
            state = self.rules.after(played)
        for path in sorted(self.path.glob("seals/[!.]*.yaml")):
            if not path.name.endswith(PENDING) and all(path != each.seal for each in turns):
                raise Refusal.of(
                    "This seal does not follow from the turns before it. Restore the missing seal "
                    "or the game's `start` from a backup, or else delete this file.",
                    path,
                )
        return turns

    def _seal_path(self, turn: Turn) -> Path | None:
        final, pending = (self.path / "seals" / f"{turn.id}{end}" for end in (".yaml", PENDING))
        if final.exists():
            return final
        return pending if pending.exists() and is_committed(self.folder, pending) else None

    @cached_property
    def state(self) -> Any:
        return self.rules.after(self.sealed[-1].played) if self.sealed else self.start

    @property
    def open_turn(self) -> Turn | None:
        return self.rules.turn(self.state)

    def needs_open_turn(self) -> Turn:
        if self.open_turn is None:
            raise Refusal.of(f"{self.title} is over. `zine game reopen` undoes its last turn.")
        return self.open_turn

    def player_names(self, turn: PlayedTurn) -> dict[str, str]:
        """Those who played the turn; for a seat unnamed when it was sealed, today's player."""
        names = {seat: player for seat, player in self.file.players.items() if player}
        names |= turn.players
        if find := self.folder.reader_finder():
            for seat, player in names.items():
                with suppress(ValueError):
                    names[seat] = self.folder.directory.names[find(player)]
        return names

    def turn_document(self, turn_id: str) -> Document:
        return Document.load_or_new(self.path / "turns" / f"{turn_id}.yaml")

    def parse_turn(self, document: Document) -> TurnFile:
        file = document.parse(TurnFile, seat=self.seat, author=self.author)
        findings = Findings()
        for index, item in enumerate(file.press):
            if COLOURS.index(item.colour) > COLOURS.index(self.file.press):
                message = f"This game allows no {item.colour} press. Drop it, or change game.yaml."
                findings.add(document.mistake(("press", index), message))
        findings.settle()
        return file

    def turn_file(self, turn_id: str) -> TurnFile:
        return self.parse_turn(self.turn_document(turn_id))


def is_committed(folder: Folder, pending: Path) -> bool:
    """A seal prepared by `zine publish` counts once that issue's record exists, and not before."""
    return folder.is_published(str(Document.load(pending).get("issue")))
