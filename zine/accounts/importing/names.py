"""Names that differ, but may well be one person's."""

import re
from collections import defaultdict

from zine.accounts.entries import contacts_of
from zine.source.folder import Folder
from zine.source.people import Person
from zine.source.schema import slug

# An address that more share is a club's or a college's.
_HOUSEHOLD = 20


class Households:
    """Readers by their street and by their e-mail address."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._at = defaultdict[str, list[Person]](list)
        for person in folder.people.values():
            self.add(person)

    def add(self, person: Person) -> None:
        for contact in contacts_of(self._folder, person):
            self._at[contact].append(person)

    def lookalike(self, person: Person) -> Person | None:
        for contact in contacts_of(self._folder, person):
            for other in self._at[contact][:_HOUSEHOLD]:
                if _is_rewritten(person.name, other.name) or is_respelt(person.name, other.name):
                    return other
        return None


def _is_rewritten(name: str, other: str) -> bool:
    """As `Smith, John`, `J. Smith` and `John Q. Smith` are of `John Smith`."""
    shorter, longer = sorted((set(slug(each).split("-")) for each in (name, other)), key=len)
    unmatched, spare = shorter - longer, longer - shorter
    has_word_in_common = any(len(word) > 1 for word in shorter & longer)
    return has_word_in_common and all(
        any(word[0] == each or each[0] == word for each in spare) and word.isalpha()
        for word in unmatched
    )


def is_respelt(name: str, other: str) -> bool:
    """Alike but for their accented letters, as when one was read in the wrong encoding."""
    first, second = (re.sub(r"[^ -~]", "", each) for each in (name, other))
    return name != other and first == second and bool(re.search("[a-z]", first))
