"""Makes each turn cite the letters that have passages for it. Call these under the lock."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import chain
from typing import Any

from zine.gamekit.protocol import GM
from zine.letters.passages import Kind, Passage
from zine.play.files import REFUSED
from zine.play.game import Game
from zine.play.letter_contents import MATTERS, Contents
from zine.play.letters import Letter
from zine.play.turn_file import TurnEdit
from zine.postroom.post_room import PostRoom
from zine.postroom.screening import lateness, reasons_to_hold
from zine.source.mistakes import Findings

# A game, a seat and a turn.
Route = tuple[str, str, str]


@dataclass(frozen=True)
class Screening:
    """For a letter that is being filed. What the editor sends to a turn by hand is not held."""

    findings: Findings
    # What the editor said of it, for the seat that it is filed under.
    standby: bool = False
    amends: bool | None = None


def route_of(passage: Passage) -> Route:
    return passage.game, passage.seat, passage.turn


def citations(
    room: PostRoom, letter: Letter, routes: Iterable[Route], screening: Screening | None = None
) -> list[TurnEdit]:
    """The turns' files, not yet saved, for those routes that do not cite it already."""
    edits: dict[tuple[str, str], TurnEdit] = {}
    for name, seat, turn in dict.fromkeys(routes):
        game = room.game(name)
        edit = edits.get((name, turn)) or TurnEdit(game, turn)
        own = [each for each in letter.passages if route_of(each) == (name, seat, turn)]
        only_press = not any(each.matter in (Kind.ORDERS, Kind.VOTE) for each in own)
        if seat == GM or (letter.envelope.as_press and only_press):
            if any((each.letter, each.author) == (letter.id, seat) for each in edit.file.press):
                continue
            edit.citing().add(("press",), {"letter": letter.id, "from": seat})
        elif all(each.letter != letter.id for each in edit.file.orders.get(seat, ())):
            entry = _entry(game, seat, turn, Contents(letter, own), screening)
            edit.citing().spell_out_sets(seat).add(("orders", seat), entry)
        else:
            continue
        edits[name, turn] = edit
    return list(edits.values())


def routes_in(passages: Iterable[Passage]) -> list[Route]:
    return [route_of(each) for each in passages if each.matter in MATTERS and each.game]


def _entry(
    game: Game, seat: str, turn: str, contents: Contents, screening: Screening | None
) -> dict[str, Any]:
    letter, chair = contents.letter, game.now.roster[seat]
    envelope = letter.envelope
    given = screening if envelope.filed_under.get(game.name) == seat else None
    is_called = bool(envelope.sender) and envelope.sender == game.reader_id(chair.standby)
    standby = is_called or bool(given and given.standby)
    entry = {
        "letter": letter.id,
        "from": envelope.sender or envelope.address,
        "received": envelope.received,
        "dated": envelope.dated or None,
        "standby": standby or None,
        "amends": given.amends if given else None,
    }
    if screening and turn == game.needs_open_turn().id:
        late = lateness(game, envelope, screening.findings)
        entry["held"] = " ".join(
            filter(None, (*reasons_to_hold(game, seat, standby, contents), late))
        )
        entry["ruling"] = REFUSED if late and game.house["late orders"] == "refuse" else None
    return entry


def uncite(room: PostRoom, letter: Letter) -> None:
    """From the turns that are not yet sealed, so that it can be screened afresh."""
    given = [(name, room.game(name).open_turn) for name in letter.envelope.filed_under]
    turns = {(name, turn) for name, _, turn in routes_in(letter.passages)}
    for name, turn in turns | {(name, turn.id) for name, turn in given if turn}:
        edit = TurnEdit(room.game(name), turn)
        lists = [(("orders", seat), sets) for seat, sets in edit.file.orders.items()]
        for keys, entries in chain(lists, [(("press",), edit.file.press)]):
            for at in reversed([at for at, each in enumerate(entries) if each.letter == letter.id]):
                (edit.spell_out_sets(keys[1]) if keys[1:] else edit).remove(keys, at)
        edit.save()


def kept(room: PostRoom, letter: Letter) -> Letter:
    """A decision is stored beside its letter, so a typed one is first moved under `post/`."""
    if not letter.is_typed:
        return letter
    ((name, seat),) = letter.envelope.filed_under.items()
    turn, number = letter.id.removeprefix(f"{name.replace(' ', '-')}-").split("-")[0], letter.id
    at = int(number.rpartition("-")[2]) - 1
    stored = replace(letter, id=room.next_id())
    edit = TurnEdit(room.game(name), turn).citing()
    keys = ("press", at) if letter.envelope.as_press else ("orders", seat, at)
    if not letter.envelope.as_press:
        edit.spell_out_sets(seat)
    typed = {key: value for key, value in edit.document.get(*keys).items() if key.lower() != "text"}
    edit.set(keys, {"letter": stored.id, **typed})
    # The letter goes first here, since the turn's file is about to lose the only copy.
    room.post.begin(stored, {})
    room.post.finish(stored)
    edit.save()
    room.changed()
    return stored
