"""Who wrote a letter: by its address, which the editor may have had to put a name to."""

from email.utils import parseaddr
from functools import cached_property

from zine.letters.courtesy import is_own_name
from zine.letters.message import Message
from zine.letters.quoting import own_words
from zine.letters.writer import Writer, words_of
from zine.play.files import Reader
from zine.play.letters import Letter
from zine.postroom.post_room import PostRoom
from zine.postroom.sent_mail import sent_to
from zine.source.document import Document
from zine.source.mistakes import Findings
from zine.source.schema import Line, Model, StoredFile
from zine.source.splice import Inline, with_items, without_items
from zine.source.writing import write_file

_NEW = "# Readers' other e-mail addresses. Mail from them is filed, but none is sent.\nformat: 1\n"
_MOST_SUGGESTED = 3
_MOST_READ = 2000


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

    def sender(self, message: Message) -> str:
        """The reader's id, or "". Of a household: the only player, or the one written to."""
        known = self.readers_at(message.address)
        if known[1:]:
            players = [each for each in known if self._room.seats_of(each, Findings())]
            # One who holds no seat may still enter an open game, or write press.
            others = (each for each in known if each not in players)
            is_anothers = any(self._signs(each, known, message) for each in others)
            known = [] if is_anothers else players
        if known[1:]:
            known = [each for each in known if self._is_reply_of(each, known, message)]
        return known[0] if len(known) == 1 else ""

    def _signs(self, reader: str, household: list[str], message: Message) -> bool:
        """Whether one of its last lines ends with a name that is theirs alone."""
        names = self._folder.directory.names
        theirs = (word for each in household if each != reader for word in words_of(names[each]))
        own = set(words_of(names[reader])).difference(theirs)
        lines = own_words(message.text)[0].strip().split("\n")[-4:]
        return any(own.intersection(words_of(line)[-2:]) for line in lines)

    def _is_reply_of(self, reader: str, household: list[str], message: Message) -> bool:
        """It answers our mail to them, and neither its names nor its orders point to another."""
        room, names = self._room, self._folder.directory.names
        if all(each.tag != message.answers_tag for each in sent_to(room.post.path, reader)):
            return False
        others = [each for each in household if each != reader]
        own = set(words_of(names[reader]))
        theirs = {word for each in others for word in words_of(names[each])}
        own, theirs = own - theirs, theirs - own
        text = own_words(message.text)[0].strip()
        signature, other = words_of(text.rpartition("\n")[2]), Writer(names=sorted(theirs))
        is_initialled = len(signature) == 1 and any(e[0] == signature[0][0] for e in theirs)
        is_signed = not own.isdisjoint(words_of(" ".join(text.split("\n")[-4:])))
        if not theirs or theirs.intersection(words_of(text)):
            return False
        if not is_signed and (is_initialled or any(is_own_name(e, other) for e in signature[-1:])):
            return False
        rivals = (seat for each in others for seat in room.seats_of(each, Findings()))
        if any(seat.read(text[:_MOST_READ]).units for seat in rivals):
            # `All hold` would suit either.
            readings = (seat.read(text[:_MOST_READ]) for seat in room.seats_of(reader, Findings()))
            return is_signed and any(each.units and not each.misplaced for each in readings)
        on_the_mail = set(words_of(message.name))
        return is_signed or bool(own & on_the_mail) or not theirs & on_the_mail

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
        from rapidfuzz.fuzz import token_set_ratio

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
                if (reader := game.readers.id_of(holder.player)) in scores:
                    reading = self._room.open_seat(game, power, False).read(text[:_MOST_READ])
                    scores[reader] += 1.5 if len(reading.units) > reading.misplaced else 0
        likely = sorted((each for each in scores if scores[each]), key=lambda each: -scores[each])
        return likely[:_MOST_SUGGESTED]
