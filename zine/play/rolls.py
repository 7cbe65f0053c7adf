"""A hand-run game's record of rolls, which shows an edit and outlasts a deletion.

Rolls are numbered through the game, and the seed and that number alone decide each. Every one is
in its turn's file and in `rolls.yaml`, and later in the seal. Any sound copy counts.
"""

import hashlib
import json
from collections.abc import Iterator
from typing import Any

from zine.play.dice import Dice, drawn
from zine.play.files import Roll, RollsFile
from zine.play.game import Game
from zine.play.turn_edit import TurnEdit
from zine.source.document import Document
from zine.source.filenames import composed, yaml_files
from zine.source.mistakes import Mistake, Refusal
from zine.source.recording import cannot_be_undone
from zine.source.splice import dump
from zine.source.writing import write_file

_HEADER = "# Written by zine: do not edit. Every roll in this game. Some may be secret.\n"


def _stored(roll: Roll) -> dict[str, Any]:
    values = roll.model_dump(mode="json", exclude_defaults=True)
    return {key.replace("_", " "): value for key, value in values.items()}


def completed(roll: Roll, seed: str) -> Roll:
    """With the result that the seed gives it, and the check of all that it then says."""
    if roll.dice:
        result = Dice.parse(roll.dice).thrown(seed, roll.number)
    else:
        result = drawn(seed, roll.number, roll.among, roll.draw or len(roll.among))
    roll = roll.model_copy(update={"result": result, "check": ""})
    said = composed(json.dumps([seed, _stored(roll)], sort_keys=True, ensure_ascii=False))
    # The letter keeps any other program from taking it for a number.
    return roll.model_copy(update={"check": f"r{hashlib.sha256(said.encode()).hexdigest()[:16]}"})


def _is_sound(roll: Roll, seed: str) -> bool:
    try:
        return _stored(completed(roll, seed)) == _stored(roll)
    except (ValueError, ZeroDivisionError):
        return False


def _copies(game: Game) -> Iterator[tuple[Document, int, Roll]]:
    for path in (game.path / "rolls.yaml", *yaml_files(game.path / "turns").values()):
        if (document := Document.load_or_new(path)).get("rolls"):
            for index, roll in enumerate(document.parse(RollsFile).rolls):
                yield document, index, roll


def rolls_of(game: Game) -> list[Roll]:
    """In the order in which they were made. It refuses while any copy has been edited."""
    if not game.kind.is_hand_run:
        return []
    copies = list(_copies(game))
    edited = [each for each in copies if not _is_sound(each[2], game.seed)]
    if edited[1:] and len(edited) == len(copies):
        message = "No roll on file fits this seed. Put back the seed, or the rolls, as they were."
        raise Refusal(game.document.mistake(("seed",), message))
    if edited:
        advice = "Undo that, or delete this copy. A roll made in error can be struck out."
        raise Refusal(
            *(
                document.mistake(("rolls", at), f"Roll {roll.number} was edited by hand. {advice}")
                for document, at, roll in edited
            )
        )
    found = [*(r for turn in game.sealed for r in turn.seal.rolls), *(r for *_, r in copies)]
    # Neither striking out nor revealing can be undone by putting back an older copy.
    found.sort(key=lambda roll: (roll.number, bool(roll.struck) + bool(roll.revealed_with)))
    return list({roll.number: roll for roll in found}.values())


def deleted_rolls(game: Game, turn_id: str) -> Iterator[Mistake]:
    rolls = {roll.number: roll for roll in rolls_of(game)}
    for number, roll in rolls.items():
        if roll.turn != turn_id:
            continue
        if all(each.number != number for each in game.turn_files.read(turn_id).rolls):
            message = f"Roll {number} was deleted from this file, but it stands and is printed."
            yield game.turn_files.document(turn_id).mistake(("rolls",), message)
        if number > 1 and number - 1 not in rolls:
            message = f"Roll {number - 1} is in no file, and readers will see the gap."
            yield Mistake(f"{game.title}: {message} Restore rolls.yaml from a backup.")


def save_roll(game: Game, roll: Roll) -> Roll:
    """A new one, or one that has been struck out or revealed. Call it under the lock."""
    roll = completed(roll, game.seed)
    rolls = ({each.number: each for each in rolls_of(game)} | {roll.number: roll}).values()
    own = [_stored(each) for each in rolls if each.turn == roll.turn]
    edit = TurnEdit(game, roll.turn).set(("rolls",), own)
    record = dump({"format": 1, "rolls": [_stored(each) for each in rolls]})
    cannot_be_undone("Dice stand. A roll made in error can be struck out.")
    write_file(game.path / "rolls.yaml", _HEADER + record)
    edit.save()
    return roll
