"""Finds each kind of game by its entry point. A game's code is loaded only when it is asked for."""

from functools import cache, partial
from importlib.metadata import EntryPoints, entry_points

from zine.diplomacy.variant import Variant
from zine.gamekit.kinds import GameKind
from zine.source.document import Document
from zine.source.mistakes import Findings, Refusal
from zine.source.schema import choose
from zine.variants import VariantFiles

# The games that need no board, by the name that `--variant` takes.
_GAMES = "zine.games"
# The rules that play the boards in variants' files.
_BOARD_RULES = "zine.board_rules"


@cache
def _installed() -> EntryPoints:
    """One search serves both groups, since each reads every installed package's metadata."""
    every = entry_points()
    return EntryPoints((*every.select(group=_GAMES), *every.select(group=_BOARD_RULES)))


def _load(group: str, name: str) -> GameKind:
    points = list(_installed().select(group=group, name=name))
    if not points:
        raise Refusal.of(f"The rules of '{name}' are not installed. Install zine again.")
    sources = " and ".join(point.module for point in points)
    if points[1:]:
        raise Refusal.of(f"Both {sources} offer a game called '{name}'. Uninstall one.")
    try:
        kind = points[0].load()
    except Exception as error:
        message = f"The game '{name}' will not load from {sources}: {error!r}. Tell its author."
        raise Refusal.of(message) from error
    if not isinstance(kind, GameKind):
        raise Refusal.of(f"The game '{name}' in {sources} is not a GameKind. Tell its author.")
    return kind


def boardless_names() -> list[str]:
    return sorted(_installed().select(group=_GAMES).names)


def boardless_kinds(findings: Findings) -> dict[str, GameKind]:
    """Loads them all, for a list to choose from. The faults of any that will not load are kept."""
    loaded = {name: findings.attempt(partial(_load, _GAMES, name)) for name in boardless_names()}
    return {name: kind for name, kind in loaded.items() if kind}


def variant_named(variant_files: VariantFiles, text: str) -> str:
    """A variant, or a game with no board. Raises ValueError."""
    return choose(text, [*variant_files.names(), *boardless_names()], "a variant")


def board_named(
    variant_files: VariantFiles, name: str, findings: Findings, game: Document | None = None
) -> Variant | None:
    """None for a game with no board. A variant's file keeps its name, whatever is installed."""
    return variant_files.load(name, findings, game) if name in variant_files.names() else None


def kind_of(game: Variant | str) -> GameKind:
    """A game with no board is given by its name."""
    if isinstance(game, str):
        return _load(_GAMES, game)
    return _load(_BOARD_RULES, game.ruleset or ("auction" if game.credits else "standard"))
