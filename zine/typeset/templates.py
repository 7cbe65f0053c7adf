"""Fills the templates. A name is looked up in the zine's folder, then in the program's."""

import json
import traceback
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from jinja2 import (
    Environment,
    FileSystemLoader,
    StrictUndefined,
    TemplateError,
    TemplateSyntaxError,
    __version__,
)
from jinja2.bccache import Bucket, FileSystemBytecodeCache
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markupsafe import Markup

from zine.blocks.diagram import Diagram
from zine.blocks.games import as_printed, orders_first
from zine.blocks.text import Block, runs
from zine.graphics.pictures import Frame, Prepared, local_path, prepare
from zine.maps import map_svg
from zine.maps.render import view_size
from zine.source.bundled import BUNDLED
from zine.source.cache import Cache, digest, program_state
from zine.source.english import parted
from zine.source.mistakes import Refusal
from zine.typeset.map_pages import MapFit, MapPage, fit_map, turn_to_map
from zine.typeset.page import Page

# The folders only group the templates: each is known, and can be replaced, by its bare name.
_GROUPS = ("", "sections", "games", "paper", "web", "mailing")
_BUNDLED = [BUNDLED / "templates" / group for group in _GROUPS]
_THE_ZINES = "own-"


class _Compiled(FileSystemBytecodeCache):
    """The program's own templates are kept beside its compiled modules, and the zine's in memory.

    Each is known by its file and its text.
    """

    def __init__(self) -> None:
        super().__init__(str(Path(__file__).with_name("__pycache__")), f"jinja-{__version__}-%s")
        self._kept: dict[str, Bucket] = {}

    def get_cache_key(self, name: str, filename: str | None = None) -> str:
        is_ours = Path(filename or "").is_relative_to(BUNDLED / "templates")
        return ("" if is_ours else _THE_ZINES) + super().get_cache_key(name, filename)

    def load_bytecode(self, bucket: Bucket) -> None:
        if (kept := self._kept.get(bucket.key)) and kept.checksum == bucket.checksum:
            bucket.code = kept.code
        elif not bucket.key.startswith(_THE_ZINES):
            super().load_bytecode(bucket)
            self._kept[bucket.key] = bucket

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._kept[bucket.key] = bucket
        if not bucket.key.startswith(_THE_ZINES):
            with suppress(OSError):
                super().dump_bytecode(bucket)


_COMPILED = _Compiled()


def _map(cache: Cache, colour: bool, diagram: Diagram) -> Markup:
    key = "map-" + digest(program_state(), repr((diagram, colour)))
    if not (svg := cache.get(key)):
        cache.put(key, svg := map_svg(diagram, colour).encode())
    return Markup(svg.decode())


def _map_room(
    cache: Cache, colour: bool, diagram: Diagram, page: Page, sideways: bool = False
) -> MapFit:
    key = "room-" + digest(program_state(), repr((diagram, page, sideways, colour)))
    if not (kept := cache.get(key)):
        cache.put(key, kept := json.dumps(fit_map(diagram, page, sideways, colour)).encode())
    sheets, *fit = json.loads(kept)
    return MapFit([MapPage(Markup(svg), *rest) for svg, *rest in sheets], *fit)


def _fitted_picture(root: Path, address: str, width: float, height: float, finish: str) -> Prepared:
    if not local_path(address).resolve().is_relative_to(root.resolve()):
        raise TemplateError("Only a picture in the zine's folder can be fitted")
    return prepare(address, Frame(width, height), finish, Cache(root).pictures)


def _proportion(svg: Markup) -> float:
    """A map's width over its height."""
    width, height = view_size(svg)
    return width / height


def _css_string(text: str) -> Markup:
    return Markup('"' + "".join(c if c.isalnum() else f"\\{ord(c):06x} " for c in text) + '"')


def _environment(folders: Sequence[Path]) -> Environment:
    environment = ImmutableSandboxedEnvironment(
        loader=FileSystemLoader(folders, encoding="utf-8-sig"),
        bytecode_cache=_COMPILED,
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {
        "orders_first": orders_first,
        "parted": parted,
        "proportion": _proportion,
        "css_string": _css_string,
        "runs": runs,
    }
    environment.globals["map_for"] = turn_to_map
    return environment


def desk_html(blocks: Sequence[Block]) -> Markup:
    """In the program's own templates, since the zine's may be broken."""
    macros: Any = _environment(_BUNDLED).get_template("blocks.html").make_module({"medium": "desk"})
    return Markup(macros.flow(as_printed(blocks)))


def fill(root: Path, name: str, /, **views: Any) -> str:
    folders = [root / "templates", *_BUNDLED]
    environment = _environment(folders)
    environment.globals["fitted_picture"] = partial(_fitted_picture, root)

    def asset(asset_name: str) -> str:
        own = root / "assets" / asset_name
        return (own if own.exists() else BUNDLED / "assets" / asset_name).resolve().as_uri()

    edition, cache = views.get("edition"), Cache(root)
    colour = views.get("medium") == "web" or bool(edition and edition.look.pictures == "colour")
    maps = {"map": partial(_map, cache, colour), "map_room": partial(_map_room, cache, colour)}
    try:
        return environment.get_template(name).render(asset=asset, **maps, **views)
    except TemplateError as error:
        message = f"{error.message}. Mend this template, or delete it to use the program's own."
        if isinstance(error, TemplateSyntaxError):
            raise Refusal.of(message, Path(error.filename or name), error.lineno) from None
        frames = traceback.extract_tb(error.__traceback__)
        frame = [f for f in frames if any(map(Path(f.filename).is_relative_to, folders))][-1]
        raise Refusal.of(message, Path(frame.filename), frame.lineno or 0) from None
