"""A ruleset with every optional method filled in, so that no caller need ask which it has."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from zine.blocks.diagram import Diagram
from zine.blocks.text import Table
from zine.gamekit.kinds import GameKind, Terms
from zine.gamekit.optional import Dated, Editable, Explaining, OnABoard, Scored, Seated, Secretive
from zine.gamekit.protocol import Dossier, Glance, Json, Submission
from zine.source.document import Section
from zine.source.mistakes import Mistake, Refusal

NOT_EDITABLE = "The position in this game cannot be given or changed by hand."

_OPTIONAL = [
    name
    for protocol in (Seated, Dated, Scored, Explaining, Editable, OnABoard)
    for name in vars(protocol)
    if not name.startswith("_")
]


class CompleteRules:
    """The methods below are the defaults. Any that the ruleset has takes its place."""

    def __init__(self, kind: GameKind, terms: Terms) -> None:
        self._own = own = kind.ruleset(terms)
        self.title = terms.variant.billing if terms.variant else kind.title
        self.version = terms.variant.version if terms.variant else kind.version
        self.seats, self.turn, self.read = own.seats, own.turn, own.read
        self.adjudicate, self.after, self.report = own.adjudicate, own.after, own.report
        self.store, self.restore = own.store, own.restore
        self.is_editable = isinstance(own, Editable)
        self.secrets = own if isinstance(own, Secretive) else None
        vars(self).update({name: getattr(own, name) for name in _OPTIONAL if hasattr(own, name)})

    def start(self, given: Section | None) -> Any:
        if given and not self.is_editable:
            raise Refusal(given.mistake((), NOT_EDITABLE))
        return self._own.start(given)

    def survivors(self, state: Any) -> list[str]:
        return list(self.seats)

    def due(self, state: Any) -> list[str]:
        return self.survivors(state)

    def seat_for(self, state: Any, name: str) -> str:
        return ""

    def turn_id(self, text: str) -> str:
        return numbered_turn(text)

    def glance(self, state: Any, seat: str, text: str, rulings: Mapping[str, str]) -> Glance:
        receipt = self.read(state, Dossier({seat: Submission((text,), rulings)}), seat)
        return Glance(bool(receipt.understood), bool(receipt.queried))

    def show(self, state: Any) -> Json:
        turn = self.turn(state)
        return {"phase": turn and turn.id, "units": {}, "centres": {}}

    def result(self, state: Any) -> str:
        return "" if self.turn(state) else "The last turn has been played."

    def history(self, turns: Sequence[Any], earlier: Mapping[int, Mapping[str, int]]) -> Table:
        return Table("", (), ())

    def explain(self, played: Any, subject: str) -> list[str]:
        raise ValueError("This game gives no reasons for its results. See its report.")

    def holds(self, played: Any, seat: str, condition: str) -> bool:
        raise ValueError("Press in this game cannot have a condition.")

    def position(self, state: Any) -> Json:
        return {}

    def edited(self, state: Any, add: Sequence[str], remove: Sequence[str]) -> Any:
        raise ValueError(NOT_EDITABLE)

    def differences(self, old: Any, new: Any) -> list[str]:
        return []

    def diagram(self, state: Any, played: Any) -> Diagram | None:
        return None

    def intentions(self, played: Any, seat: str) -> Diagram | None:
        return None

    def slips_in(self, given: Section) -> Iterable[Mistake]:
        return ()

    def position_in(self, state: Any) -> Any:
        return state

    def phases_in(self, played: Any) -> Sequence[Any]:
        return tuple(played)


def numbered_turn(text: str) -> str:
    if found := re.fullmatch(r"(?:turn |round )?([1-9][0-9]{0,3})", text.strip(), re.I):
        return found[1]
    raise ValueError(f"'{text}' is not a turn. Write its number, counting from 1.")
