"""Finds the seat that a name means: one that the rules give, or an open game's entrant."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cached_property

from zine.diplomacy.variant import Variant
from zine.gamekit.complete import CompleteRules
from zine.gamekit.protocol import GM
from zine.play.between_turns import Roster, Stage
from zine.source.folder import Folder
from zine.source.mistakes import Findings
from zine.source.people import Directory
from zine.source.schema import choose, slug
from zine.source.yaml_tree import fold_key

# After the name of a reader who writes press for a game that others play. So marked, it can be
# taken for no seat, and can still be read when they have left the list.
NON_PLAYER = " (non-player)"


def is_non_player(author: str) -> bool:
    return author.endswith(NON_PLAYER)


def readers_if_known(folder: Folder) -> Directory:
    """A game can be played while `subscribers.yaml` is broken."""
    return Findings().attempt(lambda: folder.directory) or Directory(())


def reader_meant(readers: Directory, name: str) -> str:
    """Their id. A guest has none, and goes by name."""
    with suppress(ValueError):
        return name and readers.find(name)
    return name


def _own_name(readers: Directory, reader: str, taken: Sequence[str] = ()) -> str:
    """The reader's name, unless that could mean someone else; then their id."""
    name = readers.names.get(reader, reader)
    return name if name not in taken and reader_meant(readers, name) == reader else reader


def _held_by(readers: Directory, reader: str, roster: Roster, seats: Sequence[str]) -> str:
    return next((s for s in seats if reader_meant(readers, roster[s].player) == reader), "")


def entrants_seat(readers: Directory, reader: str, roster: Roster, seats: Sequence[str]) -> str:
    """The one of these that the reader has, or else the seat that they would be given."""
    return _held_by(readers, reader, roster, seats) or _own_name(readers, reader, seats)


class SeatNames(ABC):
    """A text that names no one raises ValueError."""

    def __init__(self, folder: Folder, rules: CompleteRules, now: Callable[[], Stage]) -> None:
        """`now` is put off, since the seals that lead to it name seats too."""
        self._folder, self._rules, self._now = folder, rules, now

    @abstractmethod
    def seat(self, text: str) -> str: ...

    @abstractmethod
    def author(self, text: str) -> str:
        """A seat, or the GM."""

    @abstractmethod
    def author_for(self, reader: str) -> str:
        """Whom a reader's own words are filed under."""

    @abstractmethod
    def seat_in_a_turn(self, text: str) -> str:
        """As it is written in a turn's file."""

    @abstractmethod
    def author_in_a_turn(self, text: str) -> str: ...

    def seat_running(self, text: str) -> str:
        """A seat, by its own name or by that of another power whose orders it gives."""
        return self._rules.seat_for(self._now().state, text) or self.seat(text)

    def audience(self, text: str) -> str:
        """The seat that runs this power, or the GM."""
        return self._rules.seat_for(self._now().state, text) or self.author(text)

    def press_author(self, text: str) -> str:
        """A seat, the GM, or any reader."""
        try:
            return self.audience(text)
        except ValueError:
            reader = reader_meant(self._readers, text.removesuffix(NON_PLAYER))
            if reader not in self._readers.names:
                raise
            return self.author_for(reader)

    @cached_property
    def _readers(self) -> Directory:
        return readers_if_known(self._folder)


class GivenSeatNames(SeatNames):
    """In a game whose rules give the seats."""

    def __init__(
        self,
        folder: Folder,
        rules: CompleteRules,
        now: Callable[[], Stage],
        board: Variant | None,
        game: str,
    ) -> None:
        super().__init__(folder, rules, now)
        self._board, self._game = board, game

    def seat(self, text: str) -> str:
        if not (seats := self._rules.seats):
            raise ValueError(
                "This game has no seats. "
                f"List them under `players` in games/{self._game}/game.yaml."
            )
        try:
            return choose(text, seats, "a power in this game")
        except ValueError:
            if slug(text) == "austria-hungary" and "Austria" in seats:
                return "Austria"
            if self._board and fold_key(text) in map(fold_key, self._board.powers):
                message = f"{text} has no player of its own. Use one of: {', '.join(seats)}."
                raise ValueError(message) from None
            raise

    def author(self, text: str) -> str:
        return choose(text, (*self._rules.seats, GM), "a power in this game, or the GM")

    def author_for(self, reader: str) -> str:
        now = self._now()
        own = _held_by(self._readers, reader, now.roster, self._rules.survivors(now.state))
        return own or _own_name(self._readers, reader) + NON_PLAYER

    def seat_in_a_turn(self, text: str) -> str:
        return self.seat(text)

    def author_in_a_turn(self, text: str) -> str:
        return text if is_non_player(text) else self.author(text)


class EntrantNames(SeatNames):
    """In an open game, where a seat has the name of the reader who first took it."""

    def __init__(
        self,
        folder: Folder,
        rules: CompleteRules,
        now: Callable[[], Stage],
        seats_at: Callable[[Stage], Sequence[str]],
    ) -> None:
        super().__init__(folder, rules, now)
        self._seats_at = seats_at

    def seat(self, text: str) -> str:
        with suppress(ValueError):
            return choose(text, self._seats_at(self._now()), "")
        return self.author_for(self._folder.directory.find(text))

    def author(self, text: str) -> str:
        return GM if fold_key(text) == fold_key(GM) else self.seat(text)

    def author_for(self, reader: str) -> str:
        now = self._now()
        return entrants_seat(self._readers, reader, now.roster, self._seats_at(now))

    def seat_in_a_turn(self, text: str) -> str:
        """A name that is no reader's is a guest's, which the turn's warnings point out."""
        roster = self._now().roster
        with suppress(ValueError):
            return choose(text, roster, "")
        reader = reader_meant(self._readers, text)
        if seat := _held_by(self._readers, reader, roster, [*roster]):
            raise ValueError(f"{text} plays in this game as {seat}. Write that name.")
        name = self._readers.names.get(reader, text)
        return name if fold_key(name) == fold_key(text) else text

    def author_in_a_turn(self, text: str) -> str:
        return GM if fold_key(text) == fold_key(GM) else self.seat_in_a_turn(text)
