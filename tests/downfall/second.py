"""Plays Downfall II from a given position, with orders as text."""

from functools import cache

from downfall import seventh

from zine.source.splice import Inline, dump

# The tests take these borders for granted, whatever the board.
ASSUMED = (
    "Wol-Bro Wol-Cel Wol-EEm Wol-WEm Wol-EMy Wol-Fan Bro-Cel Bro-EMy Bro-Dag EEm-EMy EEm-WEm "
    "Fan-WEm Fan-Cel Cel-Lor Cel-Aza Lor-And Lor-Gla Lor-DGu Ano-MTi Los-MTi NIt-MTi Los-Leb "
    "Frn-Bre Frn-Amo Amo-Bre Amo-Rhu Bre-SDo Bre-Shi SDo-Gre SDo-Hol Gap-Ise WEm-Ise Edo-WEm"
)
SEATS = {"Elves": "Elven Lords", "Harad": "Harad-Rhûn"}


def board_file(settings=""):
    borders = [{"between": pair.split("-"), "for": "army"} for pair in ASSUMED.split()]
    return dump({"extends": "downfall-2", "borders": borders}) + f"settings: {{{settings}}}"


@cache
def ruleset(settings="", seed="1", seasons="separate"):
    return seventh.ruleset_on(board_file(settings), seed, seasons)


class Game(seventh.Game):
    """`units` is like `Gondor: DA MTi; Harad: F BAY`. Pieces not named are at home."""

    def __init__(self, units="", pieces="", ring="Fdw", phase="May 1418", settings="", **more):
        self.rules = ruleset(settings, more.pop("seed", "1"), more.pop("seasons", "separate"))
        lists = (part.strip().split(": ") for part in units.split(";") if part)
        given = {
            "phase": phase,
            "units": {SEATS.get(power, power): own for power, own in lists} or Inline(),
            "pieces": dict(part.split() for part in pieces.split(", ") if part),
            "ring": ring,
        }
        self.world = self.rules.start(seventh.stored(given | more))

    def dossier(self, orders):
        return super().dossier({SEATS.get(seat, seat): text for seat, text in orders.items()})

    def receipt(self, seat, text):
        return super().receipt(SEATS.get(seat, seat), text)

    def why_not(self, seat, text):
        return " ".join(why for _, why in self.receipt(seat, text).failing)

    def units(self, power):
        return super().units(SEATS.get(power, power))

    def note(self, seat):
        return super().note(SEATS.get(seat, seat))

    @property
    def dislodged(self):
        return [f"{troop.kind} {troop.place}" for troop in self.world.dislodged]
