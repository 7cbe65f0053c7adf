"""Press as readers see it. Who wrote an anonymous item goes no further than here."""

import hashlib
import re
from collections.abc import Iterable
from dataclasses import dataclass

from rapidfuzz.fuzz import ratio

from zine.play.adjudication import Proof
from zine.play.files import BLACK, COLOURS, WHITE, PressItem
from zine.play.game import Game
from zine.play.letters import Parts
from zine.play.stage import PlayedTurn
from zine.rulesets.protocol import GM
from zine.source.english import possessive
from zine.source.mistakes import Findings

# `ROME to VIENNA:` or `Paris (AP):`, but not a sentence that happens to hold a colon.
_DATELINE = re.compile(r"([^\W\d_][^:\n!?]{0,70}):(?:\s+|$)")
_LINKS = frozenset(("to", "and", "via", "of", "the", "all", "from", "at", "in", "on", "&", "-"))


@dataclass(frozen=True)
class PressParagraph:
    dateline: str
    lines: tuple[str, ...]


@dataclass(frozen=True)
class Press:
    # The power, for white press only.
    signed: str
    paragraphs: tuple[PressParagraph, ...]


def _dateline(line: str) -> re.Match[str] | None:
    found = _DATELINE.match(line)
    if found is None or not found[1][0].isupper():
        return None
    plain = [word for word in found[1].split() if word.islower() and word not in _LINKS]
    return (
        found
        if not plain or (found[1].split()[0].isupper() and len(found[1].split()[0]) > 2)
        else None
    )


def _paragraph(lines: list[str]) -> PressParagraph:
    found = _dateline(lines[0])
    lines = [line for line in (lines[0][found.end() if found else 0 :], *lines[1:]) if line]
    # Short lines were broken on purpose, as in verse. Long ones were wrapped by a mail program.
    wrapped = (
        max(map(len, lines[1:-1] or lines[:-1]), default=0)
        + (found.end() if found and not lines[2:] else 0)
        > 56
    )
    return PressParagraph(
        found[1] if found else "", (" ".join(lines),) if wrapped else tuple(lines)
    )


def _paragraphs(text: str) -> tuple[PressParagraph, ...]:
    groups: list[list[str]] = [[]]
    for line in map(str.strip, text.split("\n")):
        if not line or (_dateline(line) and line[:3].isupper()):
            groups.append([])
        if line:
            groups[-1].append(line)
    return tuple(_paragraph(lines) for lines in groups if lines)


def letter_press(game: Game, seat: str, letters: Iterable[Parts]) -> list[PressItem]:
    """A revised letter often repeats its press. Then only the later wording is kept."""
    items: list[PressItem] = []
    for letter in letters:
        new = [
            PressItem.model_construct(
                author=seat, colour=colour or game.house["unmarked press"], when=when, text=text
            )
            for colour, when, text in letter.press
        ]
        items = [
            old
            for old in items
            if all(ratio(old.text[:2000], each.text[:2000]) < 85 for each in new)
        ] + new
    return items


def objection(game: Game, item: PressItem) -> str:
    """Why an item may not be printed, or ""."""
    if item.author == GM:
        return ""
    if COLOURS.index(item.colour) > COLOURS.index(game.file.press):
        return (
            f"{game.title} allows no {item.colour} press. Leave it out, or change `press` in "
            "its game.yaml."
        )
    if (item.colour != WHITE or game.file.anonymous) and (name := _signature(game, item)):
        return f"It would give its writer away, as it ends with '{name}'. Cut that from its file."
    reserved = [*game.file.datelines.items(), (GM, GM)]
    if item.colour != WHITE:
        # Unsigned and under a power's name, it would pass for that power's own.
        reserved += [(seat, seat) for seat in game.rules.seats]
    for paragraph in _paragraphs(item.text):
        for owner, dateline in reserved:
            if owner == item.author or not _is_from(paragraph.dateline, dateline):
                continue
            if owner == GM:
                return f"The dateline {paragraph.dateline} is the GM's alone. Ask for another."
            if item.colour != BLACK:
                return (
                    f"The dateline {paragraph.dateline} is {possessive(owner)}, and only black "
                    "press may borrow it."
                )
    return ""


def _signature(game: Game, item: PressItem) -> str:
    """The writer's name or first name, if the text ends with it."""
    chair = game.now.roster[item.author]
    for player in filter(None, (chair.player, chair.standby)):
        name = game.reader_name(player)
        signed = rf"\b{re.escape(name)}\W*$|[-–—,.!?\n]\s*{re.escape(name.split()[0])}\s*$"
        if re.search(signed, item.text[-200:].strip(), re.I):
            return name
    return ""


def _is_from(dateline: str, place: str) -> bool:
    """`LONDON to PARIS`, `London (AP)` and `LONDON-PARIS` are all from London."""
    dateline, place = (
        each.casefold().replace(".", "").removeprefix("the ") for each in (dateline, place)
    )
    return bool(place and re.match(rf"{re.escape(place)}( to | *($|[-–—,(>/]))", dateline))


def press_on_file(proof: Proof) -> list[PressItem]:
    """From the letters that count, and filed apart; less what has been withdrawn."""
    items = [
        item
        for seat, hand in proof.hands.items()
        for item in letter_press(proof.game, seat, hand.letters)
    ]
    gone = {(each.author, *each.text.split()) for each in proof.file.withdrawn_press}
    return [
        each
        for each in (*items, *proof.file.press)
        if (each.author, *each.text.split()) not in gone
    ]


def press_for_print(game: Game, turn: PlayedTurn, findings: Findings) -> tuple[Press, ...]:
    """Signed press as it came, then anonymous press shuffled, then the GM's last word."""
    proof = Proof(game, turn.before, turn.id)
    printed = {}
    for item in press_on_file(proof):
        try:
            if why := objection(game, item):
                raise ValueError(why)
            if not item.when or (
                turn.played and game.rules.holds(turn.played, item.author, item.when)
            ):
                printed[item.author, " ".join(item.text.split())] = item
        except ValueError as fault:
            message = f"Some press of {possessive(item.author)} is left out. {fault}"
            findings.warn(proof.document.mistake(("orders", item.author), message))

    def rank(item: PressItem) -> tuple[int, bytes]:
        if item.colour != WHITE:
            # Its place in the file would show whose letter it came in.
            return 1, hashlib.sha256(item.text.encode()).digest()
        return 2 if item.author == GM else 0, b""

    return tuple(
        Press(item.author if item.colour == WHITE else "", _paragraphs(item.text))
        for item in sorted(printed.values(), key=rank)
    )
