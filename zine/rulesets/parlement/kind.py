"""Parlement as a `GameKind`."""

from zine.gamekit import GameKind, Rulebook
from zine.rulesets.parlement import rulebook
from zine.rulesets.parlement.ruleset import Parlement

KIND = GameKind(
    lambda _: Parlement(),
    title="Parlement",
    about="coalition politics, for 7 players",
    rulebook=lambda _: Rulebook(
        rulebook.rules(), rulebook.RULINGS, rulebook.starts(), rulebook.tables()
    ),
    votes_are_orders=True,
)
