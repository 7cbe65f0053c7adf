"""Takes a letter through reading, receipt, adjudication, report and seal."""

import re
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from types import SimpleNamespace

from fuzz.texts import grammar
from parlement.house import CABINET, stored
from variants import boards

from zine.gamekit import GM, Dossier, SeatLabel, Submission, Terms
from zine.gamekit.complete import CompleteRules
from zine.gamekit.house_rules import house_rules
from zine.gamekit.registry import board_named, kind_of
from zine.letters.cutter import cut
from zine.letters.filed import Filed
from zine.letters.passages import Kind, Passage
from zine.letters.quoting import own_words
from zine.letters.revisions import without_rest_stands
from zine.letters.writer import Writer
from zine.play.between_turns import Stage
from zine.play.cutter_seats import seat_in
from zine.play.files import GameFile
from zine.play.letter_contents import orders_text
from zine.rulesets.parlement.phrasing import PHRASES
from zine.source.document import Document
from zine.source.mistakes import Findings
from zine.variants import VariantFiles

_OWN = {
    "shore": boards.SHORE,
    "empires": boards.EMPIRES,
    "flintlock": f"extends: shore\n{boards.FLINTLOCK}",
    "months": f"extends: shore\n{boards.YEAR_1648}",
}
# Parts a set from its amendment, and that from a ruling on the first query.
_NEXT = "\n1) "


class Game:
    """`planted` is a sound order that a letter may carry. No other text has its last word."""

    def __init__(self, variant, seat, planted="", language="diplomacy", seasons="uk", **start):
        self._name, self._language, self._seasons, self._start = variant, language, seasons, start
        self.seat, self.planted, self._sealed = seat, planted, set()

    @cached_property
    def variant(self):
        with TemporaryDirectory() as folder:
            for name, text in _OWN.items():
                Path(folder, f"{name}.yaml").write_text(text)
            return board_named(VariantFiles(Path(folder)), self._name, Findings())

    @cached_property
    def kind(self):
        return kind_of(self.variant or self._name)

    @cached_property
    def terms(self):
        house = house_rules(Document(Path("zine.yaml"), ""))
        return Terms(house, "1", ("England", "Italy"), (), self.variant, self._seasons)

    @cached_property
    def rules(self):
        return CompleteRules(self.kind, self.terms)

    @cached_property
    def state(self):
        return self.rules.start(stored(self._start) if self._start else None)

    @cached_property
    def grammar(self):
        shown = self.rules.show(self.state)
        units = [*shown["units"].items(), *shown.get("dislodged", {}).items()]
        spaces = self.variant.board.provinces.values() if self.variant else ()
        if self.rules.secrets:
            own = self.kind.ruleset(self.terms)._rules
            examples = [each.example for each in (*own.phrases, *own.qualifiers)]
        else:
            examples = ["<move>"] if self.variant else [each for _, each in PHRASES.values()]
        return grammar(
            self._language,
            own=[unit for power, its in units for unit in its if power == self.seat] or ["<unit>"],
            unit=[unit.title() for _, its in units for unit in its],
            place=[name for each in spaces for name in (each.short, each.name)],
            power=self.variant.powers if self.variant else self.rules.seats,
            example=examples,
        )

    def receipt(self, *texts, rulings=None):
        dossier = Dossier({self.seat: Submission(texts, rulings or {})})
        if self.seat == GM:
            dossier = Dossier({}, decisions=texts)
            return dossier, self.rules.secrets.decided(self.state, dossier)
        return dossier, self.rules.read(self.state, dossier, self.seat)

    @cached_property
    def _writer(self):
        game = SimpleNamespace(
            name="alba",
            title="Alba",
            file=GameFile(),
            rules=self.rules,
            kind=self.kind,
            variant=self._name,
            diplomacy=self.variant or None,
            secrets=self.rules.secrets,
            has_open_entry=False,
            due=lambda stage: self.rules.due(stage.state),
            house={"unmarked press": "white"},
        )
        seat = seat_in(game, Stage("start", self.state, {}, proposals=["a draw"]), self.seat)
        return Writer([seat], ["Ann Example"], ["Doug Ditor"], ["Bob Sample"], given=seat)

    def passages(self, text):
        """The GM's decisions are no letters, and are read whole."""
        if self.seat == GM:
            return [Passage(0, len(text), Kind.ORDERS)]
        passages = cut(text, self._writer, Filed())
        assert "".join(text[each.start : each.end] for each in passages) == text
        return passages

    def orders(self, text):
        return orders_text(text, self.passages(text))

    def read(self, text):
        """As the player is told of it, with what is unclear among the queries."""
        orders = self.orders(text)
        self.rules.glance(self.state, self.seat, orders, {})
        dossier, receipt = self.receipt(orders)
        self.rules.adjudicate(self.state, dossier)
        unclear = [(p.words(text), p.why) for p in self.passages(text) if p.maybe is Kind.ORDERS]
        return replace(receipt, queried=(*receipt.queried, *unclear))

    def check(self, text):
        rules, state = self.rules, self.state
        first, *others = map(self.orders, letters := text.split(_NEXT, 2))
        texts = [first, *map(without_rest_stands, others[:1])]
        rules.glance(state, self.seat, first, {})
        dossier, receipt = self.receipt(*texts)
        if others and receipt.queried:
            dossier, _ = self.receipt(*texts, rulings={receipt.queried[0][0]: others[-1]})
        played = rules.adjudicate(state, dossier).played
        for press in (each for each in self.passages(letters[0]) if each.when):
            with suppress(ValueError):
                rules.holds(played, self.seat, press.when)
        self._seal(played)
        if self.planted:
            self._check_planted(text)

    def _seal(self, played):
        rules, record = self.rules, self.rules.store(played)
        if repr(record) in self._sealed:
            return
        self._sealed.add(repr(record))
        restored = rules.restore(self.state, stored(record))
        assert rules.store(restored) == record, "The seal reads back differently"
        rules.report(self.state, restored, dict.fromkeys(rules.seats, SeatLabel()))
        rules.diagram(rules.after(restored), restored)
        rules.explain(restored, "")
        if rules.secrets:
            rules.secrets.private_note(self.state, restored, self.seat)

    def _check_planted(self, text):
        """Before or after any line, it is read, queried, printed as press, or put to the editor."""
        sign, lines = re.findall(r"\w+", self.planted)[-1], text.split("\n")
        random = Random(text)
        at, gap = (
            random.randrange(len(lines)),
            random.choice(["\n", "\n", ". ", ", ", "; ", " and "]),
        )
        # A reply's subject and a heading for press are read whole. The others take an order.
        near = "\n".join(lines[max(0, at - 1) : at + 1])
        if re.search(r"(?im)subject|press|print|cancel|scra|instead|\b(if|unless)\W*$", near):
            return
        # A correction, on any line, may replace it.
        if re.search(r"(?i)change|sorry|actually|make that|scratch|instead|correction", text):
            return
        lines[at] = gap.join(random.sample([lines[at], self.planted], 2))
        letter = "\n".join(lines)
        if sign in text or self.planted not in own_words(letter)[0]:
            return
        _, receipt = self.receipt(self.orders(letter))
        shown = [p.words(letter) for p in self.passages(letter) if p.waits or p.kind is Kind.PRESS]
        assert sign in repr((receipt, shown)), f"Dropped from\n{letter}"


_FALL = {
    "units": {"France": "A bur, A par, F mao, F eng, A pic", "Germany": "A mun, A ruh, F hol"},
    "centres": {"France": "par, bre, mar, spa, por, bel, lon", "Germany": "mun, kie"},
}
_BEATEN = {"phase": "F1902R", "dislodged": {"France": {"A mun": "tyr, boh, sil"}}}
_BUDGET = {
    "cabinet": CABINET,
    "program": {"budget": "HLHL", "bills": [3], "budget defeated": "yes"},
}

GAMES = {
    "opening": Game("standard", "France", "A Par-Gas"),
    "fall": Game("standard", "France", "Paris to Gas", phase="F1902M", **_FALL),
    "retreats": Game("standard", "France", seasons="us", **_FALL, **_BEATEN),
    "winter": Game("standard", "France", "Build F Mar", seasons="three", phase="W1902A", **_FALL),
    "neutrals": Game("active-neutrals", "France", "A Par-Gas"),
    "diluvian": Game("diluvian", "Austria", "A Vie-Boh"),
    "youngstown": Game("youngstown", "France", "Army Paris-Gas"),
    "empires": Game("empires", "Tyre"),
    "flintlock": Game("flintlock", "Blue", "N Farm-Moor"),
    "months": Game("months", "Red", "A Keep-Town"),
    "bids": Game("intimate", "England", "France 17", "bids"),
    "gandalf": Game("downfall", "Gandalf", "Gandalf to Bre", "downfall"),
    "rohan": Game("downfall", "Rohan", "C Edo-WEm", "downfall"),
    "sauron": Game("downfall-2", "Sauron", "Sauron to Udu", "downfall"),
    "elves": Game("downfall-2", "Elven Lords", "", "downfall"),
    "gm": Game("downfall-2", GM, "", "downfall"),
    "forming": Game("parlement", "Radical", "Pay the Center 731", "parlement"),
    "program": Game("parlement", "Radical", "", "parlement", business="program", cabinet=CABINET),
    "budget": Game(
        "parlement", "Radical", "Pay the Center 731", "parlement", business="budget", **_BUDGET
    ),
    "filing": Game("parlement", "Radical", "", "parlement", business="filing"),
}
