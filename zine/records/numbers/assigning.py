"""Gives a game its number. All of this runs under the folder's lock."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import count
from typing import Any

from zine.play.game import Game, game_named
from zine.records.files import RECORDS, RecordDocument, documents_of, printed_of, starter
from zine.records.numbers.notation import (
    BOARDMAN,
    MILLER,
    Number,
    capitals_of,
    following,
    is_regular,
    misspelt,
)
from zine.records.numbers.register import KIND, Register
from zine.source.document import Document, Section
from zine.source.folder import Folder
from zine.source.mistakes import Findings, Mistake, Refusal, refusing, suggest
from zine.source.schema import choose, slug
from zine.source.splice import with_items, with_value, with_values
from zine.source.writing import write_file
from zine.source.yaml_tree import fold_key
from zine.variants import VariantFiles


@dataclass(frozen=True)
class Application:
    """A request for a number."""

    game: str
    year: int
    variant: str = ""
    gms: tuple[str, ...] = ()
    zines: tuple[str, ...] = ()
    # Each is a name, or `Power: name`.
    players: tuple[str, ...] = ()
    # Of a variant that is new.
    designer: str = ""
    published: str = ""
    block: str = ""
    unrated: bool = False

    @property
    def details(self) -> dict[str, Any]:
        pairs = [[part.strip() for part in each.partition(":")[::2]] for each in self.players]
        by_power = {power: name for power, name in pairs if name}
        given = {
            "gm": self.gms[0] if len(self.gms) == 1 else self.gms,
            "zine": self.zines[0] if len(self.zines) == 1 else self.zines,
            "players": by_power if len(by_power) == len(pairs) else self.players,
            "rated": "no" if self.unrated else "",
        }
        return {key: value for key, value in given.items() if value}


def assign(folder: Folder, application: Application, findings: Findings) -> str:
    if not (name := " ".join(application.game.split())):
        raise Refusal.of("Give the game a name, by which it is known if it is asked for again.")
    register, ours = _register(folder), _our_game(folder, name)
    name = ours.name if ours else name
    listed = (at for at, game in register.games.items() if game.game.casefold() == name.casefold())
    if section := next(listed, None):
        number = _repeat(folder, register, section, application, findings)
    elif ours and ours.file.number:
        message = f"{ours.title} already has this number, and numbers are never changed."
        findings.warn(ours.document.mistake(("number",), message))
        return ours.file.number
    else:
        application = _completed(application, ours) if ours else application
        number = _enter(folder, register, replace(application, game=name), findings)
    if ours and not ours.file.number:
        write_file(ours.document.path, with_value(ours.document, ("number",), str(number)).text)
    elif ours and ours.file.number != str(number):
        message = f"The register has this game as {number}. Make the two agree."
        findings.warn(ours.document.mistake(("number",), message))
    return str(number)


def _register(folder: Folder) -> Register:
    documents = list(documents_of(folder, KIND))
    if documents[1:]:
        message = f"Numbers are also kept in {documents[0].path.name}. Put them all in one file."
        raise Refusal(documents[1].mistake(("kind",), message))
    if not documents:
        if (path := folder.root / RECORDS / f"{KIND}.yaml").exists():
            raise Refusal.of("The game numbers belong here. Rename this other record.", path)
        documents = [RecordDocument(path, starter(KIND))]
    # An entry that cannot be read may hold the very number that would come next.
    register = Register(documents[0], folder.currency_if_known(), faults := Findings())
    faults.settle()
    return register


def _our_game(folder: Folder, name: str) -> Game | None:
    try:
        return Game(folder, game_named(folder, name))
    except ValueError:
        return None


def _completed(application: Application, game: Game) -> Application:
    seated = {} if game.file.anonymous else game.file.players
    title = game.diplomacy.title if game.diplomacy else game.file.game or game.rules.title
    settings = game.folder.settings
    return replace(
        application,
        variant=application.variant or title,
        gms=application.gms or ((game.file.gm,) if game.file.gm else settings.editors),
        zines=application.zines or (settings.title,),
        players=application.players
        or tuple(f"{seat}: {game.readers.name_of(player)}" for seat, player in seated.items()),
    )


def _repeat(
    folder: Folder, register: Register, at: Section, application: Application, findings: Findings
) -> Number:
    """A correction changes only the details."""
    game, title = register.games[at], _title(folder, application.variant)
    number: Number = game.number
    is_same = slug(title) == slug(game.variant) or _code(register, title) == number.designator
    if number.year != application.year or (application.variant and not is_same):
        message = (
            f"{game.game} is already {number}, and numbers are never changed. "
            "If this is another game, give it another name."
        )
        findings.warn(at.mistake(("number",), message))
    changes = {(*at.keys, key): value for key, value in application.details.items()}
    if (document := with_values(register.document, changes)) is not register.document:
        write_file(document.path, document.text)
    return number


def _title(folder: Folder, variant: str) -> str:
    """`downfall-2` is Downfall II. Any other name stands as typed."""
    variant_files = VariantFiles.of(folder.root)
    if fold_key(variant) in map(fold_key, variant_files.names()):
        return variant_files.load(variant, Findings()).title
    return " ".join(variant.split())


def _code(register: Register, title: str) -> str | None:
    """Empty for the regular game, and None for a variant that has no designator yet."""
    if not title or is_regular(title):
        return ""
    known = register.known.items()
    named = (code for code, names in known if title == code or slug(title) in map(slug, names))
    return next(named, None)


def _enter(
    folder: Folder, register: Register, application: Application, findings: Findings
) -> Number:
    document: Document = register.document
    known = register.known
    printed = filter(None, map(Number.read, printed_of(folder, document)))
    spent = {*(game.number for game in register.games.values()), *printed}
    title = _title(folder, application.variant)
    if (code := _code(register, title)) is None:
        if meant := misspelt(title):
            raise Refusal.of(
                f"Did you mean '{meant}'? A number is for ever, so none is given. If {title} is "
                "another variant, list it under `designators` in the register first."
            )
        with refusing():
            code = following(
                [*known, register.file.last_designator, *(each.designator for each in spent)]
            )
        new = {"designer": application.designer, "published": application.published}
        document = with_items(document, ("designators",), [{"code": code, "variant": title, **new}])
        hint = suggest(title, [name for names in known.values() for name in names])
        message = f"{title} had no designator, and now has {code}."
        findings.warn(Mistake(f"{message} {hint}" if hint.startswith("Did") else message))
    elif code:
        # As the register spells it, or its usual name if only the designator was given.
        names = known[code]
        title = next((n for n in names if title == code or slug(n) == slug(title)), "")
    series, year = MILLER if code else BOARDMAN, application.year
    if application.block:
        values = _in_block(register, application.block, series, year, spent)
    else:
        values = _in_sequence(register, series, year, spent)
    # A number that another custodian gave one of our games is stepped over.
    ours = {number.slot for number in _our_numbers(folder)}
    if (value := next((each for each in values if (series, year, each) not in ours), None)) is None:
        raise Refusal.of(f"The block {application.block} is used up for {year}. Reserve another.")
    if not application.block:
        # So that the number stays spent even if its entry is deleted.
        document = with_value(document, (f"last {series}", str(year)), capitals_of(value))
    number = Number(year, value, code)
    entry = {"game": application.game, "number": str(number), "variant": title if code else ""}
    document = with_items(document, ("games",), [entry | application.details])
    write_file(document.path, document.text)
    return number


def _our_numbers(folder: Folder) -> Iterator[Number]:
    for name in folder.game_names():
        with suppress(Refusal):
            typed = Document.load(folder.root / "games" / name / "game.yaml").get("number")
            if number := Number.read(str(typed).strip("* ")):
                yield number


def _in_block(
    register: Register, name: str, series: str, year: int, spent: Collection[Number]
) -> Iterator[int]:
    """An associate may hold several under one name."""
    open_ = [b for b in register.blocks if b.series == series and b.year in (None, year)]
    with refusing():
        what = f"a block of {series.capitalize()} numbers for {year}"
        name = choose(name, [block.name for block in open_], what)
    for block in (each for each in open_ if each.name == name):
        used = (each.value for each in spent if each.year == year and block.holds(*each.slot))
        first, last = block.letters
        yield from range(max(used, default=first - 1) + 1, last + 1)


def _in_sequence(
    register: Register, series: str, year: int, spent: Collection[Number]
) -> Iterator[int]:
    def is_open(value: int) -> bool:
        return not any(block.holds(series, year, value) for block in register.blocks)

    used = (each.value for each in spent if each.slot[:2] == (series, year))
    last = register.file.last_miller if series == MILLER else register.file.last_boardman
    return filter(is_open, count(max((last.get(year, 0), *filter(is_open, used))) + 1))
