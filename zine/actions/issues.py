"""The issue in hand, and starting the next with what the last one passes on to it."""

import re
from collections.abc import Iterable, Iterator
from datetime import date
from pathlib import Path
from typing import Any

from dateutil.relativedelta import relativedelta

from zine.actions.outcome import Done
from zine.edition.articles import read_article
from zine.edition.issue import BACK_COVER, CONTENTS, Issue, Item, anchors_of, is_picture
from zine.edition.letter_column import held_over
from zine.edition.prose import TextContext
from zine.play.finished import unfinished_names
from zine.play.game import Game
from zine.play.unprinted import is_live
from zine.source.filenames import portable
from zine.source.folder import Folder, issue_numbers
from zine.source.losses import refuse_lost_games, refuse_lost_issues
from zine.source.mistakes import Findings, Mistake, Refusal
from zine.source.remedies import Act, Remedy
from zine.source.schema import slug
from zine.source.splice import dump
from zine.source.writing import move, remove, write_file
from zine.source.yaml_tree import fold_key

_COUNTS = "one two three four five six seven eight nine ten eleven twelve"
_NAMED = {
    "weekly": "1 week",
    "fortnightly": "2 weeks",
    "monthly": "1 month",
    "quarterly": "3 months",
}


def interval(frequency: str) -> relativedelta | None:
    """From words like `Every five weeks`, `6-weekly` or `monthly`. `Bimonthly` has two meanings."""
    text = frequency.lower().replace("every other", "2").replace("fortnight", "fortnightly")
    for number, word in enumerate(_COUNTS.split(), 1):
        text = re.sub(rf"\b{word}\b", str(number), text)
    named = next(
        (_NAMED[word] for word in re.findall(r"(?<![\w-])[a-z]+?ly", text) if word in _NAMED), ""
    )
    found = re.search(r"\b(\d\d?|every)[ -](day|week|month)", f"{text} {named}")
    if not found or re.search(r"\b(twice|bi|semi|times)\b", text):
        return None
    count = int(found[1]) if found[1].isdigit() else 1
    days = {"day": 1, "week": 7}.get(found[2], 0)
    return relativedelta(days=count * days, months=0 if days else count)


EDITORIAL = "editorial.md"


class NextContents:
    """Live games, standing sections, held letters and unused fillers.

    `keys` go in the new issue.yaml, and `files` beside it.
    """

    def __init__(self, folder: Folder, last: str | None) -> None:
        self.files: dict[str, str | bytes] = {}
        self.keys: dict[str, Any] = {}
        games = (Game.of(folder, name) for name in unfinished_names(folder))
        self._live = [game.name for game in games if is_live(game)]
        contents: list[dict[str, Any]] = []
        if last:
            self._issue = issue = Issue(folder, last)
            inside, back = issue.sound_items(CONTENTS), issue.sound_items(BACK_COVER)
            self._setting = TextContext(folder.root, "", Findings(), anchors_of(inside + back)[1])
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


USUAL_WEEKS = 5

_COUNTS_AS = "counts as: 1       # Make it 2 to charge for two issues.\n"


def issue_in_preparation(folder: Folder) -> str:
    """The next to be published, or ""."""
    return next((name for name in folder.issue_names() if not folder.is_published(name)), "")


def issue_in_hand(folder: Folder) -> str:
    """The next to be published, or else the last that was."""
    return issue_in_preparation(folder) or "".join(folder.issue_names()[-1:])


def start_issue(folder: Folder, double: bool, findings: Findings) -> Done:
    with folder.locked():
        name = _write_next_issue(folder, double, findings)
    return Done(f"Started issue {name}, in issues/{name}. Check its dates and contents.")


def _write_next_issue(folder: Folder, double: bool, findings: Findings) -> str:
    refuse_lost_issues(folder)
    refuse_lost_games(folder)
    names, today = folder.issue_names(), date.today()
    if names and not folder.is_published(names[-1]):
        raise Refusal.of(f"Issue {names[-1]} is not published yet.", remedies=[Remedy(Act.PUBLISH)])
    step = interval(folder.settings.frequency)
    if step is None:
        message = (
            f"The dates assume {USUAL_WEEKS} weeks. Write a `frequency` like 'Every six weeks'."
        )
        findings.warn(folder.settings_file.mistake(("frequency",), message))
    step = step or relativedelta(weeks=USUAL_WEEKS)

    number, day, deadline = 1, today, today + step
    if names:
        last = folder.record(names[-1])
        # A zine that was already running may have typed its own number into issues/1.
        number = 1 + max(map(int, re.findall(r"\d+", names[-1]) + issue_numbers(last.number)))
        day = last.date + step
        deadline = (last.deadline or day) + step
        if last.deadline and day < last.deadline:
            findings.warn(Mistake("The new issue is dated before its orders are due. Change that."))
    if deadline < today:
        findings.warn(Mistake("The new issue's dates are already past. Change them."))
    numbers = [str(number), str(number + 1)] if double else [str(number)]
    contents = NextContents(folder, names[-1] if names else None)
    path = folder.issue_folder("-".join(numbers))
    issue = {
        "format": 1,
        "number": " & ".join(numbers) if double else number,
        "date": day,
        "deadline": deadline,
    }
    # Made beside its place and then renamed, so that a failure leaves no half of an issue.
    draft = path.with_name(".new")
    remove(draft)
    for name, content in contents.files.items():
        write_file(draft / name, content)
    counts_as = _COUNTS_AS if double else ""
    write_file(draft / "issue.yaml", dump(issue) + counts_as + dump(contents.keys))
    move(draft, path)
    return path.name
