"""What one issue hands on to the next: games, standing sections, held letters, unused fillers."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from zine.edition.articles import read_article
from zine.edition.issue import BACK_COVER, CONTENTS, Issue, Item, anchors_of, is_picture
from zine.edition.letters import held_over
from zine.edition.prose import Setting
from zine.edition.turns import unprinted, unprinted_notices
from zine.play.game import Game
from zine.source.filenames import portable
from zine.source.folder import Folder
from zine.source.mistakes import Findings
from zine.source.schema import slug
from zine.source.tree import fold_key

EDITORIAL = "editorial.md"


def is_live(game: Game) -> bool:
    """Whether an issue still has anything to print of it."""
    return bool(game.open_turn or unprinted(game) or unprinted_notices(game))


class NextContents:
    """Live games, standing sections, held letters and unused fillers.

    `keys` go in the new issue.yaml, and `files` beside it.
    """

    def __init__(self, folder: Folder, last: str | None) -> None:
        self.files: dict[str, str | bytes] = {}
        self.keys: dict[str, Any] = {}
        games = (Game(folder, name) for name in folder.game_names())
        self._live = [game.name for game in games if is_live(game)]
        contents: list[dict[str, Any]] = []
        if last:
            self._issue = issue = Issue(folder, last)
            inside, back = issue.sound_items(CONTENTS), issue.sound_items(BACK_COVER)
            self._setting = Setting(folder.root, "", Findings(), anchors_of(inside + back)[1])
            contents = list(self._items(inside))
            self.keys[BACK_COVER] = list(self._items(back)) or None
            self.keys["fillers"] = self._fillers(folder.record(last).fillers) or None
        # New games follow the last of the old.
        place = max((n + 1 for n, entry in enumerate(contents) if "game" in entry), default=0)
        contents[place:place] = [{"game": name} for name in self._live]
        if EDITORIAL not in map(str.lower, self.files):
            self.files[EDITORIAL] = "# Editorial\n"
            contents.insert(0, {"article": EDITORIAL})
        self.keys = {CONTENTS: contents, **self.keys}

    def _items(self, items: list[Item]) -> Iterator[dict[str, Any]]:
        for item in items:
            entry = item.entry
            typed = self._issue.document.get(*item.keys).items()
            keys = {fold_key(key).replace("_", " "): value for key, value in typed}
            if entry.is_part:
                yield from self._part(item, keys)
            elif entry.game in self._live:
                self._live.remove(entry.game)
                yield {key: value for key, value in keys.items() if key not in ("turn", "title")}
            elif entry.letters:
                yield keys | {"letters": self._letters(entry.letters)}
            elif entry.page or (entry.standing and not entry.game):
                self._copy_with_pictures(entry.file)
                yield keys

    def _part(self, item: Item, keys: dict[str, Any]) -> Iterator[dict[str, Any]]:
        """A standing subzine returns with its next number. Any other leaves only its games."""
        entry, inner = item.entry, list(self._items(item.inner()))
        if not entry.standing:
            yield from inner
            return
        if entry.number.isdecimal():
            keys["number"] = int(entry.number) + 1
        self._copy([entry.masthead] if entry.masthead else [])
        if not entry.pdf:
            if not any("article" in each for each in inner):
                name = f"{portable(slug(entry.subzine or entry.supplement))}.md"
                self.files[name] = "# Editorial\n"
                inner.insert(0, {"article": name})
            keys[CONTENTS] = inner
        yield keys

    def _letters(self, path: Path) -> str:
        title, held, pictures = held_over(path, self._issue.folder.root)
        self._copy(pictures)
        name = (self._inside(path) or Path(path.name)).with_suffix(".md").as_posix()
        self.files[name] = f"# {title or 'Letters'}\n" + (f"\n{held}" if held else "")
        return name

    def _fillers(self, used: tuple[int, ...]) -> list[Any]:
        file = Findings().attempt(self._issue.parse)
        typed = self._issue.document.get("fillers")
        left = []
        for index, filler in enumerate(file.fillers if file else ()):
            if index + 1 not in used:
                self._copy_with_pictures(filler.file)
                left.append(typed[index] if isinstance(typed, list) else typed)
        return left

    def _copy_with_pictures(self, path: Path | None) -> None:
        if path is None or not self._inside(path):
            return
        self._copy([path])
        if not is_picture(path):
            read = Findings().attempt(lambda: read_article(path, self._setting))
            self._copy(read.files if read else ())

    def _inside(self, path: Path) -> Path | None:
        folder = self._issue.path.resolve()
        return path.relative_to(folder) if path.is_relative_to(folder) else None

    def _copy(self, paths: Iterable[Path]) -> None:
        """A file kept outside the issue's folder is reached by the same name from the next."""
        for path in paths:
            if name := self._inside(path):
                self.files[name.as_posix()] = path.read_bytes()
