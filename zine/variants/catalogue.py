"""Where variants' files are. A name is looked up in the editor's folder, then the program's."""

import hashlib
from collections.abc import Hashable, Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from zine.diplomacy.variant import Variant
from zine.source.bundled import BUNDLED, asset
from zine.source.filenames import composed, yaml_files
from zine.source.mistakes import Findings, Mistake, Refusal, suggest
from zine.source.yaml_tree import fold_key
from zine.variants.builder import VariantBuilder
from zine.variants.draft import Draft
from zine.variants.values import Layer, Value

if TYPE_CHECKING:
    from zine.source.document import Document

OWN = Path("assets", "variants")
_BUNDLED = BUNDLED / OWN
_LONGEST_CHAIN = 10
_TRUTHS = {"yes": True, "no": False}


@cache
def _bundled() -> dict[str, Path]:
    """By a list, since the program's checkout is a zine too, and may gain files of its own."""
    names = (_BUNDLED / "shipped.txt").read_text("utf-8").split()
    return {name: _BUNDLED / f"{name}.yaml" for name in names}


def _find(name: str, files: dict[str, Path]) -> Path | None:
    return next((path for stem, path in files.items() if fold_key(stem) == fold_key(name)), None)


@cache
def _bundled_data(path: Path) -> Any:
    return _typed(asset(f"variants/{path.name}"))


def _typed(data: Any) -> Any:
    """In the program's own files, yes, no and whole numbers are never text."""
    if isinstance(data, dict):
        return {key: _typed(item) for key, item in data.items()}
    if isinstance(data, list):
        return list(map(_typed, data))
    return int(data) if data.removeprefix("-").isdecimal() else _TRUTHS.get(data, data)


class VariantFiles(NamedTuple):
    """`folder` has the editor's files, or a game's copies of them."""

    folder: Path | None = None

    @classmethod
    def of(cls, root: Path) -> "VariantFiles":
        return cls(root / OWN)

    def own(self) -> dict[str, Path]:
        if not self.folder or not self.folder.is_dir():
            return {}
        shipped = _bundled() if self.folder.samefile(_BUNDLED) else {}
        return {name: path for name, path in yaml_files(self.folder).items() if name not in shipped}

    def names(self) -> list[str]:
        return list({fold_key(name): name for name in (*_bundled(), *self.own())}.values())

    def path(self, name: str) -> Path:
        """Raises ValueError."""
        if path := _find(name, self.own()) or _find(name, _bundled()):
            return path
        raise ValueError(f"There is no variant '{name}'. {suggest(name, self.names())}")

    def files(self, name: str) -> list[Value]:
        """What it extends comes first."""
        return list(self._chain(self.path(name)))[::-1]

    def _chain(self, path: Path) -> Iterator[Value]:
        seen: list[Path] = []
        blamed = None
        while True:
            seen.append(path)
            if is_shipped := path in _bundled().values():
                file = Value(_bundled_data(path), Layer(path, "", blamed))
            else:
                from zine.source.text import read_text
                from zine.variants.schema import validated

                blamed = blamed or path
                file = validated(path, read_text(path))
            yield file
            if not (base := file.fields().get("extends")):
                return
            # A file may extend the program's file of the same name, to correct it.
            own = {} if is_shipped else self.own()
            own = {stem: each for stem, each in own.items() if each != path}
            found = _find(base.data, own) or _find(base.data, _bundled())
            if found is None:
                hint = suggest(base.data, [*own, *_bundled()])
                message = f"There is no variant '{base.data}' to extend. {hint}"
                raise Refusal(base.mistake(message), *file.layer.faults)
            if found in seen or len(seen) > _LONGEST_CHAIN:
                raise base.refusal("These files extend each other in a ring, or too many deep.")
            path = found

    def load(self, name: str, findings: Findings, game: "Document | None" = None) -> Variant:
        """With the `options` of a game's file, if it has any."""
        files = self.files(name)
        if game and game.get("options"):
            from zine.variants.schema import validated

            files.append(validated(game.path, game.text, ("options",)))
        pictures = tuple(_stamps(self.folder)) if self.folder else ()
        variant, warnings = _made(tuple(files), pictures)
        findings.warn(*warnings)
        return variant


PROGRAMS_OWN = VariantFiles()


def _stamps(folder: Path) -> Iterator[tuple[str, int]]:
    return ((path.name, path.stat().st_mtime_ns) for path in folder.glob("*") if path.is_file())


@lru_cache(maxsize=64)
def _made(files: tuple[Value, ...], _pictures: Hashable) -> tuple[Variant, list[Mistake]]:
    """Kept until a file or a picture changes, since a build opens each game many times."""
    draft = Draft(findings := Findings())
    for file in files:
        draft.add(file)
    whole = [file for file in files if not file.keys]
    version = str(draft.stated.data("version", 1))
    if own := "".join(file.layer.text for file in whole):
        version = hashlib.sha256(own.encode()).hexdigest()[:8]
    name = composed(whole[-1].layer.path.stem)
    return VariantBuilder(draft, whole[-1]).variant(name, version), findings.warnings


def load_variant(name: str) -> Variant:
    return PROGRAMS_OWN.load(name, Findings())
