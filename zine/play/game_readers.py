"""The readers whom a game's files name as its players."""

from functools import cached_property

from zine.gamekit.protocol import GM
from zine.play.between_turns import Stage
from zine.play.seat_names import NON_PLAYER, is_non_player, reader_meant, readers_if_known
from zine.source.folder import Folder
from zine.source.people import Directory


class GameReaders:
    def __init__(self, folder: Folder, has_open_entry: bool) -> None:
        self._folder, self._has_open_entry = folder, has_open_entry

    @cached_property
    def _directory(self) -> Directory:
        return readers_if_known(self._folder)

    def id_of(self, player: str) -> str:
        """Or the player as typed, if they are not on the list."""
        return reader_meant(self._directory, player)

    def name_of(self, player: str) -> str:
        return self._directory.names.get(self.id_of(player), player)

    def in_seat(self, stage: Stage, seat: str, standby: bool = False) -> str:
        """The id of its player, or of the standby called. It is "" if none is named."""
        if is_non_player(seat):
            return "" if standby else self.id_of(seat.removesuffix(NON_PLAYER))
        is_seat = seat in stage.roster or (self._has_open_entry and seat != GM)
        holder = stage.roster[seat] if is_seat else None
        return self.id_of(holder.standby if standby else holder.player) if holder else ""

    def seat_and_name(self, stage: Stage, seat: str) -> str:
        """`Italy (Ann Example)`, even in an anonymous game."""
        name = self.name_of(stage.roster[seat].player)
        return f"{seat} ({name})" if name and name != seat else seat
