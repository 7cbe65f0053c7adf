"""Who wrote a letter: by its address, which the editor may have had to put a name to."""

from email.utils import parseaddr
from functools import cached_property

from rapidfuzz.fuzz import token_set_ratio

from zine.letters.quoting import own_words
from zine.letters.writer import words_of
from zine.play.files import Reader
from zine.play.letters import Letter
from zine.postroom.post_room import PostRoom
from zine.source.document import Document
from zine.source.mistakes import Findings
from zine.source.schema import Line, Model, StoredFile
from zine.source.splice import Inline, with_items, without_items
from zine.source.writing import write_file

_NEW = "# Readers' other e-mail addresses. Mail from them is filed, but none is sent.\nformat: 1\n"
_MOST_SUGGESTED = 3


class _Sender(Model):
    address: Line
    reader: Reader


class _SendersFile(StoredFile):
    senders: list[_Sender] = []


class Senders:
    def __init__(self, room: PostRoom) -> None:
        self._room, self._folder = room, room.folder
        self._document = Document.load_or_new(room.post.path / "senders.yaml", _NEW)

    @cached_property
    def _remembered(self) -> list[_Sender]:
        return self._document.parse(_SendersFile, reader=self._folder.reader_finder()).senders

    @cached_property
    def _editors(self) -> set[str]:
        settings = self._folder.settings_file
        typed = (settings.get("email"), settings.get("mail", "from"), settings.get("inbox", "user"))
        return {parseaddr(str(each))[1].casefold() for each in typed if each}

    def is_the_editors(self, address: str) -> bool:
        return address.casefold() in self._editors

    def other_addresses(self) -> list[str]:
        """The editor's, and those that readers have besides the one on the list."""
        return sorted({*self._editors, *(each.address for each in self._remembered)})

    def _listed(self, address: str) -> list[str]:
        people = self._folder.people.values()
        return [
            each.id for each in people if address and each.email.casefold() == address.casefold()
        ]

    def readers_at(self, address: str) -> list[str]:
        """A household may share one."""
        named = [e.reader for e in self._remembered if e.address.casefold() == address.casefold()]
        return self._listed(address) or named

    def sender(self, address: str) -> str:
        """The reader's id, or "". Of a household, it is the one who plays, if only one does."""
        known = self.readers_at(address)
        if known[1:]:
            known = [each for each in known if self._room.seats_of(each, Findings())]
        return known[0] if len(known) == 1 else ""

    def remember(self, address: str, reader: str) -> None:
        """Not an address that is on the list, or the editor's own, whoever used it this once."""
        is_known = self._listed(address) or self.readers_at(address) == [reader]
        if not address or is_known or self.is_the_editors(address):
            return
        remembered = enumerate(self._remembered)
        stale = [at for at, each in remembered if each.address.casefold() == address.casefold()]
        document = without_items(self._document, ("senders",), stale)
        entry = Inline(address=address, reader=reader)
        self._document = with_items(document, ("senders",), [entry])
        write_file(self._document.path, self._document.text)
        del self._remembered

    def suggestions(self, letter: Letter) -> list[str]:
        """By the name on the mail, by its signature, and by the units that it orders."""
        envelope, text = letter.envelope, own_words(letter.text)[0].strip()
        signature = set(words_of(" ".join(text[-300:].split("\n")[-4:])))
        mailbox = " ".join(words_of(f"{envelope.name} {envelope.address.partition('@')[0]}"))
        scores = dict.fromkeys(self.readers_at(envelope.address), 9.0)
        for id_, name in self._folder.directory.names.items():
            likeness = token_set_ratio(" ".join(words_of(name)), mailbox) / 50
            signed = len(signature.intersection(words_of(name)))
            scores[id_] = scores.get(id_, 0) + (signed + likeness if likeness > 1.4 else signed)
        for game in self._room.games(Findings()):
            for power, holder in game.now.roster.items() if game.open_turn else ():
                if (reader := game.reader_id(holder.player)) in scores:
                    reading = self._room.open_seat(game, power, False).read(text[:2000])
                    scores[reader] += 1.5 if len(reading.units) > reading.misplaced else 0
        likely = sorted((each for each in scores if scores[each]), key=lambda each: -scores[each])
        return likely[:_MOST_SUGGESTED]
