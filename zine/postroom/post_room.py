"""A zine's letters, and the games that they are for."""

from collections.abc import Iterator, Sequence
from functools import cached_property, partial

from zine.gamekit.protocol import GM
from zine.letters.passages import MATTERS, Kind, Passage
from zine.letters.writer import Seat
from zine.play.adjudication import Proof
from zine.play.counting_sets import OnFile
from zine.play.cutter_seats import seat_in
from zine.play.finished import (
    FinishedGame,
    finished_games,
    latest_turns,
    letters_cited,
    letters_taken,
)
from zine.play.game import Game
from zine.play.letter_contents import TurnPost
from zine.play.letters import Letter, Post
from zine.source.english import listed, plural
from zine.source.folder import Folder
from zine.source.mistakes import Findings, Refusal
from zine.source.remedies import Act, Remedy


class PostRoom:
    """What it reads it keeps, so call `changed` after any change to a letter or a turn."""

    def __init__(self, folder: Folder, *known: Game) -> None:
        self.folder, self.post = folder, Post.of(folder)
        self._games = {game.name: game for game in known}
        self._proofs: dict[tuple[str, str], Proof] = {}

    def changed(self) -> None:
        self._proofs.clear()

    def game(self, name: str) -> Game:
        if name not in self._games:
            game = Game.of(self.folder, name)
            self._games[name] = self._games.setdefault(game.name, game)
        return self._games[name]

    def game_of(self, passage: Passage) -> Game | None:
        """If it has one, and that still exists."""
        return self.game(passage.game) if passage.game in self.game_names else None

    def games(self, findings: Findings) -> list[Game]:
        """Not the finished ones. The mistakes of any that cannot be read go to `findings`."""

        def whole(name: str) -> Game:
            game = self.game(name)
            _ = game.unprinted_stages
            return game

        names = (name for name in self.game_names if name not in self.finished)
        loaded = (findings.attempt(partial(whole, name)) for name in names)
        return [game for game in loaded if game]

    def proof(self, game: Game, turn: str) -> Proof | None:
        if (game.name, turn) not in self._proofs and turn in game.stages:
            self._proofs[game.name, turn] = Proof(game, game.stages[turn])
        return self._proofs.get((game.name, turn))

    def is_sealed(self, passage: Passage) -> bool:
        game = self.game_of(passage)
        return game is not None and game.sealed_turn(passage.turn) is not None

    def issue_of(self, passage: Passage) -> str:
        """That which printed its turn, or ""."""
        game = self.game_of(passage)
        return game.printed.get(passage.turn, "") if game else ""

    def seats_of(self, reader: str, findings: Findings) -> list[Seat]:
        """Those that they hold. An open game has none."""
        return [
            self.open_seat(game, power, game.readers.id_of(holder.player) != reader)
            for game in self.games(findings)
            if game.open_turn and not game.has_open_entry
            for power, holder in game.now.roster.items()
            if reader
            and reader in (game.readers.id_of(holder.player), game.readers.id_of(holder.standby))
            and power in game.rules.survivors(game.now.state)
        ]

    def open_games_for(self, reader: str) -> list[Seat]:
        """As they would enter each."""
        games = (game for game in self._running_for(reader) if game.has_open_entry)
        return [self.open_seat(game, game.seat_names.author_for(reader), False) for game in games]

    def watched_by(self, reader: str) -> list[Seat]:
        """The games that only others play, as the reader would write press for each."""
        own = {seat.game for seat in self.seats_of(reader, Findings())}
        games = (e for e in self._running_for(reader) if not (e.has_open_entry or e.name in own))
        return [seat_in(game, game.now, game.seat_names.author_for(reader)) for game in games]

    def _running_for(self, reader: str) -> list[Game]:
        directory = Findings().attempt(lambda: self.folder.directory)
        games = self.games(Findings()) if directory and reader in directory.names else []
        return [game for game in games if game.open_turn]

    def open_seat(self, game: Game, power: str, standby: bool) -> Seat:
        game.needs_open_turn()
        own = OnFile(TurnPost(game, game.now), power, standby)
        return seat_in(game, game.now, power, has_set_on_file=bool(own.used))

    def seat_for(self, passage: Passage) -> Seat | None:
        """As it is in the passage's turn, if that has been reached."""
        game = self.game_of(passage)
        if game and passage.turn in game.stages and passage.seat not in ("", GM):
            return seat_in(game, game.stages[passage.turn], passage.seat)
        return None

    @cached_property
    def game_names(self) -> list[str]:
        return self.folder.game_names()

    @cached_property
    def finished(self) -> dict[str, FinishedGame]:
        return finished_games(self.folder)

    @cached_property
    def _cited(self) -> set[int]:
        """The letters of each game's last sealed turn, and of those after it."""
        cited = {number for game in self.finished.values() for number in game.cited}
        for game in self.games(Findings()):
            for turn in latest_turns(game):
                if file := Findings().attempt(partial(game.turn_files.read, turn)):
                    cited.update(letters_cited(file))
        return cited

    def next_id(self) -> str:
        """Never that of a lost letter, which a turn would then take the new one for."""
        return str(1 + max([self.post.last_number(), *self._cited]))

    def _ids(self) -> list[str]:
        """With any that a turn cites and that has been lost, so that it is reported."""
        kept = set(self.post.numbers())
        lost = (each for each in self._cited - kept if not self.post.is_unfinished(str(each)))
        return list(map(str, sorted(kept.union(lost))))

    def typed_letters(self, findings: Findings) -> Iterator[Letter]:
        """Those in the files of turns that are still to be printed."""
        for game in self.games(findings):
            for stage in game.unprinted_stages.values():
                with findings.collect():
                    yield from TurnPost(game, stage).typed()

    def letters(self, findings: Findings, latest: int | None = 0) -> list[Letter]:
        """Those that may still need something done, and so many of the latest. None means all."""
        ids = self._ids()
        older = 0 if latest is None else max(0, len(ids) - latest)
        ids[:older] = (each for each in ids[:older] if not self._is_settled(each))
        kept = (findings.attempt(partial(self.post.letter, id_)) for id_ in ids)
        return [*self.typed_letters(findings), *filter(None, kept)]

    def _is_settled(self, id_: str) -> bool:
        """Whether nothing in it waits, and no turn that it is for can put it in doubt."""
        summary = self.post.summary(id_)
        if summary is None or summary.has_doubt:
            return False
        for name, seat, turn in summary.routes:
            name = self.folder.game_on_disk(name)
            if finished := self.finished.get(name):
                if not finished.has_settled(seat, turn, id_):
                    return False
            elif turn not in self._older_turns.get(name, ()) and id_ not in self._taken.get(
                (name, seat, turn), ()
            ):
                return False
        return True

    @cached_property
    def _older_turns(self) -> dict[str, set[str]]:
        """By game, the printed turns that can no longer be corrected."""
        return {e.name: e.printed.keys() - {e.now.after} for e in self.games(Findings())}

    @cached_property
    def _taken(self) -> dict[tuple[str, str, str], list[str]]:
        """By game, seat and turn, what each last turn took without question, if it is in print."""
        taken: dict[tuple[str, str, str], list[str]] = {}
        for game in self.games(Findings()):
            turn = game.now.after
            if turn not in game.printed:
                continue
            if file := Findings().attempt(partial(game.turn_files.read, turn)):
                taken |= {(game.name, seat, turn): ids for seat, ids in letters_taken(file).items()}
        return taken

    def letter(self, id_: str) -> Letter:
        if id_.isascii() and id_.isdecimal() and id_.lstrip("0") in self._ids():
            return self.post.letter(id_.lstrip("0"))
        for letter in () if id_.isdecimal() else self.typed_letters(Findings()):
            if letter.id.casefold() == id_.casefold():
                return letter
        see = Remedy(Act.SEE_ALL_LETTERS, to="see the letters on file")
        raise Refusal.of(f"There is no letter {id_}.", remedies=[see])

    def destination(self, passage: Passage) -> str:
        """`England in Swift, Spring 1901`"""
        game = self.game_of(passage)
        proof = game and self.proof(game, passage.turn)
        title = game.title if game else passage.game
        return f"{passage.seat} in {title}, {proof.turn.title if proof else passage.turn}"

    def summary(self, passages: Sequence[Passage]) -> str:
        """`orders and press for Swift; talk`"""
        kinds: dict[str, dict[str, None]] = {}
        for each in (passage for passage in passages if passage.kind in MATTERS):
            kinds.setdefault(self.folder.game_title(each.game), {})[each.kind] = None
        parts = [f"{listed(held)} for {game}" for game, held in kinds.items()]
        if unclear := sum(each.kind is Kind.UNCLEAR for each in passages):
            parts.append(f"{plural(unclear, 'passage')} unclear")
        if any(each.kind is Kind.TALK for each in passages):
            waits = any(each.kind is Kind.TALK and each.waits for each in passages)
            parts.append("talk to see" if waits else "talk")
        return "; ".join(parts) or "nothing to play or print"

    def writer_name(self, letter: Letter) -> str:
        envelope = letter.envelope
        known = self.folder.directory.names.get(envelope.sender, envelope.sender)
        seat = next(iter(envelope.filed_under.values()), "")
        return known or envelope.name or envelope.address or seat or "An unknown writer"
