"""The letters kept under `post/`, each in a numbered folder, with the decisions made on it."""

import os
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass
from functools import cached_property, partial, reduce
from pathlib import Path
from typing import Annotated, Any, NamedTuple
from weakref import WeakKeyDictionary

from pydantic import Field

from zine.letters.filed import Filed
from zine.letters.origin import SentBy
from zine.letters.passages import Kind, Passage, overlaid, routes_in
from zine.play.files import Colour
from zine.source.cache import digest
from zine.source.document import Document
from zine.source.file_cache import Sources, read_once
from zine.source.filenames import in_any_case, listing, names_in, yaml_file
from zine.source.folder import Folder
from zine.source.mistakes import Findings, Refusal
from zine.source.remedies import Act, Remedy
from zine.source.scan import Stamp, read_of_a_letter
from zine.source.schema import Line, Model, StoredFile, When, looked_up, one_of, parsed_by
from zine.source.splice import Inline, dump
from zine.source.text import read_bytes, tidy_text
from zine.source.writing import move, write_file

TEXT = "letter.txt"
ENVELOPE = "letter.yaml"
DECISIONS = "decisions.yaml"
ATTACHMENTS = "attachments"

_HEADER = "# Written by zine. A span counts the characters of letter.txt, so never edit that.\n"
_LIMIT_MB = 8
_OPEN: WeakKeyDictionary[Folder, "Post"] = WeakKeyDictionary()


def _span(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"(\d{1,9})-(\d{1,9})", text)
    if not found or int(found[1]) >= int(found[2]):
        raise ValueError(f"'{text}' is not a span. Restore this file from a backup.")
    return int(found[1]), int(found[2])


_Kind = Annotated[Kind, one_of("a kind of passage", *Kind)]
# As it is called now.
_Game = Annotated[Line, looked_up("game")]


class _StoredPassage(Model):
    span: Annotated[tuple[int, int], parsed_by(_span)]
    kind: _Kind
    game: _Game = ""
    seat: Line = ""
    turn: Line = ""
    colour: Colour = ""
    when: Line = ""
    continues: bool = False
    maybe: _Kind | None = None
    why: Line = ""
    means: Line = ""
    done: Line = ""
    decided: bool = False

    def passage(self) -> Passage:
        return Passage(*self.span, **self.model_dump(exclude={"span"}))


class Envelope(StoredFile):
    """What is known of a letter besides its text."""

    sender: Line = Field("", alias="from")
    address: Line = ""
    name: Line = ""
    # Another reader, to whom it was sent in place of the editor.
    addressee: Line = ""
    received: When | None = None
    # Whether `received` is the letter's own date, and not just when it was filed.
    dated: bool = False
    # Its own date, where `received` is the server's.
    written: When | None = None
    subject: Line = ""
    message_id: Line = ""
    sent_by: SentBy = SentBy.PERSON
    may_be_forged: bool = False
    answers_receipt: bool = False
    # Of our own message, if it replies to one.
    answers_tag: Line = ""
    # By game, the seat that the editor filed it under; and if it was filed as press, its colour.
    filed_under: dict[_Game, Line] = {}
    as_press: Colour = ""

    def for_the_cutter(self, when: str) -> Filed:
        return Filed(self.subject, self.addressee, self.as_press or None, when)


class _EnvelopeFile(Envelope):
    digest: Line
    passages: list[_StoredPassage]


class _StoredDecision(Model):
    did: Line
    later_letter: Line = ""
    on_set: bool = False
    passages: list[_StoredPassage]


class _DecisionsFile(StoredFile):
    decisions: list[_StoredDecision] = []


@dataclass(frozen=True)
class Decision:
    """Its passages take the place of whatever they cover."""

    did: str
    passages: Sequence[Passage]
    # It is not the editor's: this letter has put the passages in question.
    later_letter: str = ""
    # It accepted or refused the set that they belong to, in the turn's file.
    on_set: bool = False


@dataclass(frozen=True, eq=False)
class Letter:
    id: str
    text: str
    envelope: Envelope
    cut: Sequence[Passage]
    decisions: Sequence[Decision] = ()

    @cached_property
    def passages(self) -> list[Passage]:
        decided = (passage for each in self.decisions for passage in each.passages)
        return reduce(overlaid, decided, list(self.cut))

    @property
    def is_typed(self) -> bool:
        """It is text in a turn's file, and has no folder."""
        return not self.id.isdecimal()


class LetterSummary(NamedTuple):
    """Enough to tell whether a letter need be read. Games have their names of when it was filed."""

    sender: str
    address: str
    message_id: str
    # Its writer's name as given, its subject and its date, for a search.
    heading: str
    # Whether any passage waits, or may be something else.
    has_doubt: bool
    # The game, seat and turn of each.
    routes: Sequence[Sequence[str]]

    @classmethod
    def of(cls, letter: Letter) -> "LetterSummary":
        has_doubt = any(each.waits or each.maybe for each in letter.passages)
        routes = {p.route for p in letter.passages if p.game and p.turn}
        routes.update(routes_in(letter.passages))
        envelope = letter.envelope
        received = envelope.received.in_words() if envelope.received else ""
        heading = f"{envelope.name} {envelope.subject} {received}"
        return cls(
            envelope.sender,
            envelope.address,
            envelope.message_id,
            heading,
            has_doubt,
            sorted(routes),
        )


def _decisions_in(folder: Path, game: Callable[[str], str] | None) -> list[Decision]:
    # Most letters have none. A misnamed file, or a conflicting copy, must still be refused.
    stem = DECISIONS.removesuffix(".yaml")
    if not any(stem in name.casefold() for name in names_in(folder)):
        return []
    stored = Document.load_or_new(folder / DECISIONS).parse(_DecisionsFile, game=game)
    return [
        Decision(e.did, [p.passage() for p in e.passages], e.later_letter, e.on_set)
        for e in stored.decisions
    ]


class Post:
    """Change it under the folder's lock."""

    def __init__(self, folder: Folder) -> None:
        self.path = in_any_case(folder.root / "post")
        self._root, self._scan, self._game_on_disk = folder.root, folder.scan, folder.game_on_disk
        self._letters: dict[str, Letter] = {}

    @staticmethod
    def of(folder: Folder) -> "Post":
        if folder not in _OPEN:
            _OPEN[folder] = Post(folder)
        return _OPEN[folder]

    def folder_of(self, id_: str) -> Path:
        return self.path / id_.zfill(4)

    def _unfinished(self, id_: str) -> Path:
        return self.path / f".{id_.zfill(4)}.filing"

    def _numbers(self, pattern: str) -> list[int]:
        names = map(
            re.compile(pattern).fullmatch, names_in(self.path) if self.path.is_dir() else ()
        )
        return sorted(int(found[1]) for found in names if found)

    def numbers(self) -> list[int]:
        return self._numbers(r"([0-9]{4,9})")

    def last_number(self) -> int:
        """Counting any filing that was cut short."""
        return max(self._numbers(r"\.?([0-9]{4,9})(?:\.filing)?"), default=0)

    def is_unfinished(self, id_: str) -> bool:
        return id_ not in self._letters and self._unfinished(id_).exists()

    def letter(self, id_: str) -> Letter:
        if id_ not in self._letters:
            self._letters[id_] = self._load(id_, self._game_on_disk)
        return self._letters[id_]

    @cached_property
    def _summaries(self) -> dict[str, Any]:
        top = f"{self.path}{os.sep}"

        def sources(id_: str) -> Sources:
            return Sources(place := top + id_.zfill(4), read_of_a_letter(listing(place)[0]))

        def stamp(id_: str) -> Stamp:
            return self._scan.letter_stamp(top + id_.zfill(4))

        def read(id_: str) -> LetterSummary | None:
            return Findings().attempt(lambda: LetterSummary.of(self._load(id_, None)))

        return read_once(self._root, "letters", map(str, self.numbers()), sources, read, stamp)

    def summary(self, id_: str) -> LetterSummary | None:
        """None if it is damaged or lost."""
        if id_ not in self._letters and (kept := self._summaries.get(id_)):
            return LetterSummary(*kept)
        return Findings().attempt(lambda: LetterSummary.of(self.letter(id_)))

    def readable(self, wanted: Callable[[LetterSummary], object]) -> list[Letter]:
        """One that is damaged keeps no other out."""
        ids = (e for e in map(str, self.numbers()) if (known := self.summary(e)) and wanted(known))
        return list(filter(None, (Findings().attempt(partial(self.letter, each)) for each in ids)))

    def _load(self, id_: str, game: Callable[[str], str] | None) -> Letter:
        path = self.folder_of(id_)
        envelope, words = yaml_file(path / ENVELOPE), in_any_case(path / TEXT)
        for each in (envelope, words):
            if not each.is_file():
                raise Refusal.of(f"Letter {id_} is missing. Restore it from a backup.", each)
        file = Document.load(envelope).parse(_EnvelopeFile, game=game)
        text = tidy_text(read_bytes(words, _LIMIT_MB).decode(errors="replace"))
        if _digest(text) != file.digest:
            message = (
                "This letter has been edited, so its passages no longer fit it. Undo the edit, or "
                "restore it from a backup."
            )
            remedy = Remedy(Act.TRIM_PRESS, to="cut press without altering a letter")
            raise Refusal.of(message, words, remedies=[remedy])
        decisions = _decisions_in(path, game)
        letter = Letter(id_, text, file, [each.passage() for each in file.passages], decisions)
        edges = [(each.start, each.end) for each in letter.passages]
        if [start for start, _ in edges] + [len(text)] != [0] + [end for _, end in edges]:
            message = "These passages do not cover the letter. Restore this file from a backup."
            raise Refusal.of(message, envelope)
        return letter

    def suppose(self, letter: Letter) -> None:
        """From now on it is read as if it were on file."""
        self._letters[letter.id] = letter

    def begin(self, letter: Letter, files: Mapping[str, bytes]) -> None:
        """A new letter counts only after `finish`, so that turns can cite it first."""
        path = self._unfinished(letter.id)
        for name, content in {**files, TEXT: letter.text.encode()}.items():
            write_file(path / name, content)
        self._write(letter, path)

    def finish(self, letter: Letter) -> None:
        move(self._unfinished(letter.id), self.folder_of(letter.id))
        self.suppose(letter)

    def save_cut(self, letter: Letter) -> None:
        self._write(letter, self.folder_of(letter.id))
        self.suppose(letter)

    def save_decisions(self, letter: Letter) -> None:
        decisions = [
            {
                "did": each.did,
                "later letter": each.later_letter,
                "on set": each.on_set or None,
                "passages": list(map(_stored, each.passages)),
            }
            for each in letter.decisions
        ]
        text = _HEADER + dump({"format": 1, "decisions": decisions})
        write_file(in_any_case(self.folder_of(letter.id) / DECISIONS), text)
        self.suppose(letter)

    @staticmethod
    def _write(letter: Letter, path: Path) -> None:
        envelope = letter.envelope
        fields = {
            "from" if name == "sender" else name.replace("_", " "): getattr(envelope, name) or None
            for name in Envelope.model_fields
        }
        fields |= {"digest": _digest(letter.text), "passages": list(map(_stored, letter.cut))}
        write_file(in_any_case(path / ENVELOPE), _HEADER + dump(fields))


def _digest(text: str) -> str:
    return digest(text)[:16]


def _stored(passage: Passage) -> Inline:
    fields: dict[str, Any] = {key: value or None for key, value in asdict(passage).items()}
    del fields["start"], fields["end"]
    return Inline(span=f"{passage.start}-{passage.end}", **fields)
