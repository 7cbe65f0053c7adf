"""The list of games, starting one, the waiting lists, and each game's rules."""

from collections import Counter
from dataclasses import replace
from functools import partial
from pathlib import Path

from flask import Blueprint, render_template, request, url_for
from werkzeug import Response

from zine.actions import games, players, sections
from zine.actions.outcome import argument
from zine.actions.variants import catalogue, size_words
from zine.desk.context import findings, locked, locked_game, zine
from zine.desk.forms import answer, at_fault, confirm, needed, ticked, typed, unchanged
from zine.gamekit.registry import boardless_kinds
from zine.play.amending import rules_in_words
from zine.play.game import Game
from zine.play.game_options import typed_options
from zine.play.game_variant import later_edits
from zine.play.scores import read_scores
from zine.play.starting import Plan
from zine.play.typed_lines import position_from
from zine.play.waiting import WaitingLists
from zine.source.document import Document
from zine.source.english import unlisted
from zine.source.folder import Folder
from zine.source.mistakes import Findings, Refusal
from zine.source.schema import slug
from zine.source.splice import dump
from zine.source.yaml_tree import fold_key
from zine.variants import VariantFiles

screen = Blueprint("games", __name__)

SCHEMES = {
    "separate": "Each phase has its own deadline",
    "uk": "UK: retreats and builds go with the moves before",
    "us": "US: retreats and builds go with the moves after",
    "three": "Three seasons a year",
}


def at_open_turn(name: str) -> Game:
    """Under the lock, for a form that must not be taken for a later turn than it showed."""
    game = locked_game(name)
    if typed("turn") != game.needs_open_turn().id:
        raise Refusal.of("That turn has been sealed since. Nothing was changed.")
    return game


def reader_choices(folder: Folder) -> list[tuple[str, str]]:
    """Ids and names, with the id shown where two share a name."""
    names = folder.directory.names
    counts = Counter(names.values())
    shown = ((id_, f"{name} ({id_})" if counts[name] > 1 else name) for id_, name in names.items())
    return sorted(shown, key=lambda each: each[1].casefold())


@screen.get("/games")
def show() -> str:
    folder, attempt = zine(), findings().attempt
    standings = [attempt(partial(games.listed_game, folder, name)) for name in folder.game_names()]
    variants, kinds = catalogue(folder.root, findings()), boardless_kinds(findings())
    return render_template(
        "games.html",
        games=list(filter(None, standings)),
        variants=variants,
        kinds=kinds,
        choices=[
            *((each.name, f"{each.billing}: {size_words(each)}") for each in variants),
            *((name, kind.billing) for name, kind in kinds.items()),
        ],
        chosen=typed("variant") or "standard",
        schemes=SCHEMES.items(),
        seasons=folder.settings.seasons,
        lists=attempt(lambda: WaitingLists(folder).lists) or {},
        readers=reader_choices(folder),
        mistakes=findings().mistakes,
    )


def _homes() -> tuple[str, ...]:
    """The form sends these only for a variant with an auction."""
    homes = tuple(filter(None, (typed("home"), typed("other_home"))))
    if len(set(homes)) == 1:
        raise at_fault("other_home", "Choose two different powers, or leave both undecided.")
    return homes


def typed_position() -> Document | None:
    """From the fields of `position_fields.html`."""
    if not any(map(typed, ("phase", "units", "centres", "dislodged"))):
        return None
    # Each is needed, since the opening's would stand in for it unnoticed.
    texts = {key: needed(key) for key in ("phase", "units", "centres")}
    return position_from(texts | {key: typed(key) for key in ("dislodged", "switch")})


def _adopted_scores() -> Document | None:
    """Of a hand-run game that is already in play."""
    if not (typed("next_turn") or typed("totals")):
        return None
    with argument("totals"):
        totals = read_scores(typed("totals"))
    return Document(Path("position"), dump({"turn": needed("next_turn"), "scores": totals}))


@screen.post("/games")
def new() -> Response:
    plan = Plan(
        needed("name"),
        typed("variant"),
        typed("seasons"),
        waiting=typed("waiting"),
        anonymous=ticked("anonymous"),
    )
    if kind := boardless_kinds(Findings()).get(plan.variant):
        is_open = ticked("open")
        seats = unlisted(needed("seats")) if kind.takes_seats and not is_open else ()
        plan = replace(plan, seats=seats, turns=unlisted(typed("turns")), has_open_entry=is_open)
        plan = replace(plan, position=_adopted_scores())
    else:
        plan = replace(plan, seats=_homes(), position=typed_position())
    done = games.start_game(locked(), plan, findings())
    if ticked("listed"):
        done.said += sections.list_new_game(locked(), done.name, findings()).said
    return answer(done, go=url_for("players.show", name=done.name))


@screen.post("/waiting")
def wait() -> Response:
    chosen = needed("list"), needed("reader"), typed("prefers")
    return answer(players.join_waiting_list(zine(), *chosen))


@screen.post("/waiting/remove")
def stop_waiting() -> Response:
    return answer(players.leave_waiting_list(zine(), typed("list"), typed("reader")))


def _field_for(power: str) -> str:
    """Named as a mistake's key is, so that the mistake finds it."""
    return f"played_by.{fold_key(power)}"


@screen.get("/games/<name>/rules")
def rules(name: str) -> str:
    game = Game(zine(), name)
    if not game.diplomacy:
        return render_template("boardless_rules.html", game=game, rules=rules_in_words(game))
    options, played_by = typed_options(game, game.diplomacy)
    return render_template(
        "rules.html",
        game=game,
        rules=rules_in_words(game),
        usual=game.variant_files.load(game.variant, Findings()),
        options=options,
        played_by=played_by,
        field_for=_field_for,
        behind=any(later_edits(game)),
        is_listed=game.variant in VariantFiles.of(game.folder.root).names(),
    )


@screen.post("/games/<name>/rules/options")
def options(name: str) -> Response:
    game = locked_game(name)
    if not game.diplomacy:
        unchanged(game.terms.options)
        choices = {each: typed(slug(each)) for each in game.terms.options}
        return answer(games.choose_options(game, choices, findings()))
    shown, powers = typed_options(game, game.diplomacy)
    unchanged(shown, powers)
    # A ruleset's own settings have no field, and stay as they are.
    chosen = {key: typed(key) for key in shown if key in request.form}
    played_by = {power: typed(_field_for(power)) for power in powers}
    return answer(games.choose_options(game, chosen | played_by, findings()))


@screen.post("/games/<name>/rules/variant")
def apply(name: str) -> Response:
    return answer(games.apply_variant(zine(), name, typed("why"), confirm))
