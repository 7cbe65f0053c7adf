"""Starts a game's folder."""

import itertools
import secrets
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from zine.gamekit.complete import CompleteRules
from zine.gamekit.house_rules import house_rules
from zine.gamekit.kinds import Allotment, GameKind, Terms, WaitingList
from zine.gamekit.options import chosen_options
from zine.gamekit.registry import board_named, kind_of, variant_named
from zine.play.between_turns import Roster
from zine.play.game import Game
from zine.play.game_variant import copy_variant
from zine.play.scores import by_entrant
from zine.play.seat_names import entrants_seat
from zine.play.waiting import WaitingLists, allot, preferences
from zine.source.document import Document, Section
from zine.source.english import listed
from zine.source.filenames import composed, portable
from zine.source.folder import Folder
from zine.source.mistakes import Findings, Mistake, Refusal, refusing
from zine.source.remedies import Act, Remedy
from zine.source.schema import choose, slug
from zine.source.settings import SCHEMES
from zine.source.splice import dump, with_value
from zine.source.writing import write_file
from zine.source.yaml_tree import fold_key
from zine.variants import VariantFiles

_GAME = """\
{head}\
number:            # The Boardman or Miller number, once you have one.
gm:                # If the GM is not the editor.
press: grey        # none, white, grey or black. Each allows those before it.
{options}
# {players}
players:
"""
_PLAYERS = "After each {seat}, a name or id from subscribers.yaml."
_GUESTS = "Any reader joins by sending an entry. List here only guests, as `Name:`."


@dataclass(frozen=True)
class Plan:
    name: str
    variant: str = "standard"
    seasons: str | None = None
    position: Document | None = None
    seed: str | None = None
    waiting: str | None = None
    anonymous: bool = False
    seats: tuple[str, ...] = ()
    turns: tuple[str, ...] = ()
    # For a hand-run game.
    has_open_entry: bool = False


def _options(kind: GameKind) -> str:
    """Written out, so that the editor sees what there is to choose."""
    lines = []
    for each in kind.options:
        choices = "" if isinstance(each.choices, range) else f": {listed(each.choices, 'or')}"
        lines.append(f"  {each.name}: {each.default}".ljust(27) + f" # {each.about}{choices}.\n")
    return "\noptions:\n" + "".join(lines) if lines else ""


def names_for(typed: str) -> tuple[str, str]:
    """A game's title, and its folder's name."""
    name = " ".join(composed(typed).split())
    if not slug(name) or len(name) > 60 or "/" in name or "\\" in name:
        raise Refusal.of(f"'{name}' cannot name a game. Use up to 60 letters, digits and spaces.")
    folder_name = name if name.replace("-", "").replace("_", "").isalnum() else slug(name)
    return name.capitalize() if name.islower() else name, portable(folder_name)


def new_game(folder: Folder, plan: Plan, findings: Findings) -> tuple[Path, list[str]]:
    """Returns the game's file, and the record of any allotment."""
    name, folder_name = names_for(plan.name)
    path = folder.game_folder(folder_name) / "game.yaml"
    folder.needs_free_game_name(folder_name)
    variant_files = VariantFiles.of(folder.root)
    with refusing():
        variant = variant_named(variant_files, plan.variant)
        scheme = choose(plan.seasons or folder.settings.seasons, SCHEMES, "a season scheme")
    diplomacy = board_named(variant_files, variant, findings)
    kind = kind_of(diplomacy or variant)
    is_open = kind.has_open_entry or plan.has_open_entry
    if is_open and not (kind.has_open_entry or kind.is_hand_run):
        raise Refusal.of(f"Only a hand-run game can be opened to all, and not {variant}.")
    if is_open and (plan.anonymous or plan.waiting):
        raise Refusal.of("Anyone may enter this game, by name. It has no waiting list or Gunboat.")
    if (plan.turns and not kind.is_hand_run) or (plan.seats and not (kind.takes_seats or is_open)):
        raise Refusal.of(f"Seats and turns are named in a hand-run game, not in {variant}.")
    if len(set(map(fold_key, plan.seats))) < len(plan.seats):
        raise Refusal.of("Two seats have the same name. Give each its own.")
    seed = " ".join((plan.seed or "").split()) or str(secrets.randbelow(10**18))
    house = house_rules(folder.settings_file)
    options = chosen_options(kind.options)
    terms = Terms(house, seed, plan.seats, plan.turns, diplomacy, scheme, options, is_open)
    is_free = plan.position or is_open
    with refusing():
        waiting = partial(_wishes, folder, plan.waiting, findings) if plan.waiting else None
        players, record = _allotment(kind, terms, waiting)
        rules = CompleteRules(kind, replace(terms, seats=tuple(players)))
    head: dict[str, Any] = {
        "format": 1,
        "name": name,
        "variant": variant,
        "seasons": scheme if diplomacy else None,
        "anonymous": plan.anonymous or None,
        "open": (is_open and not kind.has_open_entry) or None,
        "seed": seed,
        "turns": plan.turns,
        # Copied, so that a later change of fee never touches this game.
        "fee": None if is_free else folder.settings.game_fee or None,
        "deposit": None if is_free else folder.settings.game_deposit or None,
    }
    about = "game:              # What it is, such as Railway Rivals.\n" if kind.is_hand_run else ""
    players_note = _GUESTS if is_open else _PLAYERS.format(seat="power" if diplomacy else "seat")
    text = _GAME.format(head=dump(head) + about, options=_options(kind), players=players_note)
    text += "".join(f"  {dump({seat: '-'}).rpartition(':')[0]}:\n" for seat in rules.seats)
    document = Document(path, text)

    if plan.waiting:
        for seat, reader in players.items():
            document = with_value(document, ("players", seat), reader)
        document = with_value(document, ("allotment",), record)
    if plan.position:
        findings.warn(*rules.slips_in(given := Section(plan.position, ())))
        start = rules.position(rules.start(given))
        if is_open and kind.is_hand_run:
            with refusing():
                start = by_entrant(start, partial(_adopted_entrant, folder, rules.seats, findings))
            for seat in start.get("scores", ()):
                document = with_value(document, ("players", seat), "")
        document = with_value(document, ("start",), start)
    if diplomacy:
        copy_variant(variant_files, variant, path.parent)
    write_file(path, document.text)
    if plan.waiting:
        WaitingLists(folder).remove(plan.waiting, *players.values())
    return path, record


def _adopted_entrant(folder: Folder, seats: Sequence[str], findings: Findings, name: str) -> str:
    try:
        reader = folder.directory.find(name)
    except ValueError as fault:
        findings.warn(Mistake(f"{name} is entered as a guest. {fault}"))
        reader = name
    return entrants_seat(folder.directory, reader, Roster(), seats)


def name_players(game: Game, players: Mapping[str, str]) -> None:
    """Those who start. Once a turn is sealed, a change of player is a notice instead."""
    document = game.document
    for seat, who in players.items():
        was = game.readers.id_of(game.file.players.get(seat, ""))
        if was and was != who and game.has_begun:
            raise Refusal.of(
                f"{game.does(seat, 'has')} begun to play.", remedies=[Remedy(Act.REPLACE_PLAYER)]
            )
        if who and list(players.values()).count(who) > 1:
            raise Refusal.of(
                f"{game.readers.name_of(who)} is named twice. Give each player one seat."
            )
        if who != was:
            document = with_value(document, ("players", seat), who)
    _save(game, document)


def add_guest(game: Game, name: str) -> None:
    if not game.has_open_entry:
        raise Refusal.of(f"Only an open game has guests, and {game.title} is not one.")
    with suppress(ValueError):
        raise Refusal.of(f"{game.seat_names.author(name)} can enter already. Just file the entry.")
    _save(game, with_value(game.document, ("players", name), ""))


def _save(game: Game, document: Document) -> None:
    game.parsed_as_file(document, game.folder.reader_finder())
    write_file(document.path, document.text)


def _wishes(
    folder: Folder, name: str, findings: Findings, count: int, seats: Sequence[str]
) -> dict[str, list[str]]:
    applicants = WaitingLists(folder).named(name)[:count]
    if len(applicants) < count:
        raise Refusal.of(
            f"The game needs {count} players, and the list has {len(applicants)}. Add more first."
        )
    wishes = {each.reader: preferences(each.prefers, seats) for each in applicants}
    for one, other in itertools.combinations((folder.people[reader] for reader in wishes), 2):
        same_home = one.address and (one.address, one.city) == (other.address, other.city)
        if same_home or one.name.split()[-1] == other.name.split()[-1]:
            shared = "an address" if same_home else "a surname"
            findings.warn(Mistake(f"{one.name} and {other.name} share {shared}."))
    return wishes


def _allotment(kind: GameKind, terms: Terms, waiting: WaitingList | None) -> Allotment:
    if kind.allot and not terms.seats:
        return kind.allot(terms, waiting)
    seats = kind.ruleset(terms).seats
    if waiting is None:
        return Allotment(dict.fromkeys(seats, ""), [])
    return allot(waiting(len(seats), seats), seats, terms.seed)
