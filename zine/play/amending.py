"""A change to the rules of a game in progress: whether it can bear one, and telling its players."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from typing import Any

from zine.diplomacy.board_amendments import border_differences, space_differences
from zine.diplomacy.notation import Notation
from zine.diplomacy.phase import year_words
from zine.diplomacy.variant import Variant
from zine.gamekit.house_rules import changed_sentences
from zine.play.files import COLOURS, START, Notice, NoticeKind
from zine.play.game import Game
from zine.play.notices import add_notice
from zine.source.english import listed, possessive
from zine.source.mistakes import Findings, Mistake, Refusal
from zine.source.splice import with_values


def rules_in_words(game: Game) -> Sequence[str]:
    return game.kind.rulebook(game.terms).rules if game.kind.rulebook else ()


def changes_in_words(old: Game, new: Game) -> list[str]:
    before, after = rules_in_words(old), rules_in_words(new)
    return [
        *(_board_changes(old.diplomacy, new) if old.diplomacy else ()),
        *(each for each in after if each not in before),
        *(f"This no longer holds: {each}" for each in before if each not in after),
    ]


def _board_changes(was: Variant, new: Game) -> list[str]:
    now = new.terms.board_variant
    notation = Notation(now, new.terms.is_british)
    homes = {
        name: listed(sorted(now.board.provinces[at].name for at in power.home)) or "none"
        for name, power in now.powers.items()
        if name in was.powers and power.home != was.powers[name].home
    }
    return [
        *space_differences(notation, was.board, now.board),
        *border_differences(notation, was.board, now.board),
        *(
            f"{possessive(name, '’')} home {notation.centre}s are now {home}."
            for name, home in homes.items()
        ),
    ]


def amendment_words(first_turn: str, sentences: Sequence[str]) -> str:
    since = f" from {first_turn}" if first_turn else ""
    return " ".join((f"The rules are amended{since}.", *sentences))


def announce(game: Game, sentences: Sequence[str]) -> None:
    """Call it before making the change, so that an interruption can never leave a silent one."""
    first_turn = game.open_turn.title if game.open_turn else ""
    add_notice(game, NoticeKind.AMENDMENT, text=amendment_words(first_turn, sentences))


def misfits(old: Game | None, new: Game) -> list[Mistake]:
    """Why what the game has on file would not stand under the new rules."""
    try:
        new.parse_file(reader=None)
        for turn_id in new.stages:
            new.turn_files.read(turn_id)
    except Refusal as refusal:
        return _causes(old, new) or [_without_advice(each) for each in refusal.mistakes]
    if old is None:
        return []
    # A game adopted beyond its default last turn has played none yet.
    if new.now.result != old.now.result and (old.has_begun or new.now.result):
        return [Mistake("It would alter the result of turns that have been played.")]
    due = old.open_turn
    if due and due != new.open_turn and old.turn_files.read(due.id).orders:
        return [Mistake(f"Orders are on file for {due.title}, which it would change or skip.")]
    return []


def _without_advice(mistake: Mistake) -> Mistake:
    """The fault is in the new rules, so no remedy for a damaged seal applies."""
    if mistake.file is None or mistake.file.parent.name != "seals":
        return mistake
    return Mistake("This turn could not have been played so. Its seal is sound.", mistake.file)


def _causes(old: Game | None, new: Game) -> list[Mistake]:
    if not (old and old.diplomacy and new.diplomacy):
        return []
    causes = list(_losses(old.diplomacy, new.diplomacy))
    if not causes and old.diplomacy.victory != new.diplomacy.victory:
        causes = ["Its `victory` or `last year` would alter the result of turns already played."]
    return list(map(Mistake, causes))


def _losses(was: Variant, now: Variant) -> Iterator[str]:
    seasons = [list(each.calendar.names.values()) for each in (was, now)]
    if seasons[0] != seasons[1]:
        yield f"The game's year is {listed(seasons[0])}. Put `calendar` back as it was."
    if (year := was.opening.phase.year) != now.opening.phase.year:
        yield f"The game began in {year_words(year)}. Put `first year` back as it was."
    spaces = [
        each.name for at, each in was.board.provinces.items() if at not in now.board.provinces
    ]
    for key, gone in (
        ("powers", [name for name in was.powers if name not in now.powers]),
        ("spaces", spaces),
        ("unit types", [kind for kind in was.board.kinds if kind not in now.board.kinds]),
    ):
        if gone:
            yield f"The game has {listed(gone)}, which `{key}` now lacks. Put that back as it was."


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
    told = next((each for each in chain(reported, sealed) if each), {})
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
    return Notice.model_construct(id="rules", after=START, kind=NoticeKind.AMENDMENT, text=text)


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
    if was.get("options") != now.get("options"):
        old = _with_options(game, was) or _with_options(game, {}) or game
        sentences += changes_in_words(old, game)
    if game.diplomacy and was.get("seasons") != now["seasons"]:
        sentences.append(_SCHEMES[now["seasons"]])
    if was.get("press") != now["press"]:
        allowed = COLOURS[1 : COLOURS.index(now["press"]) + 1]
        sentences.append(
            f"Press may be {listed(allowed, 'or')}." if allowed else "There is no press."
        )
    return sentences + changed_sentences(was.get("house rules", {}), game.house)
