"""Sorts the inbox by its headers into readers' letters, bounces, and mail to be left there."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from zine.letters.envelope import MailHeaders
from zine.letters.message import ENCODED_LIMIT, Message, from_mail
from zine.letters.mime import read_headers
from zine.letters.origin import SentBy
from zine.letters.writer import words_of
from zine.mailing.mail import bounces
from zine.mailing.mail.fetched import Bounce, Fetched, Reason, Unfiled
from zine.mailing.mail.imap import Head, Inbox
from zine.mailing.mail.log import Fate
from zine.mailing.mail.message import one_line
from zine.postroom.post_room import PostRoom
from zine.postroom.senders import Senders
from zine.source.cache import digest
from zine.source.folder import Folder
from zine.source.mistakes import Refusal
from zine.source.schema import slug


@dataclass(frozen=True)
class Wanted:
    message: Message
    size: int
    # How to list it, if it cannot be filed.
    listing: Unfiled


def readers_digest(folder: Folder) -> str:
    """Of all that decides whether a message is a reader's."""
    people = [(each.name, each.email) for each in folder.people.values()]
    return digest(repr((people, Senders(PostRoom(folder)).other_addresses())))


def _listing(head: Head, headers: MailHeaders) -> Unfiled:
    """Its key does not depend on the server's numbering."""
    when = headers.message_id or head.arrived.timestamp()
    return Unfiled(
        key=digest(repr((when, headers.address, headers.subject, str(headers.sent))))[:16],
        uid=head.uid,
        arrived=head.arrived,
        name=one_line(headers.name)[:100],
        address=one_line(headers.address)[:100],
        subject=one_line(headers.subject)[:200],
        reason=Reason.FAILED,
    )


def _name_words(name: str) -> set[str]:
    return {word for word in words_of(slug(name)) if len(word) > 1}


class Triage:
    def __init__(self, folder: Folder, inbox: Inbox, record: Fetched) -> None:
        self._folder, self._inbox, self._room = folder, inbox, PostRoom(folder)
        self._senders = Senders(self._room)
        self._done = {*record.decided, *(each.message for each in record.bounces)}
        self.unfiled: list[Unfiled] = []
        self.bounces: list[Bounce] = []

    def _heads(self, uids: Sequence[int]) -> Iterator[tuple[Head, MailHeaders, Unfiled]]:
        for head in sorted(self._inbox.heads(uids), key=lambda each: (each.arrived, each.uid)):
            headers = read_headers(head.headers or b"")
            yield head, headers, _listing(head, headers)

    def wanted(self, uids: Sequence[int]) -> Iterator[Wanted]:
        """Earliest first. No body is downloaded unless it may be a reader's, or a bounce."""
        for head, headers, listing in self._heads(uids):
            is_editors = self._senders.is_the_editors(headers.address) and not headers.may_be_forged
            if listing.key in self._done or (is_editors and headers.is_from_a_zine):
                continue
            if head.headers is None:
                self._leave(listing, Reason.FAILED)
            elif bounces.may_be_a_bounce(headers) and self._is_our_bounce(head, headers, listing):
                continue
            elif is_editors:
                yield from self._of_the_editor(head, listing)
            elif reason := self._reason_to_leave(headers):
                if headers.message_id not in self._filed_ids:
                    self._leave(listing, reason)
            else:
                yield from self._downloaded(head, listing)

    def taken(self, uids: Sequence[int]) -> Iterator[Wanted]:
        for head, _, listing in self._heads(uids):
            yield from self._downloaded(head, listing)

    def _leave(self, listing: Unfiled, reason: Reason, detail: str = "") -> None:
        self.unfiled.append(listing.model_copy(update={"reason": reason, "detail": detail}))

    @cached_property
    def _filed_ids(self) -> set[str]:
        """The editor may have saved a stranger's message, and filed it by hand."""
        post = self._room.post
        summaries = (post.summary(str(each)) for each in post.numbers())
        return {each.message_id for each in summaries if each} - {""}

    @cached_property
    def _readers_names(self) -> list[set[str]]:
        return [words for e in self._folder.people.values() if (words := _name_words(e.name))]

    def _reason_to_leave(self, headers: MailHeaders) -> Reason | None:
        if self._senders.readers_at(headers.address):
            if headers.may_be_forged:
                return Reason.FORGED
            return Reason.LIST if headers.sent_by is SentBy.LIST else None
        named = _name_words(f"{headers.name} {headers.address.partition('@')[0]}")
        is_named = any(words <= named for words in self._readers_names)
        if is_named or self._senders.readers_at(headers.name):
            return Reason.NAMESAKE
        is_answer = headers.answers and headers.sent_by is SentBy.PERSON
        return Reason.ANSWER if is_answer else Reason.STRANGER

    def _downloaded(self, head: Head, listing: Unfiled) -> Iterator[Wanted]:
        if head.size > ENCODED_LIMIT:
            self._leave(listing, Reason.TOO_LARGE)
        # One byte more shows up a server that understates the size.
        elif (content := self._inbox.content(head.uid, ENCODED_LIMIT + 1)) is None:
            self._leave(listing, Reason.FAILED)
        else:
            try:
                message = replace(from_mail(content, None), arrived=head.arrived)
            except Refusal as refusal:
                self._leave(listing, Reason.UNREADABLE, str(refusal))
            else:
                yield Wanted(message, len(content), listing)

    def _of_the_editor(self, head: Head, listing: Unfiled) -> Iterator[Wanted]:
        """A reader's letter that they forward, or their own if they are a reader too."""
        for each in self._downloaded(head, listing):
            writers = each.message.forwarded or [each.message]
            if reasons := list(filter(None, map(self._reason_to_leave, writers))):
                self._leave(listing, reasons[0] if each.message.forwarded else Reason.STRANGER)
            else:
                yield each

    def _is_our_bounce(self, head: Head, headers: MailHeaders, listing: Unfiled) -> bool:
        """And if so, notes it. A mere delay in reaching a reader is passed over."""
        if self._senders.readers_at(headers.address):
            return False
        content = self._inbox.content(head.uid, bounces.TELLING_BYTES)
        if content is None:
            self._leave(listing, Reason.FAILED)
            return True
        if not (failure := bounces.read_failure(content)):
            return False
        noted = Bounce.model_construct(
            message=listing.key, arrived=head.arrived.date(), why=failure.why
        )
        sent = bounces.message_named(self._folder, failure)
        if sent and failure.addresses and sent.entry.reader in self._folder.people:
            self._note_ours(noted, sent, failure)
            return True
        people = self._folder.people.values()
        readers = [each for each in people if each.email.casefold() in failure.addresses]
        for each in readers:
            last = bounces.last_message_to(self._folder, each.email.casefold(), head.arrived)
            what = f"probably {last.what}" if last and not failure.names_a_message else ""
            facts = {"reader": each.id, "address": each.email, "what": what}
            self.bounces.append(noted.model_copy(update=facts))
        self._done.add(listing.key)
        return bool(sent or readers)

    def _note_ours(self, noted: Bounce, sent: bounces.Sent, failure: bounces.Failure) -> None:
        """In the log too, so that it goes again once the address is mended."""
        entry = sent.entry
        # The editor may have mended the address, and sent it again, before the bounce was fetched.
        tried = [to for to in sent.log.addresses(entry) if to.casefold() in failure.addresses]
        address = tried[-1] if tried else entry.to
        facts = {"reader": entry.reader, "address": address, "what": sent.what}
        self.bounces.append(noted.model_copy(update=facts))
        self._done.add(noted.message)
        if address == entry.to and entry.fate in (Fate.SENT, Fate.UNKNOWN):
            why = f"It bounced: {failure.why}" if failure.why else "It bounced."
            sent.log.add([entry.model_copy(update={"fate": Fate.REFUSED, "why": why})])
