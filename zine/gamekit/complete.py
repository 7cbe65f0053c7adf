"""A ruleset with every optional method filled in, so that no caller need ask which it has."""

from typing import Any

from zine.gamekit import Dated, Editable, Explaining, GameKind, Scored, Seated, Secretive, Terms
from zine.gamekit.optional import NOT_EDITABLE, OnABoard
from zine.source.document import Section
from zine.source.mistakes import Refusal


class CompleteRules(Seated, Dated, Scored, Explaining, Editable, OnABoard):
    """It inherits the defaults. Any method that the ruleset has takes the place of one."""

    def __init__(self, kind: GameKind, terms: Terms) -> None:
        self._own = own = kind.ruleset(terms)
        self.title = terms.variant.billing if terms.variant else kind.title
        self.version = terms.variant.version if terms.variant else kind.version
        self.seats, self.turn, self.read = own.seats, own.turn, own.read
        self.adjudicate, self.after, self.report = own.adjudicate, own.after, own.report
        self.store, self.restore = own.store, own.restore
        self.is_editable = isinstance(own, Editable)
        self.secrets = own if isinstance(own, Secretive) else None
        for protocol in CompleteRules.__bases__:
            names = (name for name in vars(protocol) if not name.startswith("_"))
            vars(self).update({name: getattr(own, name) for name in names if hasattr(own, name)})

    def start(self, given: Section | None) -> Any:
        if given and not self.is_editable:
            raise Refusal(given.mistake((), NOT_EDITABLE))
        return self._own.start(given)
