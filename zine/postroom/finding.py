"""Finding letters among all those on file, of which only one page is read."""

from typing import NamedTuple

from zine.play.letters import LetterSummary
from zine.postroom.inbox import LetterState, shown
from zine.postroom.post_room import PostRoom
from zine.source.filenames import composed
from zine.source.mistakes import Findings

LETTERS_TO_A_PAGE = 100


class LetterPage(NamedTuple):
    letters: list[LetterState]
    # Counting from 1.
    number: int
    pages: int
    found: int


def letter_page(room: PostRoom, wanted: str, number: int) -> LetterPage:
    """The latest first, of those with all the words wanted. A damaged one is left out."""
    words = composed(wanted).casefold().split()
    typed = {each.id: each for each in room.typed_letters(Findings())}
    summaries = {id_: LetterSummary.of(letter) for id_, letter in typed.items()}
    for id_ in map(str, reversed(room.post.numbers())):
        if summary := room.post.summary(id_):
            summaries[id_] = summary
    ids = [*summaries]
    if words:
        search = _Search(room, words)
        ids = [id_ for id_ in ids if search.finds(id_, summaries[id_])]
    pages = max(1, -(-len(ids) // LETTERS_TO_A_PAGE))
    number = min(max(1, number), pages)
    start, letters = (number - 1) * LETTERS_TO_A_PAGE, []
    for id_ in ids[start : start + LETTERS_TO_A_PAGE]:
        with Findings().collect():
            letter = typed.get(id_) or room.post.letter(id_)
            letters.append(shown(room, letter))
    return LetterPage(letters, number, pages, len(ids))


class _Search:
    def __init__(self, room: PostRoom, words: list[str]) -> None:
        self._folder, self._words = room.folder, words
        self._titles: dict[str, str] = {}

    def _title(self, game: str) -> str:
        if game not in self._titles:
            self._titles[game] = self._folder.game_title(self._folder.game_on_disk(game))
        return self._titles[game]

    def finds(self, id_: str, summary: LetterSummary) -> bool:
        writer = self._folder.directory.names.get(summary.sender, summary.sender)
        seats = (f"{self._title(game)} {seat}" for game, seat, _ in summary.routes)
        text = composed(" ".join((writer, summary.address, summary.heading, *seats))).casefold()
        return all(word in text or word.lstrip("0") == id_ for word in self._words)
