"""One power's statements for a deadline, after its amendments and the GM's rulings."""

from collections.abc import Mapping, Sequence

from zine.diplomacy.phase import Phase
from zine.diplomacy.position import Position
from zine.diplomacy.postal.oversights import Oversights
from zine.diplomacy.postal.wraps import unwrapped
from zine.diplomacy.reader.asides import Aside
from zine.diplomacy.reader.clause import Clause
from zine.diplomacy.reader.headed import lone_units
from zine.diplomacy.reader.labels import Label
from zine.diplomacy.reader.names import Names
from zine.diplomacy.reader.statements import Statement, read_letter
from zine.diplomacy.reader.weighing import Query
from zine.diplomacy.variant import Variant
from zine.letters.quoting import own_words


def is_for(label: Label | None, deadline: Sequence[Phase]) -> bool:
    seasons = label.seasons if label else ()
    return not seasons or any(season.names(phase) for season in seasons for phase in deadline)


def statements_of(
    variant: Variant,
    texts: Sequence[str],
    rulings: Mapping[str, str],
    deadline: Sequence[Phase],
    opening: Position,
    powers: Sequence[str],
) -> list[Statement]:
    """`texts` is a set and then its amendments."""
    book: list[Statement] = []
    names, lone = Names.of(variant), lone_units(opening, powers)
    rulings = {**rulings, **{_as_read(names, words): means for words, means in rulings.items()}}
    for text in texts:
        letter = read_letter(text, names, lone)
        said = unwrapped(names, letter.statements, book, opening, powers, rulings)
        new = _ruled(names, _in_season(said, deadline), rulings)
        new += _ruled_talk(names, text, said, letter.asides, rulings)
        if asides := [e for e in letter.asides if e.text not in rulings]:
            clauses = [each.item for each in new if isinstance(each.item, Clause)]
            missing = Oversights(variant, opening, powers, deadline, clauses)
            new += [Statement(query, query.text) for query in map(missing.query, asides) if query]
        changed = {key for each in new for key in _units(each.item)}
        kept = [each for each in book if changed.isdisjoint(_units(each.item))]
        # In front, since the first build or removal listed is the first made.
        book = [each for each in new if not getattr(each.item, "idle", False)] + kept
    return book


def _units(item: Clause | Query) -> set[tuple[str, str]]:
    if isinstance(item, Query) or item.unit is None:
        return set()
    families = [item.family] if item.verb else ["moves", "winter"]
    return {(family, province) for family in families for province in item.unit.provinces}


def _in_season(statements: list[Statement], deadline: Sequence[Phase]) -> list[Statement]:
    """Sets aside the part of a letter headed with another season, if another part is for this one.

    A letter that is wholly for another season is the GM's to accept or refuse.
    """
    if not any(
        is_for(each.label, deadline) and isinstance(each.item, Clause) for each in statements
    ):
        return statements
    return [
        each
        if not each.label or is_for(each.label, deadline)
        else Statement(
            Query(each.text, f"It comes under '{each.label.text}', another season."), each.text
        )
        for each in statements
    ]


def _as_read(names: Names, words: str) -> str:
    """The GM may quote a little more than the order, such as its `Retreat` or its full stop."""
    said = read_letter(words, names).statements
    return said[0].text if len(said) == 1 else words


def _ruled_talk(
    names: Names, text: str, said: list[Statement], asides: list[Aside], rulings: Mapping[str, str]
) -> list[Statement]:
    """Talk that the GM has ruled to be an order. A pasted copy of an old order is not that."""
    text = " ".join(own_words(text)[0].split()) if rulings else ""
    return [
        meant
        for words, means in rulings.items()
        if (any(words == each.text for each in asides) and all(words != e.text for e in said))
        or (
            words in text
            and not any(words in each.text or each.text in words for each in said)
            and not read_letter(words, names).statements
        )
        for meant in read_letter(means, names).statements
    ]


def _ruled(
    names: Names, statements: list[Statement], rulings: Mapping[str, str]
) -> list[Statement]:
    ruled: list[Statement] = []
    done = set()
    for each in statements:
        if each.text in rulings:
            if each.text not in done:
                ruled += read_letter(rulings[each.text], names).statements
            done.add(each.text)
        elif each.item.text in rulings:
            meant = read_letter(rulings[each.item.text], names).statements
            ruled += [one._replace(when=one.when or each.when) for one in meant]
        else:
            ruled.append(each)
    return ruled
