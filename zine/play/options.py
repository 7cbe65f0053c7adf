"""What one game chooses for itself, under `options` in its game.yaml."""

from collections.abc import Mapping
from typing import Any

from zine.diplomacy.variant import Variant
from zine.play.amending import announce, changes_in_words, misfits
from zine.play.game import Game
from zine.play.rule_changes import rules_told
from zine.source.document import Document, Keys
from zine.source.english import unlisted
from zine.source.mistakes import Findings, Mistake, Refusal
from zine.source.splice import with_value, with_values
from zine.source.writing import write_file
from zine.variants.schema import OPTIONS

_PLAYED_BY = ("options", "played by")


def _line(value: Any) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key}: {_line(item)}" for key, item in value.items())
    return ", ".join(map(_line, value)) if isinstance(value, list) else str(value or "")


def _value(line: str) -> str | dict[str, str]:
    pairs = [part.partition(":") for part in unlisted(line)]
    is_mapping = pairs and all(colon for _, colon, _ in pairs)
    return {key.strip(): item.strip() for key, _, item in pairs} if is_mapping else line


def typed_options(game: Game, variant: Variant) -> tuple[dict[str, str], dict[str, str]]:
    """Those that apply to this variant, each on one line; and who plays each power."""
    applies = {
        "victory_by": any(variant.played_by.values()),
        "chooser": bool(variant.switching),
        "safe": bool(variant.switching),
        "played_by": False,
        "settings": bool(variant.ruleset),
        "victory": not variant.ruleset,
    }
    lines = {key: _line(game.document.get("options", key)) for key in OPTIONS}
    # An auction settles who plays whom.
    powers = () if variant.credits else variant.powers
    return (
        {key: line for key, line in lines.items() if applies.get(key, True)},
        {power: _line(game.document.get(*_PLAYED_BY, power)) for power in powers},
    )


def change_options(
    game: Game, options: Mapping[str, str], played_by: Mapping[str, str], findings: Findings
) -> list[str]:
    """Call it under the lock. Returns what to tell the editor."""
    assert game.diplomacy
    were, was_played_by = typed_options(game, game.diplomacy)
    changed: dict[Keys, Any] = {
        ("options", key.replace("_", " ")): _value(line)
        for key, line in options.items()
        if line != were[key]
    }
    if played_by != was_played_by:
        changed[_PLAYED_BY] = {power: seat for power, seat in played_by.items() if seat}
    document = with_values(game.document, changed)
    variant = game.variant_files.load(game.variant, findings, document)
    begun = bool(game.sealed or game.printed_notices)
    if variant.seats != game.diplomacy.seats:
        if begun:
            raise Refusal.of(f"{game.title} has begun, so each power stays with its player.")
        document = _reseated(game, variant, document)
    new = _fitted(game, document)
    changes = changes_in_words(game, new) if begun else []
    # Where the earlier rules are on record, the notice follows from them.
    if changes and not rules_told(game):
        announce(game, changes)
    write_file(document.path, document.text)
    return ["Saved. The next issue says that the rules are amended." if changes else "Saved."]


def _reseated(game: Game, variant: Variant, document: Document) -> Document:
    named = {seat: who for seat, who in game.file.players.items() if who}
    if seat := next((each for each in named if each not in variant.seats), ""):
        message = f"{game.reader_name(named[seat])} is named for {seat}. Take that name off first."
        raise Refusal(document.mistake((*_PLAYED_BY, seat), message))
    document = with_value(document, ("players",), named)
    for seat in variant.seats:
        if seat not in named:
            document = with_value(document, ("players", seat), "")
    return document


def _fitted(game: Game, document: Document) -> Game:
    """The game as it would be, if all that it has on file would still stand."""
    new = Game(game.folder, game.name, document=document)
    if faults := misfits(game, new):
        message = f"What is on file for {game.title} does not fit these, so nothing was changed."
        causes = [each.message for each in faults if each.file is None]
        raise Refusal(
            Mistake(" ".join((message, *causes))), *(each for each in faults if each.file)
        )
    return new
