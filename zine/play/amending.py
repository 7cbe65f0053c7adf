"""A change to the rules of a game in progress: whether it can bear one, and telling its players."""

from collections.abc import Iterator, Sequence

from zine.diplomacy.phase import year_words
from zine.diplomacy.variant import Variant
from zine.play.files import Kind
from zine.play.game import Game
from zine.play.notices import post
from zine.rulesets.standard.amendments import border_differences, space_differences
from zine.rulesets.standard.notation import Notation
from zine.source.english import listed
from zine.source.mistakes import Mistake, Refusal


def rules_in_words(game: Game) -> Sequence[str]:
    return game.kind.rulebook(game.terms).rules if game.kind.rulebook and game.diplomacy else ()


def changes_in_words(old: Game, new: Game) -> list[str]:
    assert old.diplomacy and new.diplomacy
    was, now = old.diplomacy, new.diplomacy
    notation = Notation(now, new.terms.is_british)
    before, after = rules_in_words(old), rules_in_words(new)
    homes = {
        name: listed(sorted(now.board.provinces[at].name for at in power.home)) or "none"
        for name, power in now.powers.items()
        if name in was.powers and power.home != was.powers[name].home
    }
    return [
        *space_differences(notation, was.board, now.board),
        *border_differences(notation, was.board, now.board),
        *(f"{name}’s home {notation.centre}s are now {home}." for name, home in homes.items()),
        *(each for each in after if each not in before),
        *(f"This no longer holds: {each}" for each in before if each not in after),
    ]


def amendment_words(first_turn: str, sentences: Sequence[str]) -> str:
    since = f" from {first_turn}" if first_turn else ""
    return " ".join((f"The rules are amended{since}.", *sentences))


def announce(game: Game, sentences: Sequence[str]) -> None:
    """Call it before making the change, so that an interruption can never leave a silent one."""
    first_turn = game.open_turn.title if game.open_turn else ""
    post(game, Kind.AMENDMENT, text=amendment_words(first_turn, sentences))


def misfits(old: Game | None, new: Game) -> list[Mistake]:
    """Why what the game has on file would not stand under the new rules."""
    try:
        new.parse_file(reader=None)
        for turn in filter(None, (*new.sealed, new.open_turn)):
            new.turn_file(turn.id)
    except Refusal as refusal:
        return _causes(old, new) or [_without_advice(each) for each in refusal.mistakes]
    if old is None:
        return []
    if new.now.result != old.now.result:
        return [Mistake("It would alter the result of turns that have been played.")]
    due = old.open_turn
    if due and due != new.open_turn and old.turn_file(due.id).orders:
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
