"""The chamber, and a period's outcome, as a game's files have them."""

from collections.abc import Iterator
from typing import Any

from zine.gamekit import Json
from zine.rulesets.parlement import period
from zine.rulesets.parlement.chamber import (
    COUNTS,
    VOTES,
    Business,
    Chamber,
    Independent,
    MutableModel,
    natural_bloc,
)
from zine.rulesets.parlement.tables import DISTRICTS, INDEPENDENT, PARTIES, first_points
from zine.source.document import Section
from zine.source.mistakes import Refusal
from zine.source.splice import Inline

# Each of these is written on one line.
_BRIEF = {"party", "bloc", "crowns", "candidate"}


def _plain(value: Any) -> Any:
    if isinstance(value, dict):
        items = {key.replace("_", " "): _plain(item) for key, item in value.items()}
        return Inline(items) if _BRIEF & items.keys() else items
    return [_plain(item) for item in value] if isinstance(value, list | tuple) else value


def store(part: MutableModel) -> Json:
    stored: Json = _plain(part.model_dump(mode="json", exclude_defaults=True))
    return stored


def load_chamber(section: Section) -> Chamber:
    """What it leaves out is as at the opening."""
    chamber, first = section.parse(Chamber).model_copy(deep=True), period.opening()
    chamber.members = first.members | chamber.members
    for party in PARTIES:
        if chamber.seats(party) or any(faction.startswith(party) for faction in chamber.former):
            chamber.treasuries.setdefault(party, first.treasuries[party])
    chamber.treasuries = {p: chamber.treasuries[p] for p in PARTIES if p in chamber.treasuries}
    for district, label in chamber.members.items():
        was = first.members[district] if label == INDEPENDENT else label
        points = chamber.points.setdefault(chamber.group_of(district), first_points(was))
        if label == INDEPENDENT:
            bloc = natural_bloc(points, district)
            chamber.independents.setdefault(district, Independent(bloc=bloc))
    if mistakes := [section.mistake((key,), why) for key, why in _faults(chamber)]:
        raise Refusal(*mistakes)
    return chamber


def _faults(chamber: Chamber) -> Iterator[tuple[str, str]]:
    business, program = chamber.business, chamber.program
    for district in chamber.independents:
        if chamber.members[district] != INDEPENDENT:
            yield "independents", f"Under `members`, make {district} {INDEPENDENT} too."
    if any(chamber.members[district] == INDEPENDENT for district in chamber.cabinet.values()):
        yield "cabinet", "An independent can hold no post. Name a party's member."
    if business in (Business.PROGRAM, *VOTES) and not chamber.has_government:
        yield "business", "This needs a Government. Give a `cabinet`, with a Premier."
    if business is Business.FORM and chamber.cabinet:
        yield "cabinet", "With a Government in office, give the `business` that is next."
    is_ready = {
        Business.BUDGET: program.budget,
        Business.BILL: program.bills and not program.budget,
    }
    if not is_ready.get(business, True) or (business in VOTES and chamber.failures > 2):
        yield "business", "Under `program`, give the `budget` or `bills` still to be voted on."
    has_candidates = all(chamber.candidates.get(district) for district in DISTRICTS)
    if has_candidates != (business in (*COUNTS, Business.WITHDRAW)):
        yield "business", "From the first round to the run-off, every district needs `candidates`."
    if any(chamber.candidates.get(district, [])[1:] for district in chamber.decided):
        yield "decided", "A district that is decided has only its winner under `candidates`."
    for faction in {*chamber.former} - {*chamber.points}:
        yield "former", f"Give the `points` of {faction}."
    for party in (each for each in chamber.parties if not chamber.standing_factions(each)):
        yield "treasuries", f"The {party} party has no seat. Take out its treasury."
