"""Matches each row to a reader on the list, perhaps under a like name, or else to a new one."""

import re
from collections import defaultdict
from collections.abc import Iterator
from difflib import SequenceMatcher

from zine.accounts.addresses import inland_address
from zine.accounts.importing.history import History
from zine.accounts.importing.people import IncomingReader, Match
from zine.accounts.importing.review import KEEP, SAME, SKIP, Review, row_topic
from zine.accounts.importing.rows import name_key
from zine.accounts.reader_list import ReaderIndex, contacts_of
from zine.source.folder import Folder
from zine.source.people import Person
from zine.source.remedies import Act, Remedy
from zine.source.schema import slug

# An address that more share is a club's or a college's.
_HOUSEHOLD = 20
_TITLES = {"mr", "mrs", "ms", "miss", "mx", "dr", "prof", "rev", "sir"}
# Forms of one name that their spelling does not give away.
_PET_NAMES = (
    "robert/rob/bob/bobby william/will/bill/billy richard/rich/rick/dick james/jim/jimmy/jamie "
    "john/jack michael/mike/mick david/dave stephen/steven/steve thomas/tom/tommy "
    "anthony/tony andrew/andy/drew edward/ed/eddie/ted charles/charlie/chuck joseph/joe "
    "nicholas/nick henry/harry/hank lawrence/laurence/larry geoffrey/jeffrey/geoff/jeff "
    "elizabeth/liz/lizzie/beth/betty margaret/maggie/meg/peggy susan/sue/susie "
    "katherine/catherine/kathryn/kate/katie/kathy/cathy ann/anne/annie rebecca/becky "
    "deborah/debbie victoria/vicky patricia/pat/trish"
)
_FORMS = [set(forms.split("/")) for forms in _PET_NAMES.split()]


class Matcher:
    def __init__(self, folder: Folder, history: History, review: Review, exported: bool) -> None:
        self._folder, self._history = folder, history
        self._review, self._exported = review, exported
        people = folder.people.values()
        # The list as it was, and with the rows so far.
        self._before, self._register = ReaderIndex(folder, people), ReaderIndex(folder, people)
        self._by_mark = {person.imported.removesuffix("-0"): person for person in people}
        self._by_address = {inland_address(folder, person): person for person in people}

    def matched(self, readers: list[IncomingReader], crossed: dict[int, str]) -> Iterator[Match]:
        rowless = self._rowless([each.person for each in readers])
        for incoming in readers:
            person = incoming.person
            known, other, likeness = self._certain(person), None, ""
            if not known and not self._exported:
                other, likeness = self._possible(person, rowless[name_key(person.name)])
            answer = self._ask_who(incoming, crossed.get(incoming.line, ""), likeness)
            if other and answer == SAME:
                known, key = other, name_key(other.name)
                rowless[key] = [each for each in rowless[key] if each.id != other.id]
            if answer:
                yield incoming, known or self._add(incoming)

    def _certain(self, person: Person) -> Person | None:
        if person.imported in self._by_mark:
            return self._by_mark[person.imported]
        if self._exported:
            # An export's ids tell apart namesakes whom nothing else does.
            return self._by_id(person) or self._before.same(person)
        return self._register.same(person)

    def _possible(self, person: Person, namesakes: list[Person]) -> tuple[Person | None, str]:
        """Who else this may be, and why."""
        if other := self._lookalike(person):
            is_email = person.email and person.email.lower() == other.email.lower()
            address = "e-mail address" if is_email else "address"
            return other, f"has the same {address} as '{other.name}'"
        if not namesakes:
            return None, ""
        other = namesakes[0]
        where = ", ".join(inland_address(self._folder, other)) or other.email or other.id
        return other, f"may be '{other.name}' of {where}, who has no other row"

    def _rowless(self, rows: list[Person]) -> dict[tuple[str, ...], list[Person]]:
        """By name, those who may have moved: the file is not new here, yet no row is theirs."""
        sought = (self._by_mark.get(each.imported) or self._before.same(each) for each in rows)
        found = list(filter(None, sought))
        is_again = (
            self._review.choices.update
            or any(each.imported for each in found)
            or any(each.file == self._review.path.name for each in self._history.imports)
        )
        rowless, ids = defaultdict(list), {each.id for each in found}
        for person in self._folder.people.values():
            if is_again and person.id not in ids:
                rowless[name_key(person.name)].append(person)
        return rowless

    def _ask_who(self, incoming: IncomingReader, crossed: str, likeness: str) -> str:
        """A row has one answer, so all its doubts are one question. With none, it is kept."""
        line, name = incoming.line, incoming.person.name
        options = {SKIP: "Leave this row out"} if crossed else {}
        doubts = [f"is in a row that is {crossed}"] if crossed else []
        if likeness:
            options |= {SAME: "One person", KEEP: "Two people", SKIP: "Leave this row out"}
            text = f"'{name}' {', and '.join([*doubts, likeness])}. Who are they?"
        elif crossed:
            options[KEEP] = "Still a reader"
            text = f"'{name}' {doubts[0]}. Have they been crossed off?"
            # The answer that joined this row to its reader still holds at the next import.
            if self._review.answer(row_topic(line)) == SAME:
                options[SAME] = "Still a reader, who is on the list"
        else:
            return KEEP
        return self._review.ask(row_topic(line), line, text, options)

    def _by_id(self, person: Person) -> Person | None:
        """Unless the export is another zine's, where the id was someone else's."""
        known = self._folder.people.get(person.id)
        if known is None or known.id == slug(person.name) or known.name == person.name:
            return known
        renamed = person.model_copy(update={"name": known.name})
        return ReaderIndex(self._folder, [known]).same(renamed)

    def _add(self, incoming: IncomingReader) -> Person:
        person = self._register.with_free_id(incoming.person)
        if self._register.has_name(person.name):
            self._review.warning(
                incoming.line,
                f"There is another {person.name}, so this one is {person.id}.",
                Remedy(Act.TRANSFER_CREDIT, to="join their credit, if they are one person"),
                Remedy(Act.REMOVE_READER, to="drop the other entry"),
            )
        address = inland_address(self._folder, person)
        if person.has_address and (other := self._by_address.get(address)):
            message = f"{person.name} is added at the same address as {other.name}."
            self._review.warning(incoming.line, message)
        self._register.add(person)
        self._by_mark[person.imported] = person
        return person

    def _lookalike(self, person: Person) -> Person | None:
        for contact in contacts_of(self._folder, person):
            for other in self._register.by_contact[contact][:_HOUSEHOLD]:
                if _is_rewritten(person.name, other.name) or is_respelt(person.name, other.name):
                    return other
                # A surname may change, and an e-mail address is more one's own than a street is.
                if "@" in contact and _has_like_first_name(person.name, other.name):
                    return other
        return None


def _is_rewritten(name: str, other: str) -> bool:
    """As `Smith, John`, `J. Smith`, `Johnny Smith` and `John Q. Smith` are of `John Smith`."""
    shorter, longer = sorted((set(name_key(each)) for each in (name, other)), key=len)
    unmatched, spare = shorter - longer, longer - shorter
    has_word_in_common = any(len(word) > 1 for word in shorter & longer)
    return has_word_in_common and all(
        any(_is_like(word, each) for each in spare) for word in unmatched
    )


def _has_like_first_name(name: str, other: str) -> bool:
    first, second = (
        next((word for word in slug(each.split(",")[-1]).split("-") if word not in _TITLES), "")
        for each in (name, other)
    )
    return _is_like(first, second) and not re.search(r"\d", name + other)


def _is_like(word: str, other: str) -> bool:
    """An initial, a short or pet form, or a slip of the pen. Not `John` and `Joan`."""
    if not (word.isalpha() and other.isalpha()) or {word, other} <= _TITLES:
        return False
    short, long = sorted((word, other), key=len)
    stem = re.sub(r"(?<=\w{4})(y|ie)$", "", short)
    return (
        long.startswith(stem)
        or any({word, other} <= forms for forms in _FORMS)
        or SequenceMatcher(None, word, other).ratio() >= 0.8
    )


def is_respelt(name: str, other: str) -> bool:
    """Alike but for their accented letters, as when one was read in the wrong encoding."""
    first, second = (re.sub(r"[^ -~]", "", each) for each in (name, other))
    return name != other and first == second and bool(re.search("[a-z]", first))
