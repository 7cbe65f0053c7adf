"""A game's own settings: its particulars, its datelines, its house rules and its past."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from zine.actions.outcome import Done, argument
from zine.gamekit.house_rules import house_rules
from zine.play.amending import rules_notice
from zine.play.game import Game
from zine.play.game_options import fitted
from zine.play.scores import read_scores
from zine.play.typed_lines import by_heading
from zine.source.document import Document, Keys
from zine.source.mistakes import Refusal, refusing
from zine.source.schema import choose
from zine.source.splice import Inline, with_values
from zine.source.writing import write_file

# Those that are typed a line at a time, each with an example.
EXAMPLES = {
    "datelines": "England: Balmoral",
    "centres": "1901: England 4, Russia 6",
    "earlier players": "Russia: Ivan Example (dropped Fall 1902)",
    "nmrs": "England: 1",
    "standbys": "England: Ann Example",
}
PARTICULARS = ("number", "game", "gm", "press", "datelines")
PAST = ("zine", "centres", "earlier players", "nmrs", "standbys")


def _keys(game: Game) -> dict[str, Keys]:
    return {
        **{name: (name,) for name in PARTICULARS},
        **{name: ("adopted", name) for name in PAST},
        **{name: ("house rules", name) for name in game.house},
    }


def _text(value: Any) -> str:
    if not isinstance(value, dict):
        return str(value or "")
    lines = []
    for heading, item in value.items():
        if isinstance(item, dict):
            lines.append(f"{heading}: " + ", ".join(f"{seat} {n}" for seat, n in item.items()))
        else:
            lines += (f"{heading}: {each}" for each in (item if isinstance(item, list) else [item]))
    return "\n".join(lines)


def typed_settings(game: Game) -> dict[str, str]:
    """By name, as each would be typed. A house rule is empty if it follows the zine's."""
    texts = {name: _text(game.document.get(*keys)) for name, keys in _keys(game).items()}
    texts |= {name: choice for name, choice in game.house.items() if texts[name]}
    return texts | {"press": game.file.press}


def _power(game: Game, text: str) -> str:
    """A chart of centres often has just initials."""
    begun = [seat for seat in game.rules.seats if seat.casefold().startswith(text.casefold())]
    return begun[0] if len(begun) == 1 else text


def _value(game: Game, name: str, text: str) -> Any:
    if name not in EXAMPLES:
        return text
    lines = by_heading(name, text, EXAMPLES[name])
    if name == "centres":
        power = partial(_power, game)
        return {year: Inline(read_scores(", ".join(each), power)) for year, each in lines.items()}
    if name == "earlier players":
        return lines
    if twice := [heading for heading, each in lines.items() if each[1:]]:
        raise ValueError(f"There are two lines for {twice[0]}. Keep one.")
    return {heading: each for heading, (each,) in lines.items()}


def _with_setting(game: Game, document: Document, name: str, text: str) -> Document:
    # The sealed turns were played from these.
    if name in ("nmrs", "standbys") and game.sealed:
        raise ValueError(f"{game.title} has had a turn here since, so this stays as it was.")
    document = with_values(document, {_keys(game)[name]: _value(game, name, text)})
    try:
        house_rules(game.folder.settings_file, document)
        game.parsed_as_file(document, game.folder.reader_finder())
    except Refusal as refusal:
        raise Refusal(*(replace(m, file=None, line=0, key="") for m in refusal.mistakes)) from None
    return document


def change_game_settings(game: Game, typed: Mapping[str, str]) -> Done:
    """An empty text takes a setting away."""
    were, document = typed_settings(game), game.document
    for given, text in typed.items():
        with refusing():
            name = choose(given, list(were), "a game's setting")
        if text != were[name]:
            with argument(name):
                document = _with_setting(game, document, name, text)
    new = fitted(game, document)
    is_amended = new.chosen_rules != game.chosen_rules and rules_notice(new)
    write_file(document.path, document.text)
    said = f"Saved the settings of {game.title}."
    return Done(f"{said} The next issue says that the rules are amended." if is_amended else said)
