"""Lowest Number: whoever picks the lowest number that no one else has picked wins the round."""

import re
from typing import NamedTuple

from zine import gamekit as kit

ROUNDS = 3
RULES = (
    "Each round, send a whole number from 1 to 99, like “Pick 7”.",
    "The lowest number that only one player has picked wins a point.",
    "Each player has a secret lucky number, with which a win counts double.",
    f"The game lasts {ROUNDS} rounds.",
)


class Standing(NamedTuple):
    rounds_played: int
    points: dict[str, int]


class Round(NamedTuple):
    before: Standing
    picks: dict[str, int]

    @property
    def winner(self):
        numbers = list(self.picks.values())
        alone = [seat for seat, number in self.picks.items() if numbers.count(number) == 1]
        return min(alone, key=self.picks.get, default=None)


class Sealed(kit.Model):
    picks: dict[str, int] = {}


def picks_in(text):
    """Each as written, with its number."""
    found = re.finditer(r"^pick (\d{1,9})\W*$|^(\d{1,9})$", text, re.I | re.M)
    return [(each[0], int(each[1] or each[2])) for each in found]


class Lowest:
    def __init__(self, terms):
        self.seats = terms.seats
        self._lucky = {seat: int(kit.lot(terms.seed, seat, "123456789")) for seat in self.seats}

    def start(self, given):
        return Standing(0, dict.fromkeys(self.seats, 0))

    def turn(self, state, separated=False):
        number = str(state.rounds_played + 1)
        if state.rounds_played < ROUNDS:
            return kit.Turn(number, f"Round {number}", covers=(number,))
        return None

    def _pick(self, submission):
        """The number in the latest text that has any, and the queries that stand against it."""
        for text in reversed(submission.texts):
            for written, meant in submission.rulings.items():
                text = text.replace(written, meant)
            picks = picks_in(text)
            if picks[1:]:
                return None, [(words, "Pick only one number.") for words, _ in picks]
            for words, number in picks:
                if not 1 <= number <= 99:
                    return None, [(words, "Pick a number from 1 to 99.")]
                return number, []
        return None, []

    def read(self, state, dossier, seat):
        number, queries = self._pick(dossier.orders[seat])
        if number:
            return kit.Receipt(understood=(f"Pick {number}",))
        return kit.Receipt(queried=tuple(queries), unordered=("a number",))

    def adjudicate(self, state, dossier):
        picks = {seat: self._pick(sent)[0] for seat, sent in dossier.orders.items()}
        played = Round(state, {seat: number for seat, number in picks.items() if number})
        return kit.Adjudication(played, [self.store(played)], missed=tuple(dossier.missed))

    def after(self, played):
        points = dict(played.before.points)
        if seat := played.winner:
            points[seat] += 2 if played.picks[seat] == self._lucky[seat] else 1
        return Standing(played.before.rounds_played + 1, points)

    def store(self, played):
        return {"picks": played.picks}

    def restore(self, before, record):
        return Round(before, record.parse(Sealed).picks)

    def report(self, state, played, labels):
        if not played:
            return [kit.SeatList(labels)]
        points = self.after(played).points
        rows = [(seat, str(played.picks.get(seat, "–")), str(points[seat])) for seat in self.seats]
        return [
            kit.SeatList(labels),
            kit.Paragraph(f"{played.winner or 'No one'} wins the round."),
            kit.Table("Seat", ("Picked", "Points"), rows),
        ]

    # The rest is optional.

    def private_note(self, state, played, audience):
        seats = self.seats if audience == kit.GM else [audience]
        return [f"The lucky number of {seat} is {self._lucky[seat]}." for seat in seats]

    def history(self, turns, earlier):
        totals = [self.after(each).points for each in turns]
        rows = [(seat, *(str(each[seat]) for each in totals)) for seat in self.seats]
        return kit.Table("Points", [f"Round {n}" for n, _ in enumerate(totals, 1)], rows)


KIND = kit.GameKind(
    Lowest,
    title="Lowest Number",
    about="a guessing game for any number",
    rulebook=lambda terms: kit.Rulebook(RULES),
    takes_seats=True,
)
