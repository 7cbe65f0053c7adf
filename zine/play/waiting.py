"""`games/waiting.yaml`: who is waiting for a game or will stand by, and the allotment of powers."""

import re
from collections.abc import Mapping, Sequence
from typing import Annotated

from pydantic import BeforeValidator

from zine.diplomacy.lots import lot
from zine.gamekit.kinds import Allotment
from zine.play.files import Reader
from zine.source.document import Document
from zine.source.english import parted
from zine.source.folder import Folder
from zine.source.mistakes import Refusal, refusing, suggest
from zine.source.remedies import Act, Remedy
from zine.source.schema import Line, Model, Several, StoredFile
from zine.source.splice import Inline, with_items, without_items
from zine.source.writing import write_file
from zine.source.yaml_tree import fold_key


def preferences(text: str, seats: Sequence[str]) -> list[str]:
    """From `England, France`, `Eng Fra` or `EFGRTAI`."""
    wanted = []
    for word in re.findall(r"\w+", text):
        whole = any(seat.casefold().startswith(word.casefold()) for seat in seats)
        for part in [word] if whole else word:
            fitting = [seat for seat in seats if seat.casefold().startswith(part.casefold())]
            if len(fitting) != 1:
                raise ValueError(
                    f"'{word}' does not name one of {', '.join(seats)}. Mend the preference list."
                )
            wanted += fitting
    return list(dict.fromkeys(wanted))


def allot(wishes: Mapping[str, Sequence[str]], seats: Sequence[str], seed: str) -> Allotment:
    players: dict[str, str] = {}
    record = []

    def give(seat: str, rivals: list[str], if_alone: str) -> None:
        players[seat] = lot(seed, seat, rivals)
        how = f"by lot among {parted(rivals)}" if rivals[1:] else if_alone
        record.append(f"{seat} to {players[seat]}, {how}")

    while True:
        claims: dict[str, list[str]] = {}
        for reader, wanted in wishes.items():
            first = next((seat for seat in wanted if seat not in players), None)
            if first and reader not in players.values():
                claims.setdefault(first, []).append(reader)
        if not claims:
            break
        for seat, rivals in claims.items():
            give(seat, rivals, "uncontested")
    for seat in [each for each in seats if each not in players]:
        give(seat, [reader for reader in wishes if reader not in players.values()], "the last left")
    return Allotment({seat: players[seat] for seat in seats}, record)


STANDBYS = "standbys"

_NEW = (
    "# Waiting lists, in order of joining. The list called standbys is for every game.\nformat: 1\n"
)


class Applicant(Model):
    reader: Reader
    # Powers in order of preference, by name or initial. Never printed.
    prefers: Line = ""


# A name may stand alone.
_Listed = Annotated[
    Applicant, BeforeValidator(lambda v: {"reader": v} if isinstance(v, str) else v)
]


class _WaitingFile(StoredFile):
    lists: dict[str, Several[_Listed]] = {}


class WaitingLists:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._document = Document.load_or_new(folder.root / "games" / "waiting.yaml", _NEW)
        self.lists = self._document.parse(_WaitingFile, reader=folder.reader_finder()).lists
        for name, applicants in self.lists.items():
            readers = [each.reader for each in applicants]
            for index, reader in enumerate(readers):
                if reader in readers[:index]:
                    message = f"{reader} is on this list twice. Delete one."
                    raise Refusal(self._document.mistake(("lists", name, index), message))

    @property
    def standbys(self) -> tuple[Applicant, ...]:
        return self.lists.get(self._spelt(STANDBYS), ())

    def _spelt(self, name: str) -> str:
        name = STANDBYS if name.lower() in ("standby", STANDBYS) else name
        return next((known for known in self.lists if fold_key(known) == fold_key(name)), name)

    def named(self, name: str) -> tuple[Applicant, ...]:
        if self._spelt(name) not in self.lists:
            message = f"There is no list '{name}'. {suggest(name, self.lists)}"
            raise Refusal.of(message, remedies=[Remedy(Act.JOIN_WAITING_LIST, to="start one")])
        return self.lists[self._spelt(name)]

    def add(self, name: str, who: str, prefers: str) -> int:
        """Returns how many are now on the list."""
        if not name.strip():
            raise Refusal.of("A list needs a name, such as regular.")
        with refusing():
            reader = self._folder.directory.find(who)
        present = self.lists.get(self._spelt(name), ())
        if any(each.reader == reader for each in present):
            raise Refusal.of(
                f"{who} is already on that list. To change it, edit {self._document.path.name}."
            )
        entry = Inline(reader=reader, prefers=prefers)
        document = with_items(self._document, ("lists", self._spelt(name)), [entry])
        write_file(document.path, document.text)
        return len(present) + 1

    def remove(self, name: str, *whos: str) -> None:
        listed = [each.reader for each in self.named(name)]
        with refusing():
            readers = {who: self._folder.directory.find(who) for who in whos}
        for who, reader in readers.items():
            if reader not in listed:
                see = Remedy(Act.SEE_WAITING_LISTS, to="see who is")
                raise Refusal.of(f"{who} is not on that list.", remedies=[see])
        places = list(map(listed.index, readers.values()))
        document = without_items(self._document, ("lists", self._spelt(name)), places)
        write_file(document.path, document.text)
