"""Press as readers see it. Who wrote an anonymous item goes no further than here."""

import hashlib
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from zine.gamekit.protocol import GM
from zine.letters.passages import Extract, Kind, Passage, excerpt
from zine.play.adjudication import Proof
from zine.play.between_turns import PlayedTurn
from zine.play.files import BLACK, COLOURS, WHITE, PressItem
from zine.play.game import Game
from zine.play.letter_contents import LetterContents
from zine.play.letters import Letter
from zine.source.english import possessive
from zine.source.mistakes import Findings, Mistake
from zine.source.remedies import Act, Remedy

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


class FiledPress(NamedTuple):
    """An item, and where in the post it is."""

    item: PressItem
    letter: Letter
    passages: Sequence[Passage]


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


def items_in(game: Game, seat: str, contents: LetterContents) -> list[FiledPress]:
    """The plain press of one letter."""
    letter, groups = contents.letter, list[list[Passage]]()
    for each in contents.of_kind(Kind.PRESS):
        passage = replace(each, colour=each.colour or game.house["unmarked press"])
        last = groups[-1][-1] if groups else None
        if (
            last
            and passage.continues
            and (last.colour, last.when) == (passage.colour, passage.when)
        ):
            groups[-1].append(passage)
        else:
            groups.append([passage])

    def item(passages: list[Passage]) -> PressItem:
        return PressItem.model_construct(
            author=seat,
            colour=passages[0].colour,
            when=passages[0].when,
            text=excerpt(letter.text, (Extract(each.start, each.end) for each in passages)).strip(),
        )

    return [FiledPress(item(each), letter, each) for each in groups]


def objection(game: Game, item: PressItem) -> str:
    """Why an item may not be printed, or ""."""
    if item.author == GM:
        return ""
    if COLOURS.index(item.colour) > COLOURS.index(game.file.press):
        return (
            f"{game.title} allows no {item.colour} press. Leave it out, or change `press` in "
            "its game.yaml."
        )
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


def _is_from(dateline: str, place: str) -> bool:
    """`LONDON to PARIS`, `London (AP)` and `LONDON-PARIS` are all from London."""
    dateline, place = (
        each.casefold().replace(".", "").removeprefix("the ") for each in (dateline, place)
    )
    return bool(place and re.match(rf"{re.escape(place)}( to | *($|[-–—,(>/]))", dateline))


def letters_with_press(proof: Proof) -> list[tuple[str, LetterContents]]:
    """Those that count, and what was filed apart; each with its author."""
    counting = [(seat, each) for seat, hand in proof.hands.items() for each in hand.letters]
    return [*counting, *proof.post.press_apart()]


def press_on_file(proof: Proof) -> list[FiledPress]:
    """An item that was sent again word for word is here once."""
    items = (each for letter in letters_with_press(proof) for each in items_in(proof.game, *letter))
    return list({(e.item.author, e.item.when, *e.item.text.split()): e for e in items}.values())


def is_due(game: Game, played: object, item: PressItem) -> bool:
    """Whether its condition holds. If it may not be printed, this raises ValueError."""
    if why := objection(game, item):
        raise ValueError(why)
    return not item.when or bool(played and game.rules.holds(played, item.author, item.when))


def condition_fault(proof: Proof | None, author: str, when: str) -> str:
    """Why a condition on press cannot be read, or "". That of a later turn cannot be tried yet."""
    try:
        if proof and when:
            proof.game.rules.holds(proof.adjudication.played, author, when)
    except ValueError as fault:
        return str(fault)
    return ""


def print_order(item: PressItem) -> tuple[int, bytes]:
    """Signed press as it came, then anonymous press shuffled, then the GM's last word."""
    if item.colour != WHITE:
        # Its place in the file would show whose letter it came in.
        return 1, hashlib.sha256(item.text.encode()).digest()
    return 2 if item.author == GM else 0, b""


def press_for_print(game: Game, turn: PlayedTurn, findings: Findings) -> tuple[Press, ...]:
    proof = Proof(game, turn.before, turn.id)
    printed = {}
    for item, _, _ in press_on_file(proof):
        try:
            if is_due(game, turn.played, item):
                printed[item.author, " ".join(item.text.split())] = item
        except ValueError as fault:
            message = f"Some press of {possessive(item.author)} is left out. {fault}"
            findings.warn(proof.document.mistake(("orders", item.author), message))
    for author, contents in letters_with_press(proof):
        if contents.unclear(Kind.PRESS):
            message = (
                f"{game.title}: some of {possessive(author)} letter may be press, and is left out "
                "until you decide."
            )
            findings.warn(Mistake(message, remedies=[Remedy(Act.SEE_LETTER, contents.letter.id)]))

    return tuple(
        Press(item.author if item.colour == WHITE else "", _paragraphs(item.text))
        for item in sorted(printed.values(), key=print_order)
    )
