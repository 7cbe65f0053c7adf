"""Names that differ, but may well be one person's."""

import re
from collections import defaultdict
from difflib import SequenceMatcher

from zine.accounts.entries import contacts_of
from zine.source.folder import Folder
from zine.source.people import Person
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
                # A surname may change, and an e-mail address is more one's own than a street is.
                if "@" in contact and _has_like_first_name(person.name, other.name):
                    return other
        return None


def name_key(name: str) -> tuple[str, ...]:
    """The same for `Smith, John` as for `John Smith`."""
    return tuple(sorted(slug(name).split("-")))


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
