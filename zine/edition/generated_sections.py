"""Sections that are made from the zine's own records."""

from collections.abc import Iterator, Sequence
from dataclasses import is_dataclass, replace
from typing import Any

from zine.blocks.games import BoardView, OrderLine, OrderList
from zine.blocks.text import (
    Block,
    Glossary,
    Heading,
    NumberedList,
    Paragraph,
    Prose,
    Style,
    TableStyle,
)
from zine.edition.prose import typographic
from zine.edition.views import BlockPage, CreditPage, ListPage
from zine.gamekit.house_rules import house_rules, sentences
from zine.gamekit.kinds import Rulebook, Terms
from zine.gamekit.options import chosen_options
from zine.gamekit.registry import board_named, kind_of, variant_named
from zine.play.finished import unfinished_names
from zine.play.game import Game
from zine.play.waiting import WaitingLists
from zine.records.kind import Printout
from zine.source.folder import Folder
from zine.source.mistakes import Findings
from zine.source.money import show_amount
from zine.source.people import SUBSCRIBER
from zine.source.published import Copy
from zine.source.schema import slug
from zine.variants import VariantFiles

HOUSE_RULES = "house rules"
WAITING_LISTS = "waiting lists"
CREDIT = "credit"
PAGE_NAMES = (HOUSE_RULES, WAITING_LISTS, CREDIT)

_SCHEMES = {
    "separate": "Each phase has its own deadline.",
    "uk": "Retreats and adjustments are sent with the moves before them, and may be conditional.",
    "us": "Moves are sent with the retreats and adjustments before them, and may be conditional.",
    "three": (
        "Spring retreats are sent with the Fall moves, and Fall retreats with the adjustments."
    ),
}
_PRESS = {
    "none": "There is no press.",
    "white": "Press is signed.",
    "grey": "Press may be anonymous.",
    "black": "Press may be anonymous, and may borrow any dateline but the GM’s.",
}


def list_page(folder: Folder, name: str, anchor: str) -> ListPage:
    if name == WAITING_LISTS:
        names = folder.directory.names
        lists = tuple(
            (title[:1].upper() + title[1:], tuple(names[each.reader] for each in applicants))
            for title, applicants in WaitingLists(folder).lists.items()
        )
        return ListPage(anchor=anchor, title="Waiting Lists", lists=lists, numbered=False)
    common = sentences(house_rules(folder.settings_file))
    groups = [("", tuple(common))]
    for game in (Game.of(folder, each) for each in unfinished_names(folder)):
        if game.open_turn:
            seasons = [_SCHEMES[game.file.seasons]] if game.diplomacy else []
            secret = ["The players are not named until the end."] if game.file.anonymous else []
            own = [each for each in sentences(game.house) if each not in common]
            groups.append((f"In {game.title}", (*seasons, *secret, _PRESS[game.file.press], *own)))
    return ListPage(anchor=anchor, title="House Rules", lists=tuple(groups), numbered=True)


def rules_page(folder: Folder, name: str, anchor: str) -> BlockPage:
    """Of a variant, or of a game with its own options. Raises ValueError."""
    if slug(name) in map(slug, folder.game_names()):
        game = Game(folder, name)
        kind, terms = game.kind, game.terms
    else:
        variant_files = VariantFiles.of(folder.root)
        name = variant_named(variant_files, name)
        board = board_named(variant_files, name, Findings())
        kind, house = kind_of(board or name), house_rules(folder.settings_file)
        terms = Terms(house, variant=board, options=chosen_options(kind.options))
    if kind.rulebook is None:
        why = "is run by hand" if kind.is_hand_run else "has no page of rules"
        raise ValueError(f"{name} {why}. Write its rules as an article.")
    board = terms.variant
    by = f" of a variant by {board.blurb.designer}" if board and board.blurb.designer else ""
    return BlockPage(
        kind="rules",
        anchor=anchor,
        title=typographic(board.title if board else kind.title or name),
        subtitle=typographic(f"The rules{by}"),
        blocks=tuple(_rule_blocks(kind.rulebook(terms))),
    )


def _rule_blocks(book: Rulebook) -> Iterator[Block]:
    if book.reconstruction:
        notice = f"This is a reconstruction. {typographic(book.reconstruction)}"
        yield Paragraph(notice, style=Style.BOLD_NOTICE)
    text: list[Block] = [NumberedList(tuple(map(typographic, book.rules)))]
    if lines := [OrderLine(seat, remark=start.removesuffix(".")) for seat, start in book.starts]:
        text += (Heading("The start"), OrderList(lines))
    yield Prose(text)
    if book.gazetteer:
        yield Glossary(book.gazetteer)
    yield from (replace(table, style=TableStyle.FULL_WIDTH) for table in book.tables)
    if book.diagram:
        yield BoardView(book.diagram)


def _typographic(block: Block, language: str) -> Block:
    """Running text gets its dashes too."""
    if isinstance(block, Heading | Paragraph):
        return replace(block, text=typographic(block.text, language))
    return block


def _curled(part: Any, language: str) -> Any:
    """A block, or any part of one, with proper quotes. Its figures are left alone."""
    if isinstance(part, str):
        return typographic(part, language) if "'" in part or '"' in part else part
    if type(part) in (tuple, list):
        return tuple(_curled(each, language) for each in part)
    if is_dataclass(part) and not isinstance(part, type):
        return replace(
            part, **{name: _curled(value, language) for name, value in vars(part).items()}
        )
    return part


def record_page(page: Printout, anchor: str, language: str) -> BlockPage:
    return BlockPage(
        kind="record",
        anchor=anchor,
        title=typographic(page.title, language),
        subtitle=typographic(page.subtitle, language),
        blocks=tuple(_curled(_typographic(block, language), language) for block in page.blocks),
    )


def credit_page(copies: Sequence[Copy], currency: str, anchor: str) -> CreditPage:
    """By surname, with what each label says is left after this issue."""
    readers = tuple(
        (
            copy.name,
            show_amount(copy.credit, currency) if copy.status == SUBSCRIBER else copy.status,
        )
        for copy in sorted(copies, key=lambda copy: [slug(w) for w in copy.name.split()[::-1]])
    )
    return CreditPage(anchor=anchor, title="Your Credit", readers=readers)
