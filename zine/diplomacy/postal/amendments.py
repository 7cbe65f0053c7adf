"""Merges an amendment with a set. The first build or removal listed is the first made."""

import re

from zine.diplomacy.reader.clause import Clause
from zine.diplomacy.reader.statements import Statement

_FIRST = re.compile(r"(?i)\bfirst\b")
_INSTEAD = re.compile(r"(?i)\binstead\b(?! of)")
_AS_WELL = re.compile(r"(?i)\b(?:also|too|then|as well)\b")


def merged(
    earlier: list[Statement], new: list[Statement], text: str, due: int | None
) -> list[Statement]:
    """An adjustment takes the place of the one that it replaces. `text` is the amendment's."""
    changed = {key for each in new for key in _units(each)}
    gone = [at for at, each in enumerate(earlier) if changed & _units(each)]
    # To disband a unit that has a retreat on file is to overrule that retreat.
    retreats = {("winter", at) for e in earlier for family, at in _units(e) if family == "retreat"}
    listed = [each for each in new if _is_adjustment(each) and not _units(each) & retreats]
    vacant = {at: earlier[at] for at in gone if _is_adjustment(earlier[at])}
    placed = _placed(listed, [each for each in new if _is_idle(each)], vacant)
    # One that replaces none must not push another down, unless it is plainly meant to.
    added = [each for each in listed if each not in placed.values()]
    if not any(map(_is_idle, new)):
        is_whole = due is not None and len(listed) >= due and not _AS_WELL.search(text)
        if _FIRST.search(text) or (added and (is_whole or _INSTEAD.search(text))):
            placed, added = {}, []
    first = [each for each in without_idle(new) if each not in (*added, *placed.values())]
    rest = [
        placed.get(at, each) for at, each in enumerate(earlier) if at in placed or at not in gone
    ]
    return first + rest + added


def without_idle(statements: list[Statement]) -> list[Statement]:
    return [each for each in statements if not _is_idle(each)]


def _placed(
    listed: list[Statement], cancelled: list[Statement], vacant: dict[int, Statement]
) -> dict[int, Statement]:
    def places(statements: list[Statement]) -> list[int]:
        found = (at for e in statements for at, old in vacant.items() if _units(e) & _units(old))
        return list(dict.fromkeys(found))

    freed = places(cancelled)
    if len(freed) == len(listed):
        return dict(zip(freed, listed, strict=True))
    # Those that are given again share their old places, in their new order.
    again = [each for each in listed if places([each])]
    placed = dict(zip(sorted(places(again)), again, strict=False))
    others = [each for each in listed if each not in again]
    return placed | dict(zip((at for at in freed if at not in placed), others, strict=False))


def _is_adjustment(statement: Statement) -> bool:
    item = statement.item
    return isinstance(item, Clause) and not item.idle and (item.family == "winter" or not item.verb)


def _is_idle(statement: Statement) -> bool:
    return isinstance(statement.item, Clause) and statement.item.idle


def _units(statement: Statement) -> set[tuple[str, str]]:
    item = statement.item
    if not isinstance(item, Clause) or item.unit is None:
        return set()
    families = [item.family] if item.verb else ["moves", "winter"]
    return {(family, province) for family in families for province in item.unit.provinces}
