"""The position from which a game is taken over in mid-play."""

from collections.abc import Iterator
from typing import Any

from zine.diplomacy.phase import ADJUSTMENTS, MOVES
from zine.diplomacy.position import Position
from zine.diplomacy.setup import centres_by_power
from zine.diplomacy.supply import occupied_centres, spare_supply
from zine.diplomacy.variant import Variant
from zine.gamekit.protocol import Ruleset
from zine.rulesets.intimate.state import Purse
from zine.rulesets.standard.stored import load_position
from zine.source.document import Document, Section
from zine.source.english import listed
from zine.source.mistakes import Findings, Mistake, Refusal


def adopted_start(
    rules: Ruleset[Any, Any], variant: Variant | None, given: Document, findings: Findings
) -> Any:
    if variant is None or variant.ruleset:
        return rules.start(Section(given, ()))
    others = Purse.model_fields if variant.credits else ()
    position = load_position(variant, Section(given, ()), beside=others)
    if variant.switching and position.dislodged and not position.switch:
        message = "A space switches after these retreats. Name it, in a line like `switch: Bur`."
        raise Refusal(given.mistake(("phase",), message))
    if position.phase.kind == ADJUSTMENTS and position.phase != variant.opening.phase:
        findings.warn(*_uncounted(variant, position, given))
    if position.phase.kind == MOVES:
        for power in -spare_supply(variant, position):
            message = (
                f"{power} has more units than centres. If that is a slip, mend `start` in the "
                "game's game.yaml."
            )
            findings.warn(given.mistake(("units", power), message))
    return rules.start(Section(given, ()))


def _uncounted(variant: Variant, position: Position, given: Document) -> Iterator[Mistake]:
    """In Winter a power owns every centre that it stands in, so the list may be last year's."""
    owners = occupied_centres(variant, position)
    taken = {at: power for at, power in owners.items() if position.centres.get(at) != power}
    for power, centres in centres_by_power(taken).items():
        names = listed([variant.board.provinces[at].name for at in centres])
        message = (
            f"{power} occupies {names}, but your list does not give it that, and so builds and "
            "removals go without it. If that is a slip, mend `start` in the game's game.yaml."
        )
        yield given.mistake(("centres", power), message)
