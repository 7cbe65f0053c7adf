"""What is found in a sentence, before the position is consulted: above all, orders as written."""

from typing import NamedTuple

from zine.diplomacy.orders import Verb
from zine.diplomacy.reader.cursor import Mention


class Clause(NamedTuple):
    """One order as written. With no verb it is a bare unit; with no unit, it is for them all."""

    verb: Verb | None
    unit: Mention | None
    to: Mention | None = None
    other: Mention | None = None
    via_convoy: bool = False
    # The places that a move passes through, which must all be seas.
    route: tuple[Mention, ...] = ()
    text: str = ""
    # The kind of phase, where the words settle what the verb leaves open.
    phase: str = ""
    # It is one with the clause before it: the same phrase, or linked by `and`.
    joined: bool = False
    # It is no order, but names one that is given up. If it `cancels`, an earlier set loses that.
    idle: bool = False
    cancels: bool = False
    # It is prose that could have another sense, so it counts only if the position bears it out.
    loose: bool = False
    # The end of an aid's text, if that lies across a break and could be an order by itself.
    apart: str = ""
    # In `S Rum. A Tun-Nap`, the province that the nationality may be, and the order after it.
    or_place: tuple[Mention, str] | None = None

    @property
    def family(self) -> str:
        """A later order for a unit can replace only one of its own family."""
        adjusts = self.verb in (Verb.BUILD, Verb.DISBAND, Verb.WAIVE)
        return "winter" if adjusts else "retreat" if self.verb is Verb.RETREAT else "moves"


class Phrase(NamedTuple):
    """Some tokens of a sentence, and the orders in them, or why they are not quite an order."""

    start: int
    end: int
    clauses: list[Clause]
    fault: str = ""


class Query(NamedTuple):
    """Text that might be an order, but has no meaning or more than one."""

    text: str
    why: str
    # If given, the text is worth a query only if the writer has a unit here.
    about: Mention | None = None


class Aside(NamedTuple):
    """A few words with no order in them. They are talk, unless an order proves to be missing."""

    text: str
    provinces: tuple[str, ...]
    # It has the shape of an order for the moves: `Picardy too`, `Marseilles digs in`.
    is_terse: bool = False
    # It could settle a retreat or an adjustment: `Warsaw please`, `Another army please`.
    answers: bool = False
    # It could be a removal written before the moves: `Drop Gal`.
    discards: bool = False


class Correction(NamedTuple):
    """Words such as `I mean` and `scratch that`."""

    text: str
    # It comes straight after an order.
    follows: bool = False
    # An order comes straight after it, in the same sentence.
    leads: bool = False
    # It is no mere apology: something that went before is not meant.
    is_firm: bool = False
    # It may be about any order before it, and not only the last: `disregard the above`.
    is_sweeping: bool = False


Found = Clause | Query | Aside | Correction


class Unfinished(Exception):
    """The text began as an order and then broke off. The message tells the player how."""


def needed(mention: Mention | None, otherwise: str) -> Mention:
    if mention is None:
        raise Unfinished(otherwise)
    return mention
