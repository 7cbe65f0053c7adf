"""The notice that is due when a game's rules are no longer those that its players were told."""

from collections.abc import Mapping
from typing import Any

from zine.gamekit.house_rules import changed_sentences
from zine.play.amending import amendment_words, changes_in_words, misfits
from zine.play.files import COLOURS, START, Kind, Notice
from zine.play.game import Game
from zine.source.english import listed
from zine.source.mistakes import Findings
from zine.source.splice import with_values

_SCHEMES = {
    "separate": "Each phase has its own deadline.",
    "uk": "Retreats and adjustments are sent with the moves before them.",
    "us": "Retreats and adjustments are sent with the moves after them.",
    "three": "Retreats are sent with the moves or adjustments after them.",
}


def rules_told(game: Game) -> Mapping[str, Any]:
    """As at its last report, or else its first seal. Empty if neither recorded them."""
    reported = (record.rules.get(game.name) for record in reversed(game.folder.records.values()))
    sealed = (turn.seal.rules for turn in game.sealed)
    told = next((each for each in (*reported, *sealed) if each), {})
    # Keys may be in any case.
    rules = {key.lower(): value for key, value in told.items()}
    if house := rules.get("house rules"):
        rules["house rules"] = {key.lower(): value for key, value in house.items()}
    return rules


def rules_notice(game: Game) -> Notice | None:
    """It is in no file: it is due for as long as no issue has recorded today's rules."""
    was, now = rules_told(game), game.chosen_rules
    if not was or was == now:
        return None
    _check_fit(game, was)
    unprinted = [turn for turn in game.sealed if turn.id not in game.printed]
    titles = [turn.title for turn in unprinted if turn.seal.rules == now]
    if game.open_turn:
        titles.append(game.open_turn.title)
    if not titles or not (sentences := _sentences(game, was, now)):
        return None
    text = amendment_words(titles[0], sentences)
    return Notice.model_construct(id="rules", after=START, kind=Kind.AMENDMENT, text=text)


def _with_options(game: Game, rules: Mapping[str, Any]) -> Game | None:
    """None if they no longer fit the variant."""
    document = with_values(game.document, {("options",): rules.get("options")})
    return Findings().attempt(lambda: Game(game.folder, game.name, game.variant_files, document))


def _check_fit(game: Game, told: Mapping[str, Any]) -> None:
    """An edit by hand may do no more than one at the desk."""
    last = game.now.last
    played_under = last.seal.rules if last and last.seal.rules else told
    if played_under.get("options") == game.chosen_rules.get("options"):
        return
    old = _with_options(game, played_under)
    if not (old and old.diplomacy and game.diplomacy):
        return
    faults = [each.message for each in misfits(old, game)]
    if old.diplomacy.seats != game.diplomacy.seats:
        faults = ["The game has begun, so each power stays with its player."]
    if faults:
        raise game.misfit_options(played_under, " ".join(faults))


def _sentences(game: Game, was: Mapping[str, Any], now: Mapping[str, Any]) -> list[str]:
    sentences = []
    if game.diplomacy and was.get("options") != now.get("options"):
        if old := _with_options(game, was):
            sentences += changes_in_words(old, game)
        else:
            sentences += changes_in_words(_with_options(game, {}) or game, game)
    if game.diplomacy and was.get("seasons") != now["seasons"]:
        sentences.append(_SCHEMES[now["seasons"]])
    if was.get("press") != now["press"]:
        allowed = COLOURS[1 : COLOURS.index(now["press"]) + 1]
        sentences.append(
            f"Press may be {listed(allowed, 'or')}." if allowed else "There is no press."
        )
    return sentences + changed_sentences(was.get("house rules", {}), game.house)
