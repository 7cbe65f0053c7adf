"""Where variants' files are. A name is looked up in the editor's folder, then the program's."""

import hashlib
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from zine.diplomacy.variant import Variant
from zine.source.assets import asset
from zine.source.bundled import BUNDLED
from zine.source.filenames import composed, yaml_files
from zine.source.mistakes import Findings, Mistake, Refusal, suggest
from zine.source.tree import fold_key
from zine.variants.draft import OPTIONS, Draft
from zine.variants.finish import Finisher
from zine.variants.typed import Layer, Typed, folded

if TYPE_CHECKING:
    from zine.source.document import Document

OWN = Path("assets", "variants")
_BUNDLED = BUNDLED / OWN
_LONGEST_CHAIN = 10


@cache
def _bundled() -> dict[str, Path]:
    """By a list, since the program's checkout is a zine too, and may gain files of its own."""
    names = (_BUNDLED / "shipped.txt").read_text("utf-8").split()
    return {name: _BUNDLED / f"{name}.yaml" for name in names}


def _find(name: str, files: dict[str, Path]) -> Path | None:
    return next((path for stem, path in files.items() if fold_key(stem) == fold_key(name)), None)


def _field(file: Typed, key: str) -> Typed | None:
    return next((value for name, value in file.items() if folded(name) == key and value), None)


@lru_cache(maxsize=32)
def _parsed(path: Path, text: str) -> Any:
    from zine.source.document import Document

    document = Document(path, text)
    if faults := [*document.faults, *document.cuts.values()]:
        raise Refusal(*faults)
    return document.data


class VariantFiles(NamedTuple):
    """`folder` has the editor's files, or a game's copies of them."""

    folder: Path | None = None

    @classmethod
    def of(cls, root: Path) -> "VariantFiles":
        return cls(root / OWN)

    def own(self) -> dict[str, Path]:
        if not self.folder:
            return {}
        shipped = _bundled() if self.folder.resolve() == _BUNDLED.resolve() else {}
        return {name: path for name, path in yaml_files(self.folder).items() if name not in shipped}

    def names(self) -> list[str]:
        return list({fold_key(name): name for name in (*_bundled(), *self.own())}.values())

    def path(self, name: str) -> Path:
        """Raises ValueError."""
        if path := _find(name, self.own()) or _find(name, _bundled()):
            return path
        raise ValueError(f"There is no variant '{name}'. {suggest(name, self.names())}")

    def files(self, name: str) -> list[Typed]:
        """What it extends comes first."""
        return list(self._chain(self.path(name)))[::-1]

    def _chain(self, path: Path) -> Iterator[Typed]:
        seen: list[Path] = []
        blamed = None
        while True:
            seen.append(path)
            if is_shipped := path in _bundled().values():
                file = Typed(asset(f"variants/{path.name}"), Layer(path, "", blamed))
            else:
                from zine.source.text import read_text

                blamed = blamed or path
                file = Typed(_parsed(path, text := read_text(path)), Layer(path, text))
            yield file
            if not (base := _field(file, "extends")):
                return
            # A file may extend the program's file of the same name, to correct it.
            own = {} if is_shipped else self.own()
            own = {stem: each for stem, each in own.items() if each != path}
            found = _find(base.text(), own) or _find(base.text(), _bundled())
            if found is None:
                hint = suggest(base.text(), [*own, *_bundled()])
                raise base.refusal(f"There is no variant '{base.text()}' to extend. {hint}")
            if found in seen or len(seen) > _LONGEST_CHAIN:
                raise base.refusal("These files extend each other in a ring, or too many deep.")
            path = found

    def load(self, name: str, findings: Findings, game: "Document | None" = None) -> Variant:
        """With the `options` of a game's file, if it has any."""
        files = self.files(name)
        if game and game.get("options"):
            files.append(Typed(game.get("options"), Layer(game.path, game.text), ("options",)))
        layers = tuple((file.layer, bool(file.keys)) for file in files)
        pictures = tuple(_stamps(self.folder)) if self.folder else ()
        key = (layers, pictures)
        if key not in _MADE:
            if len(_MADE) > 64:
                _MADE.clear()
            _MADE[key] = _made(files)
        variant, warnings = _MADE[key]
        findings.warn(*warnings)
        return variant


PROGRAMS_OWN = VariantFiles()
# A build opens each game many times.
_MADE: dict[object, tuple[Variant, list[Mistake]]] = {}


def _stamps(folder: Path) -> Iterator[tuple[str, int]]:
    return ((path.name, path.stat().st_mtime_ns) for path in folder.glob("*") if path.is_file())


def _made(files: list[Typed]) -> tuple[Variant, list[Mistake]]:
    draft = Draft(findings := Findings())
    for file in files:
        with findings.collect():
            draft.lay(file, OPTIONS) if file.keys else draft.lay(file)
    whole = [file for file in files if not file.keys]
    stated = draft.settings.get("version")
    version = str(stated.data) if stated else "1"
    if own := "".join(file.layer.text for file in whole):
        version = hashlib.sha256(own.encode()).hexdigest()[:8]
    name = composed(whole[-1].layer.path.stem)
    return Finisher(draft, whole[-1]).variant(name, version), findings.warnings


def load_variant(name: str) -> Variant:
    return PROGRAMS_OWN.load(name, Findings())
