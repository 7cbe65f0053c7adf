"""Sections that are made from the zine's own records."""

from collections.abc import Sequence
from dataclasses import is_dataclass, replace
from itertools import pairwise
from typing import Any

from zine.diplomacy.variant import Variant
from zine.edition.prose import typographic
from zine.edition.views import CreditPage, ListPage, RecordPage, RulesPage
from zine.gamekit.house_rules import house_rules, sentences
from zine.play.game import Game
from zine.play.waiting import WaitingLists
from zine.records.page import Block, Heading, Page, Paragraph
from zine.rulesets.catalogue import MANUAL, PARLEMENT, opening_of, rules_in_words
from zine.rulesets.parlement import rulebook as parlement
from zine.rulesets.standard import rulebook
from zine.rulesets.standard.notation import Notation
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
            (title[:1].upper() + title[1:], tuple(names[each.reader] for each in hopefuls))
            for title, hopefuls in WaitingLists(folder).lists.items()
        )
        return ListPage(anchor=anchor, title="Waiting Lists", lists=lists, numbered=False)
    common = sentences(house_rules(folder.settings_file))
    groups = [("", tuple(common))]
    for game in (Game(folder, each) for each in folder.game_names()):
        if game.open_turn:
            seasons = [_SCHEMES[game.file.seasons]] if game.diplomacy else []
            secret = ["The players are not named until the end."] * game.file.anonymous
            own = [each for each in sentences(game.house) if each not in common]
            groups.append((f"In {game.title}", (*seasons, *secret, _PRESS[game.file.press], *own)))
    return ListPage(anchor=anchor, title="House Rules", lists=tuple(groups), numbered=True)


def rules_page(folder: Folder, name: str, anchor: str) -> RulesPage:
    """Of a variant, or of a game with its own options. Raises ValueError."""
    if slug(name) in map(slug, folder.game_names()):
        if variant := (game := Game(folder, name)).diplomacy:
            return rules_of(folder, variant, anchor)
        if game.variant == MANUAL:
            raise ValueError(f"{name} is run by hand. Write its rules as an article.")
    elif slug(name) != PARLEMENT:
        return rules_of(folder, VariantFiles.of(folder.root).load(name, Findings()), anchor)
    return RulesPage(
        anchor=anchor,
        title="Parlement",
        subtitle="The rules",
        reconstruction=parlement.RULINGS,
        rules=tuple(map(typographic, parlement.rules())),
        starts=tuple(parlement.starts()),
        tables=tuple(parlement.tables()),
    )


def rules_of(folder: Folder, variant: Variant, anchor: str) -> RulesPage:
    house = house_rules(folder.settings_file)
    starts, diagram = opening_of(variant, house)
    designer, notation = variant.blurb.designer, Notation(variant, house["style"] == "british")
    return RulesPage(
        anchor=anchor,
        title=typographic(variant.title),
        subtitle=typographic(f"The rules{f' of a variant by {designer}' * bool(designer)}"),
        reconstruction=typographic(notation.spelt(variant.blurb.reconstruction)),
        rules=tuple(map(typographic, rules_in_words(variant, house))),
        starts=tuple(starts),
        gazetteer=tuple(rulebook.gazetteer(variant)),
        diagram=diagram,
    )


def _curled(part: Any) -> Any:
    """A block, or any part of one, with proper quotes. Its figures are left alone."""
    if isinstance(part, str):
        return typographic(part) if "'" in part or '"' in part else part
    if type(part) is tuple:
        return tuple(map(_curled, part))
    if is_dataclass(part) and not isinstance(part, type):
        return replace(part, **{name: _curled(value) for name, value in vars(part).items()})
    return part


def record_page(page: Page, anchor: str) -> RecordPage:
    runs: list[tuple[bool, list[Block]]] = []
    for block, following in pairwise((*page.blocks, None)):
        assert block
        # A heading stays with what it heads.
        wide = (following if following and isinstance(block, Heading) else block).wide
        if not runs or runs[-1][0] != wide:
            runs.append((wide, []))
        if isinstance(block, Heading | Paragraph):
            block = replace(block, text=typographic(block.text))
        runs[-1][1].append(_curled(block))
    return RecordPage(
        anchor=anchor,
        title=typographic(page.title),
        subtitle=typographic(page.subtitle),
        runs=tuple((wide, tuple(blocks)) for wide, blocks in runs),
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
