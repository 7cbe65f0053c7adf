"""A round, the standings and the rules, in words and tables."""

from collections.abc import Iterator, Mapping, Sequence

from zine.gamekit import (
    AnswerGrid,
    Block,
    GridAnswer,
    GridRow,
    Paragraph,
    Rulebook,
    Table,
    Terms,
    listed,
)
from zine.rulesets.popular_demand.rounds import Line, Round, Scored, Sheet, Standing


def places(totals: Mapping[str, int]) -> dict[str, str]:
    """The highest first."""
    ranked = sorted(totals.values(), reverse=True)
    return {
        name: f"{ranked.index(totals[name]) + 1}{'=' if ranked.count(totals[name]) > 1 else ''}"
        for name in sorted(totals, key=lambda name: (-totals[name], name.casefold()))
    }


def standings(state: Standing) -> list[Block]:
    totals = state.totals
    rows = [(f"{place} {name}", str(totals[name])) for name, place in places(totals).items()]
    rule = "Name something in each category. An answer scores one for each player who gives it."
    return [Table("Standings", ("Total",), rows) if rows else Paragraph(rule)]


def _cell(scored: Scored, has_joker: bool) -> GridAnswer:
    # Bare figures would run into the score beside them.
    text = f"“{scored.answer}”" if scored.answer[:1].isdecimal() else scored.answer or "–"
    text += " (disallowed)" if scored.disallowed else ""
    return GridAnswer(text, str(scored.points * (2 if has_joker else 1)), has_joker)


def _key(sheet: Sheet) -> Iterator[str]:
    lines = sheet.players
    if sheet.initial:
        yield f"The initial was {sheet.initial}."
    if any(line.joker for line in lines):
        yield "A star marks a joker, which has doubled that score."
    if any(s.given and not (s.points or s.disallowed) for line in lines for s in line.answers):
        yield "The most popular answers score nothing."
    if sheet.doubled:
        yield "This round’s points count double."
    if late := [line for line in lines if line.start]:
        names = listed(line.name for line in late)
        yield f"New, and starting from the lowest total of {late[0].start}: {names}."


def grid(played: Round) -> list[Block]:
    sheet, totals = played.sheet, played.after.totals
    if not sheet.categories or not sheet.players:
        return [Paragraph("There were no entries.")]
    lines, rows = {line.name: line for line in sheet.players}, []
    for name, place in places(totals).items():
        line = lines.get(name) or Line(name=name)
        cells = [_cell(each, n == line.joker) for n, each in enumerate(line.answers, 1)]
        absence = "No entry: takes the lowest score" if line.points else "No entry"
        figures = str(line.points), str(totals[name])
        rows.append(GridRow(place, name, cells, figures, "" if cells else absence))
    return [AnswerGrid(sheet.categories, ("Round", "Total"), rows, " ".join(_key(sheet)))]


def by_round(turns: Sequence[Round]) -> Table:
    """Each row adds up to its total."""
    totals = turns[-1].after.totals if turns else {}
    starts = {line.name: line.start for t in turns for line in t.sheet.players if line.start}
    starts |= turns[0].before.totals if turns else {}
    rounds = {str(each.after.rounds_played): each.scores for each in turns}
    edits = {
        name: total - sum(each.get(name, 0) for each in (starts, *rounds.values()))
        for name, total in totals.items()
    }
    columns: dict[str, Mapping[str, int]] = {"Start": starts} if any(starts.values()) else {}
    columns |= rounds | ({"By the GM": edits} if any(edits.values()) else {})
    rows = [
        (f"{place} {name}", *(str(each.get(name, "–")) for each in (*columns.values(), totals)))
        for name, place in places(totals).items()
    ]
    return Table("By round", [*columns, "Total"] if rows else [], rows)


def reasons(played: Round, line: Line) -> Iterator[str]:
    sheet = played.sheet
    yield f"{line.name} scores {line.points}, and now has {played.after.totals[line.name]}."
    if not line.answers:
        yield f"  There was no entry{', which takes the lowest score' if line.points else ''}."
    for number, each in enumerate(line.answers, 1):
        why = f"{each.answer}, given by {each.given}"
        if each.disallowed or not each.points:
            why += ", is disallowed" if each.disallowed else ", is the most popular"
        joker = f", doubled to {each.points * 2} by the joker" if number == line.joker else ""
        why = why if each.answer else "no answer"
        yield f"  {number}. {sheet.categories[number - 1]}: {why}. It scores {each.points}{joker}."
    if sheet.doubled and line.answers:
        yield "  The sum is doubled, as this is the last round."
    if line.start:
        yield f"  A latecomer starts from the lowest total, which was {line.start}."


_BY_OPTION = {
    ("most popular", "scores nothing"): "In each category the most popular answer scores nothing, "
    "and so do all that tie for that place.",
    ("joker", "yes"): "Each round you may mark one answer “joker”, which doubles its score.",
    ("last round", "doubled"): "The last round’s scores are doubled, after any joker.",
    ("absentees", "lowest"): "If you miss a round, you take the lowest score of those who gave an "
    "answer in it, as it stands after jokers and doubling.",
    ("absentees", "nothing"): "If you miss a round, you score nothing for it.",
    ("latecomers", "lowest"): "A latecomer starts from the lowest total before that round.",
    ("latecomers", "nothing"): "A latecomer starts from nothing.",
}


def rulebook(terms: Terms) -> Rulebook:
    rounds = terms.options["rounds"]
    return Rulebook(
        [
            "Any reader may enter, in any round. Send one answer for each category, numbered.",
            "An answer scores the number of players who gave it, yourself included.",
            "Case, accents, punctuation and articles make no difference. The GM decides whether "
            "other answers are the same, and may disallow one.",
            "Where a letter is set, the answer must begin with it, articles apart. The GM may "
            "let a surname count.",
            *(
                words
                for (name, choice), words in _BY_OPTION.items()
                if terms.options[name] == choice
            ),
            f"The highest total after round {rounds} wins. A tie is shared.",
        ]
    )
