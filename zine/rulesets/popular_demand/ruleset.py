"""By Popular Demand as a ruleset."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated

from pydantic import Field

from zine import gamekit as kit
from zine.rulesets.popular_demand import report
from zine.rulesets.popular_demand.rounds import Line, Round, Scored, Sheet, Standing


class _Start(kit.Model):
    round: int = Field(1, ge=1, le=99)
    scores: dict[str, Annotated[int, Field(ge=0)]] = {}


class PopularDemand:
    def __init__(self, terms: kit.Terms) -> None:
        self.seats, self._options = terms.seats, terms.options
        self._rounds = int(terms.options["rounds"])

    def start(self, given: kit.Section | None) -> Standing:
        start = given.parse(_Start) if given else _Start(round=1)
        return Standing(start.round - 1, start.scores)

    def asked(self, state: Standing, categories: kit.Categories) -> Standing:
        return state._replace(categories=categories)

    def turn(self, state: Standing, separated: bool = False) -> kit.Turn | None:
        number = str(state.rounds_played + 1)
        is_over = state.rounds_played >= self._rounds
        return None if is_over else kit.Turn(number, f"Round {number}", (number,))

    def _entry(self, state: Standing, sent: kit.Submission, seat: str) -> kit.Answers:
        return kit.Answers(sent, state.categories, seat, self._options["joker"] == "yes")

    def read(self, state: Standing, dossier: kit.Dossier[Round], seat: str) -> kit.Receipt:
        return self._entry(state, dossier.orders[seat], seat).receipt

    def glance(
        self, state: Standing, seat: str, text: str, rulings: Mapping[str, str]
    ) -> kit.Glance:
        entry = self._entry(state, kit.Submission((text,), rulings), seat)
        return entry.glance(state.rounds_played + 1)

    def _entries(self, state: Standing, dossier: kit.Dossier[Round]) -> dict[str, kit.Answers]:
        entries = {seat: self._entry(state, sent, seat) for seat, sent in dossier.orders.items()}
        return {seat: entry for seat, entry in entries.items() if entry.given}

    def heaps(self, state: Standing, dossier: kit.Dossier[Round]) -> list[list[kit.Heap]]:
        entries, top = self._entries(state, dossier), self._options["most popular"] == "scores"
        return kit.heaps_of(entries, state.categories, dossier.heap_decisions, top)

    def adjudicate(self, state: Standing, dossier: kit.Dossier[Round]) -> kit.Adjudication[Round]:
        heaps, entries = self.heaps(state, dossier), self._entries(state, dossier)
        is_last = state.rounds_played + 1 == self._rounds
        doubled = is_last and self._options["last round"] == "doubled"
        start = min(state.totals.values(), default=0)
        start = start if self._options["latecomers"] == "lowest" else 0
        lines = []
        for name, entry in sorted(entries.items()):
            answers = [_scored(name, each) for each in heaps]
            joker = 0 if entry.joker is None else entry.joker + 1
            points = sum(a.points * (2 if n == joker else 1) for n, a in enumerate(answers, 1))
            points *= 2 if doubled else 1
            credit = 0 if name in state.totals else start
            lines.append(Line(name=name, answers=answers, joker=joker, points=points, start=credit))
        answered = (line.points for line in lines if any(each.answer for each in line.answers))
        lowest = min(answered, default=0) if self._options["absentees"] == "lowest" else 0
        absent = [name for name in state.totals if name not in entries]
        lines += [Line(name=name, points=lowest) for name in absent]
        words, initial = list(state.categories.words), state.categories.initial
        played = Round(
            state, Sheet(categories=words, initial=initial, doubled=doubled, players=lines)
        )
        phase = {"phase": str(state.rounds_played + 1), "scores": played.scores}
        doubts = _namesakes([name for name in entries if name not in state.totals], absent)
        return kit.Adjudication(
            played, [phase | {"totals": played.after.totals}], doubts=(*doubts,)
        )

    def after(self, played: Round) -> Standing:
        return played.after

    def store(self, played: Round) -> kit.Json:
        return played.sheet.model_dump(exclude_defaults=True)

    def restore(self, before: Standing, record: kit.Section) -> Round:
        return Round(before, record.parse(Sheet))

    def report(
        self, state: Standing, played: Round | None, labels: Mapping[str, kit.SeatLabel]
    ) -> list[kit.Block]:
        return report.grid(played) if played else report.standings(state)

    def show(self, state: Standing) -> kit.Json:
        turn = self.turn(state)
        shown = {"scores": dict(state.totals), "categories": list(state.categories.words)}
        return {"phase": turn and turn.id, "units": {}, "centres": {}, **shown}

    def result(self, state: Standing) -> str:
        if self.turn(state):
            return ""
        best = max(state.totals.values(), default=0)
        winners = sorted(n for n, total in state.totals.items() if total == best) or ["No one"]
        who = f"{kit.listed(winners)} {'share the win' if winners[1:] else 'wins'}"
        return f"{who}, with {best} point{'' if best == 1 else 's'}."

    def history(
        self, turns: Sequence[Round], earlier: Mapping[int, Mapping[str, int]]
    ) -> kit.Table:
        return report.by_round(turns)

    def explain(self, played: Round, subject: str) -> list[str]:
        wanted = set(kit.words_in(subject))
        lines = [line for line in played.sheet.players if wanted <= set(kit.words_in(line.name))]
        if subject and not lines:
            raise ValueError(f"'{subject}' did not play in this round. Give a player's name.")
        return [reason for line in lines for reason in report.reasons(played, line)]

    def position(self, state: Standing) -> kit.Json:
        return {"round": state.rounds_played + 1, "scores": dict(state.totals)}

    def edited(self, state: Standing, add: Sequence[str], remove: Sequence[str]) -> Standing:
        totals = dict(state.totals)
        for sign, text in [*((1, each) for each in add), *((-1, each) for each in remove)]:
            typed, _, points = text.rpartition(":")
            name = next((each for each in totals if kit.words_in(each) == kit.words_in(typed)), "")
            if not name or not points.strip().isdecimal():
                raise ValueError(f"'{text}' is not a player and points, like \"Ann Example: 3\".")
            totals[name] += sign * int(points)
            if totals[name] < 0:
                raise ValueError(f"{name} has not so many points to lose.")
        return state._replace(totals=totals)

    def differences(self, old: Standing, new: Standing) -> list[str]:
        return [
            f"{name} has {new.totals.get(name, 'no total')}, not {old.totals.get(name, 'none')}."
            for name in {**old.totals, **new.totals}
            if old.totals.get(name) != new.totals.get(name)
        ]


def _scored(name: str, heaps: Sequence[kit.Heap]) -> Scored:
    for heap in heaps:
        if name in (players := [each for names in heap.spellings.values() for each in names]):
            is_out = not heap.is_allowed
            return Scored(
                answer=heap.name, given=len(players), points=heap.score, disallowed=is_out
            )
    return Scored()


def _namesakes(newcomers: Sequence[str], absent: Sequence[str]) -> Iterator[kit.Mistake]:
    """The totals of an adopted game may be under other forms of its players' names."""
    for new, old in ((new, old) for new in newcomers for old in absent if kit.are_near(new, old)):
        yield kit.Mistake(
            f"{new} enters as a new player, and {old} has no entry. If they are one person, "
            "mend the name under `start` in the game's file."
        )
