"""The games that are over and all in print. Daily work needs only a summary of each."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from zine.gamekit.house_rules import house_rules
from zine.play.counting_sets import is_waiting
from zine.play.cutter_seats import game_names
from zine.play.files import REFUSED, TurnFile
from zine.play.game import PENDING, Game
from zine.play.unprinted import is_live
from zine.source.cache import digest
from zine.source.file_cache import Sources, read_once
from zine.source.folder import Folder
from zine.source.mistakes import Findings
from zine.source.scan import files_under


@dataclass(frozen=True)
class FinishedGame:
    title: str
    # What was played, and how it ended.
    kind: str
    result: str
    # Those by which a letter may speak of it.
    names: list[str]
    # As its file has them. Each must stay on the list of readers.
    readers: list[str]
    # If it has a fee or a deposit: each seat's first player.
    payers: dict[str, str]
    turns: list[str]
    last_turn: str
    # The letters that its last turn cites, and any turn after that.
    cited: list[int]
    # By seat, those that the last turn took without question.
    taken: dict[str, list[str]]

    def has_settled(self, seat: str, turn: str, letter: str) -> bool:
        """Whether it leaves the letter's passages as they are."""
        if turn == self.last_turn:
            return letter in self.taken.get(seat, ())
        return turn in self.turns


def finished_games(folder: Folder) -> dict[str, FinishedGame]:
    """One with a mistake is not among them, so that it is read and the mistake is reported."""
    return folder.while_unchanged(_finished_games)


def unfinished_names(folder: Folder) -> list[str]:
    finished = finished_games(folder)
    return [name for name in folder.game_names() if name not in finished]


def _finished_games(folder: Folder) -> dict[str, FinishedGame]:
    contexts = Findings().attempt(lambda: _contexts(folder))
    directory = Findings().attempt(lambda: folder.directory)
    if not (contexts and directory):
        return {}

    def sources(name: str) -> Sources:
        place = str(folder.game_folder(name))
        names = [at + each for at, files in files_under(place).items() for each in files]
        return Sources(place, names, contexts[name])

    def read(name: str) -> Any:
        return Findings().attempt(lambda: _summary(Game(folder, name)))

    kept = read_once(folder.root, "games", contexts, sources, read)
    games = {name: FinishedGame(**fields) for name, fields in kept.items() if fields}
    return {name: game for name, game in games.items() if all(map(directory.knows, game.readers))}


def _contexts(folder: Folder) -> dict[str, str]:
    """For each game that has been printed, what outside its folder bears on it."""
    printed = defaultdict[str, list[object]](list)
    for record in folder.records.values():
        for part in (record.turns, record.notices, record.rules):
            for game, told in part.items():
                printed[game].append((part is record.turns, told))
    house = repr(house_rules(folder.settings_file))
    return {e: digest(house, repr(printed[e])) for e in folder.game_names() if e in printed}


def _summary(game: Game) -> dict[str, Any]:
    """Empty if it is not finished."""
    if any(game.path.glob(f"seals/*{PENDING}")) or is_live(game):
        return {}
    readers: list[str] = []

    def noted(reader: str) -> str:
        readers.append(reader)
        return reader

    game.parse_file(noted)
    # With no seats looked up, since an open game's depend on the list of readers.
    files = {turn: game.turn_files.document(turn).parse(TurnFile) for turn in latest_turns(game)}
    last, roster = files.get(game.now.after, TurnFile()), game.opening.roster
    has_fees = bool(game.file.fee or game.file.deposit)
    summary = FinishedGame(
        title=game.title,
        kind=game.file.game or game.rules.title,
        result=game.now.result,
        names=list(game_names(game)),
        readers=readers,
        payers={seat: e.player for seat, e in roster.items() if has_fees and e.player},
        turns=[turn.id for turn in game.sealed],
        last_turn=game.now.after,
        cited=[number for file in files.values() for number in letters_cited(file)],
        taken=letters_taken(last),
    )
    return vars(summary)


def letters_taken(file: TurnFile) -> dict[str, list[str]]:
    """By seat, those that the turn took without question."""
    entries = [(seat, each) for seat, sets in file.orders.items() for each in sets]
    doubted = {e.letter for _, e in entries if is_waiting(e) or e.ruling == REFUSED}
    taken = defaultdict[str, list[str]](list)
    for seat, each in (*entries, *((item.author, item) for item in file.press)):
        if each.letter and not each.sent_for and each.letter not in doubted:
            taken[seat].append(each.letter)
    return dict(taken)


def latest_turns(game: Game) -> list[str]:
    """Of those that have a file: the last that is sealed, and any after it."""
    older = {each.id for each in game.sealed[:-1]}
    return sorted({path.stem for path in game.path.glob("turns/*.yaml")} - older)


def letters_cited(file: TurnFile) -> Iterator[int]:
    return (int(each.letter) for each in file.entries.values() if each.letter)
