"""A game's own options, which must fit what it has on file."""

from collections.abc import Mapping
from typing import Any

from zine.diplomacy.variant import Variant
from zine.gamekit.options import option_named
from zine.play.amending import announce, changes_in_words, misfits, rules_told
from zine.play.game import Game
from zine.source.document import Document, Keys
from zine.source.english import unlisted
from zine.source.mistakes import Findings, Mistake, Refusal, refusing
from zine.source.schema import choose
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


def choose_options(game: Game, choices: Mapping[str, str], findings: Findings) -> list[str]:
    """Call it under the lock. Returns what to tell the editor."""
    if game.diplomacy:
        return _save_options(game, _with_board_options(game, game.diplomacy, choices, findings))
    changed: dict[Keys, Any] = {}
    for name, text in choices.items():
        with refusing():
            option = option_named(game.kind.options, name)
            if (choice := option.read(text)) != game.terms.options[option.name]:
                changed["options", option.name] = choice
    return _save_options(game, with_values(game.document, changed))


def _with_board_options(
    game: Game, was: Variant, choices: Mapping[str, str], findings: Findings
) -> Document:
    """A power's name is the option of who plays it."""
    were, was_played_by = typed_options(game, was)
    with refusing():
        named = {choose(k, [*were, *was_played_by], "an option"): v for k, v in choices.items()}
    changed: dict[Keys, Any] = {
        ("options", key.replace("_", " ")): _value(named[key])
        for key, line in were.items()
        if named.get(key, line) != line
    }
    played_by = {power: named.get(power, seat) for power, seat in was_played_by.items()}
    if played_by != was_played_by:
        changed[_PLAYED_BY] = {power: seat for power, seat in played_by.items() if seat}
    document = with_values(game.document, changed)
    variant = game.variant_files.load(game.variant, findings, document)
    if variant.seats == was.seats:
        return document
    if game.has_begun:
        raise Refusal.of(f"{game.title} has begun, so each power stays with its player.")
    return _reseated(game, variant, document)


def _save_options(game: Game, document: Document) -> list[str]:
    new = fitted(game, document)
    changes = changes_in_words(game, new) if game.has_begun else []
    # Where the earlier rules are on record, the notice follows from them.
    if changes and not rules_told(game):
        announce(game, changes)
    write_file(document.path, document.text)
    said = f"Saved the options of {game.title}."
    return [f"{said} The next issue says that the rules are amended." if changes else said]


def _reseated(game: Game, variant: Variant, document: Document) -> Document:
    named = game.file.players
    if seat := next((each for each in named if each not in variant.seats), ""):
        message = (
            f"{game.readers.name_of(named[seat])} is named for {seat}. Take that name off first."
        )
        raise Refusal(document.mistake((*_PLAYED_BY, seat), message))
    document = with_value(document, ("players",), named)
    for seat in variant.seats:
        if seat not in named:
            document = with_value(document, ("players", seat), "")
    return document


def fitted(game: Game, document: Document) -> Game:
    """The game as it would be, if all that it has on file would still stand."""
    new = Game(game.folder, game.name, document=document)
    if faults := misfits(game, new):
        message = f"What is on file for {game.title} does not fit these, so nothing was changed."
        causes = [each.message for each in faults if each.file is None]
        in_files = [each for each in faults if each.file]
        raise Refusal(Mistake(" ".join((message, *causes))), *in_files)
    return new
