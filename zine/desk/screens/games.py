"""The list of games, starting one, and the waiting lists."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from flask import Blueprint, render_template, url_for
from werkzeug import Response

from zine.actions.contents import Contents
from zine.actions.variants import catalogue, size_words
from zine.desk.context import findings, locked, zine
from zine.desk.forms import at_fault, done, field, needed, ticked, typed
from zine.desk.previews import issue_in_hand
from zine.edition.issue import CONTENTS
from zine.play.game import Game
from zine.play.starting import Plan, new_game
from zine.play.waiting import WaitingLists
from zine.rulesets.catalogue import BOARDLESS, MANUAL
from zine.source.document import Document
from zine.source.english import listed, unlisted
from zine.source.folder import Folder
from zine.source.mistakes import Refusal
from zine.source.splice import dump

screen = Blueprint("games", __name__)

SCHEMES = {
    "separate": "Each phase has its own deadline",
    "uk": "UK: retreats and builds go with the moves before",
    "us": "US: retreats and builds go with the moves after",
    "three": "Three seasons a year",
}


@contextmanager
def changing(name: str) -> Iterator[Game]:
    with locked() as folder:
        yield Game(folder, name)


def seat_in(game: Game) -> str:
    with field("seat"):
        return game.seat(needed("seat"))


def reader_choices(folder: Folder) -> list[tuple[str, str]]:
    """Ids and names, with the id shown where two share a name."""
    names = folder.directory.names
    counts = Counter(names.values())
    shown = ((id_, name + f" ({id_})" * (counts[name] > 1)) for id_, name in names.items())
    return sorted(shown, key=lambda each: each[1].casefold())


def _standing(folder: Folder, name: str) -> tuple[Game, str]:
    game = Game(folder, name)
    game.parse_file(reader=None)
    return game, game.open_turn.title if game.open_turn else game.now.result


@screen.get("/games")
def show() -> str:
    folder, attempt = zine(), findings().attempt
    games = [attempt(partial(_standing, folder, name)) for name in folder.game_names()]
    variants = catalogue(folder.root, findings())
    return render_template(
        "games.html",
        games=list(filter(None, games)),
        variants=variants,
        choices=[
            *((each.name, f"{each.billing}: {size_words(each)}") for each in variants),
            *BOARDLESS.items(),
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


def _by_power(key: str) -> dict[str, list[str]]:
    """Lines like `England: F Nth, A Yor`."""
    lists: dict[str, list[str]] = {}
    for line in filter(str.strip, typed(key).splitlines()):
        power, colon, items = line.partition(":")
        if not colon:
            raise at_fault(key, f"'{line}' names no power. Start each line like `England: `.")
        lists.setdefault(power.strip(), []).extend(unlisted(items))
    return lists


def _adopted() -> Document | None:
    """The position of a game that is already in play."""
    if not any(map(typed, ("phase", "units", "centres"))):
        return None
    # Each is needed, since the opening's would stand in for it unnoticed.
    position = {"phase": needed("phase")}
    lists = {key: _by_power(key) for key in ("units", "centres") if needed(key)}
    return Document(Path("position"), dump(position | lists))


@screen.post("/games")
def new() -> Response:
    by_hand = typed("variant") == MANUAL
    plan = Plan(
        needed("name"),
        typed("variant"),
        typed("seasons"),
        position=None if by_hand else _adopted(),
        waiting=typed("waiting"),
        anonymous=ticked("anonymous"),
        seats=unlisted(needed("seats")) if by_hand else _homes(),
        turns=unlisted(typed("turns")) if by_hand else (),
    )
    with locked() as folder:
        with field("name"):
            path, said = new_game(folder, plan, findings())
        name, issue = path.parent.name, issue_in_hand(folder)
        game = Game(folder, name)
        said.append(f"Started {game.title}.")
        if game.diplomacy and game.diplomacy.credits:
            said.append(f"The home countries are {listed(game.rules.seats)}.")
        if issue and not folder.is_published(issue) and ticked("listed"):
            try:
                Contents(folder, issue).add((CONTENTS,), {"game": name})
                said.append(f"It is in the contents of issue {issue}.")
            except Refusal as refusal:
                findings().warn(*refusal.mistakes)
    return done(*said, go=url_for("players.show", name=name))


@screen.post("/waiting")
def wait() -> Response:
    with locked() as folder, field("reader"):
        count = WaitingLists(folder).add(needed("list"), needed("reader"), typed("prefers"))
    return done(f"That makes {count} on the list.")


@screen.post("/waiting/remove")
def stop_waiting() -> Response:
    with locked() as folder:
        WaitingLists(folder).remove(typed("list"), typed("reader"))
    return done("Taken off the list.")
