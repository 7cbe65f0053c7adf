"""Plays Parlement from a given position, with orders as text."""

from pathlib import Path

from zine.gamekit.protocol import Dossier, Submission
from zine.rulesets.parlement.ruleset import Parlement
from zine.rulesets.parlement.tables import PARTIES, POSTS
from zine.source.document import Document, Section
from zine.source.splice import dump

RULES = Parlement()
LIST = (
    "Premier Western 5, Foreign Western 6, Justice Eastern 8, Finance Western 1, Agriculture "
    "Western 2, Defense Northern 1, Education and Welfare Capital 7. "
    "Endorsed by Socialist Eastern and the Communists."
)
SEATS = ("Western 5", "Western 6", "Western 1", "Eastern 8", "Northern 1", "Western 2")
CABINET = dict(zip(POSTS, (*SEATS, "Capital 7", "Capital 7"), strict=True))
LEFT = ("Communist", "Socialist", "Radical", "Center")


def stored(data):
    return Section(Document(Path("seal.yaml"), dump(data)), ())


def dossier(orders):
    return Dossier({party: Submission((text,), {}) for party, text in orders.items()})


class House:
    def __init__(self, **position):
        self.now = RULES.start(stored(position) if position else None)

    @classmethod
    def governed(cls, business="program", **position):
        return cls(**{"business": business, "cabinet": CABINET, **position})

    def receipt(self, party, text):
        return RULES.read(self.now, dossier({party: text}), party)

    def play(self, everyone="", **orders):
        orders = (dict.fromkeys(PARTIES, everyone) if everyone else {}) | orders
        for party, text in orders.items():
            assert self.receipt(party, text).queried == ()
        self.played = RULES.adjudicate(self.now, dossier(orders)).played
        self.before, self.now = self.now, RULES.after(self.played)
        self.news = " ".join(self.played.outcome.news)
        return self

    @property
    def next(self):
        return RULES.turn(self.now).title.partition(": ")[2]

    def gain(self, party):
        return self.now.treasuries[party] - self.before.treasuries[party]

    def count(self, district):
        return {t.candidate.name: t.candidate.votes for t in self.played.outcome.counts[district]}

    def runners(self, district):
        return [each.name for each in self.now.candidates[district]]
