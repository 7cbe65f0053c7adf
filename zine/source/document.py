"""One YAML file of the editor's, checked against a model, with mistakes traced to their lines."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from zine.source.conflicts import refuse_conflicts
from zine.source.filenames import yaml_file
from zine.source.mistakes import Findings, Mistake, Refusal, remedies_of, suggest
from zine.source.remedies import Remedy
from zine.source.text import read_text
from zine.source.yaml_tree import Keys as Keys
from zine.source.yaml_tree import Node, fold_key, parse_tree

# The version of each kind of stored file. A file that states none is in version 1.
# A turn's file may cite letters under `post/`.
TURN_FORMAT = 2
# A seal's `inputs` is a digest of whole letters, not of the orders cut from them.
SEAL_FORMAT = 2
# An issue's record has the digests of its editions.
PUBLICATION_FORMAT = 4
# A reversal may say `which` of several like entries it cancels.
LEDGER_FORMAT = 2
# A record of votes may list the rows that it has `taken`.
VOTES_FORMAT = 2

_NEWEST = {
    "records/*": VOTES_FORMAT,
    "published.yaml": PUBLICATION_FORMAT,
    "ledger.yaml": LEDGER_FORMAT,
    "games/*/turns/*": TURN_FORMAT,
    "games/*/seals/*": SEAL_FORMAT,
    "games/*/seals/corrected/*": SEAL_FORMAT,
}
# `Path.match` would parse each pattern again for every file.
_KINDS = [
    (re.compile("/" + re.escape(kind).replace(r"\*", "[^/]+") + r"\Z"), version)
    for kind, version in _NEWEST.items()
]


def newest_format(path: Path) -> int:
    """The last version of this kind of file that can be read."""
    folded = f"/{path.as_posix().lower()}"
    return next((version for kind, version in _KINDS if kind.search(folded)), 1)


M = TypeVar("M", bound=BaseModel)

# Room for a turn in which every player sends the longest letter allowed, twice.
YAML_LIMIT_MB = 32
_MOST_TOLD = 1000

# Spacing pasted from a web page or a word processor, where YAML needs plain spaces.
_HARD_SPACES = re.compile(
    r"""(?:^|(?<=[-:,\[\]{}"']))[ \xa0]*\xa0|(?<![ \xa0])[ \xa0]++(?=#)""", re.M
)
_NUMBER = re.compile(r"[-+]?\d+(\.\d*)?")
_TRAILING_TABS = re.compile(r"(?<![ \t]) *+\t[ \t]*+$", re.M)

_EXPECTED = {
    "string_type": 'plain text. If it has a colon or brackets, put it in "double quotes"',
    "list_type": "a list. Start each item on its own line with `- `",
    "tuple_type": "a list. Start each item on its own line with `- `",
    "dict_type": "lines of `key: value`, indented beneath it",
    "model_type": "lines of `key: value`",
    "bool_parsing": "yes or no",
    "bool_type": "yes or no",
    "int_parsing": "a whole number",
    "int_type": "a whole number",
}
# The faults that a form's text can have, other than those which a parser of ours words.
_IN_A_FORM = {
    "missing": "This is needed. Fill it in.",
    "bool_parsing": "This should be yes or no.",
    "int_parsing": "This should be a whole number.",
    "int_parsing_size": "This number is too large.",
    "greater_than": "This should be more than {gt}.",
    "greater_than_equal": "This should be at least {ge}.",
    "less_than": "This should be less than {lt}.",
    "less_than_equal": "This should be at most {le}.",
}


def yaml_text(path: Path) -> str:
    """What `Document.load` would parse."""
    return read_text(yaml_file(path), limit_mb=YAML_LIMIT_MB)


def text_if_any(path: Path, otherwise: str = "") -> str:
    """Of a file that may be added to."""
    refuse_conflicts(path)
    return read_text(path, limit_mb=YAML_LIMIT_MB) if path.exists() else otherwise


class Document:
    def __init__(self, path: Path, text: str, *, keep: bool = True) -> None:
        """Do not `keep` the tree of a text that is read only once, since trees are large."""
        self.path = path
        if "\xa0" in text:
            text = _HARD_SPACES.sub(lambda found: " " * len(found[0]), text)
        if "\t" in text:
            text = _TRAILING_TABS.sub("", text)
        self.text = text if text.endswith("\n") or not text else text + "\n"
        self.root, self.faults, self.cuts = parse_tree(self.text, path, keep)
        self.data: Any = self.root.plain() if self.root else {}
        # Nothing else about such a file can be judged, and no command may edit it.
        stated = str(self.get("format"))
        if _NUMBER.fullmatch(stated) and float(stated) not in range(1, newest_format(path) + 1):
            message = f"This file is in format {stated}, which needs a newer zine. Upgrade it."
            raise Refusal(self.mistake(("format",), message))

    @classmethod
    def load(cls, path: Path, *, keep: bool = True) -> "Document":
        path = yaml_file(path)
        return cls(path, read_text(path, limit_mb=YAML_LIMIT_MB), keep=keep)

    @classmethod
    def load_or_new(cls, path: Path, text: str = "") -> "Document":
        path = yaml_file(path)
        return cls(path, text_if_any(path, text))

    def trail(self, keys: Keys) -> list[tuple[Node, Node]]:
        """The (key, value) nodes along a path, as far as it exists. A list item is its own key."""
        trail, node = [], self.root
        for key in keys:
            if node and node.is_list and isinstance(key, int) and key < len(node.children):
                step: tuple[Node, Node] | None = (node.children[key], node.children[key])
            else:
                pairs, wanted = node.raw_pairs() if node else (), fold_key(str(key))
                step = next(
                    (each for each in pairs if fold_key(each[0].text or "") == wanted), None
                )
            if not step:
                break
            trail.append(step)
            node = step[1]
        return trail

    def get(self, *keys: str | int) -> Any:
        trail = self.trail(keys)
        if len(trail) < len(keys):
            return None
        return trail[-1][1].plain() if keys else self.data

    def texts(self) -> Iterator[str]:
        """Every key and value, in no order."""
        unread = [self.root] if self.root else []
        while unread:
            node = unread.pop()
            unread += node.children
            if node.text:
                yield node.text

    def mistake(self, keys: Keys, message: str, *remedies: Remedy) -> Mistake:
        trail = self.trail(keys)
        # A form has one field for a list that is typed on one line.
        if trail and trail[-1][1].text and all(isinstance(e, int) for e in keys[len(trail) :]):
            keys = keys[: len(trail)]
        key = ".".join(fold_key(str(each)) for each in keys)
        return Mistake(message, self.path, trail[-1][0].line + 1 if trail else 1, key, remedies)

    def parse(self, model: type[M], **context: Any) -> M:
        return Section(self, ()).parse(model, **context)


@dataclass(frozen=True)
class Section:
    """A part of a document whose shape another package owns."""

    document: Document
    keys: Keys

    def within(self, *keys: str | int) -> "Section":
        return Section(self.document, (*self.keys, *keys))

    def mistake(self, keys: Keys, message: str, *remedies: Remedy) -> Mistake:
        return self.document.mistake((*self.keys, *keys), message, *remedies)

    def parse(self, model: type[M], **context: Any) -> M:
        known_keys: dict[str, list[str]] = {}
        cuts = self._cuts(model)
        mistakes = [*self.document.faults, *cuts.values()]
        try:
            parsed = model.model_validate(
                self.document.get(*self.keys) or {}, context={**context, "known_keys": known_keys}
            )
        except ValidationError as error:
            errors = error.errors(include_url=False, include_input=False)[:_MOST_TOLD]
            mistakes += [
                self._mistake_for(each, known_keys)
                for each in errors
                if not any(_folded(each["loc"][: len(keys)]) == keys for keys in cuts)
            ]
        if mistakes:
            raise Refusal(*sorted(mistakes, key=lambda each: each.line))
        return parsed

    def _mistake_for(self, error: ErrorDetails, known_keys: Mapping[str, list[str]]) -> Mistake:
        message = _message(error, self.keys, known_keys)
        remedies = remedies_of(error.get("ctx", {}).get("error"))
        in_a_form = _IN_A_FORM.get(error["type"], "").format_map(error.get("ctx", {}))
        return replace(self.mistake(error["loc"], message, *remedies), in_a_form=in_a_form)

    def parse_sound_parts(self, model: type[M], findings: Findings) -> M:
        """Gathers its mistakes and leaves those values out, so that the rest can be checked."""
        with findings.collect():
            return self.parse(model)
        omitted: set[int] = set()
        top = self._nodes(())[0]
        while top and id(top) not in omitted:
            try:
                return model.model_validate(_without(top, omitted))
            except ValidationError as error:
                if error.error_count() > _MOST_TOLD:
                    break
                # Where a value cannot be done without, what holds it goes too.
                omitted |= {
                    [id(node) for node in self._nodes(each["loc"]) if id(node) not in omitted][-1]
                    for each in error.errors()
                }
        raise Refusal(*findings.mistakes)

    def _nodes(self, keys: Keys) -> list[Node | None]:
        """From the section's own, inwards."""
        trail = self.document.trail((*self.keys, *keys))
        return [self.document.root, *(value for _, value in trail)][len(self.keys) :]

    def _cuts(self, model: type[BaseModel]) -> dict[Keys, Mistake]:
        """Not those under a field of `Any`: its entries are parsed, and refused, one by one."""
        if not self.document.cuts:
            return {}
        own, depth = _folded(self.keys), len(self.keys)
        read = {
            field.alias or name
            for name, field in model.model_fields.items()
            if Any not in (field.annotation, *get_args(field.annotation))
        }
        return {
            keys[depth:]: mistake
            for keys, mistake in self.document.cuts.items()
            if keys == own or (keys[:depth] == own and keys[depth] in read)
        }


def _without(node: Node, omitted: set[int]) -> Any:
    """A list keeps None in an item's place, so that later items are still traced to their lines."""
    if node.is_map:
        pairs = node.raw_pairs()
        return {key.text: _without(item, omitted) for key, item in pairs if id(item) not in omitted}
    if node.is_list:
        return [None if id(item) in omitted else _without(item, omitted) for item in node.children]
    return node.text


def _folded(keys: Keys) -> Keys:
    return tuple(key if isinstance(key, int) else fold_key(key) for key in keys)


def _message(error: ErrorDetails, section: Keys, known_keys: Mapping[str, list[str]]) -> str:
    place = error["loc"] or section
    keys = [key for key in place if isinstance(key, str) and key != "[key]"]
    key = keys[-1].replace("_", " ") if keys else ""
    subject = f"`{key}`" if key else "This file"
    if place and isinstance(place[-1], int):
        subject = f"This item of `{key}`"
    kind = error["type"]
    if kind == "value_error":
        return str(error["ctx"]["error"])
    if kind == "missing":
        return f"{subject} is missing or empty. Fill it in."
    if kind == "extra_forbidden":
        return f"'{key}' is not a key here. {suggest(key, known_keys.get(keys[-1], ()))}"
    if kind in _EXPECTED:
        return f"{subject} should be {_EXPECTED[kind]}."
    return f"{subject} is wrong: {error['msg']}."
