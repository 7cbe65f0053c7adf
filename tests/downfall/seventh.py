"""Plays Downfall VII from a given position, with orders as text."""

from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from zine.gamekit import Dossier, SeatLabel, Submission, Terms
from zine.gamekit.house_rules import house_rules
from zine.gamekit.registry import kind_of
from zine.source.document import Document, Section
from zine.source.mistakes import Findings
from zine.source.splice import Inline, dump
from zine.variants import VariantFiles

# The worked examples take these for granted, whatever the board.
ASSUMED = "Gap-Wol Por-Leb Gla-KDu Esg-NMi Esg-RRu Nin-Ano"


@cache
def _variant(text):
    with TemporaryDirectory() as folder:
        Path(folder, "mine.yaml").write_text(text)
        return VariantFiles(Path(folder)).load("mine", Findings())


@cache
def ruleset_on(board_file, seed, seasons):
    variant, house = _variant(board_file), house_rules(Document(Path("zine.yaml"), ""))
    return kind_of(variant).ruleset(Terms(house, seed, variant=variant, scheme=seasons))


@cache
def ruleset(settings="", seed="1", seasons="separate"):
    borders = [{"between": pair.split("-"), "for": "army"} for pair in ASSUMED.split()]
    text = dump({"extends": "downfall", "borders": borders}) + f"settings: {{{settings}}}"
    return ruleset_on(text, seed, seasons)


def stored(data):
    return Section(Document(Path("seal.yaml"), dump(data)), ())


class Game:
    """`units` is like `Gondor: A MTi, A Osg; Mordor: 2A NIt`. Pieces not named are at home."""

    def __init__(self, units="", pieces="", ring="Fdw", phase="S3019M", settings="", **more):
        self.rules = ruleset(settings, more.pop("seed", "1"), more.pop("seasons", "separate"))
        given = {
            "phase": phase,
            "units": dict(part.strip().split(": ") for part in units.split(";") if part)
            or Inline(),
            "pieces": dict(part.split() for part in pieces.split(", ") if part),
            "ring": ring,
        }
        self.world = self.rules.start(stored(given | more))

    def dossier(self, orders):
        decisions = [orders.pop("GM")] if "GM" in orders else []
        sets = {seat: Submission((text,), {}) for seat, text in orders.items()}
        return Dossier(sets, decisions=decisions)

    def receipt(self, seat, text):
        return self.rules.read(self.world, self.dossier({seat: text}), seat)

    def play(self, **orders):
        rules, dossier, self.before = self.rules, self.dossier(orders), self.world
        for seat in dossier.orders:
            assert rules.read(self.world, dossier, seat).queried == ()
        adjudication = rules.adjudicate(self.world, dossier)
        self.played = rules.restore(self.world, stored(rules.store(adjudication.played)))
        assert rules.store(self.played) == rules.store(adjudication.played)
        self.world, self.questions = rules.after(self.played), adjudication.questions
        self.marks = {
            unit: m for phase in adjudication.phases for unit, m in phase["notes"].items()
        }
        self.news = " ".join(line for each in self.played for line in each.news)
        return self

    def units(self, power):
        return ", ".join(self.rules.show(self.world)["units"].get(power, ()))

    def retreats(self, place):
        return next(troop.retreats for troop in self.world.dislodged if troop.place == place)

    @property
    def pieces(self):
        return self.world.pieces

    @property
    def seen(self):
        return self.rules.show(self.world)["seen"]

    @property
    def ring(self):
        return self.rules.position(self.world)["ring"]

    def note(self, seat):
        return " ".join(self.rules.private_note(self.before, self.played, seat))

    def report(self):
        labels = dict.fromkeys(self.rules.seats, SeatLabel())
        return self.rules.report(self.before, self.played, labels)
