"""What one seat's letters come to: orders for each of its powers, and any choice of a switch."""

from collections import Counter
from dataclasses import replace

from zine.diplomacy import switching
from zine.diplomacy.board import province_of
from zine.diplomacy.orders import Verb
from zine.diplomacy.phase import MOVES
from zine.diplomacy.position import Position
from zine.diplomacy.postal.deadline import OrdersByPhase, ReadingRules, deadline_from
from zine.diplomacy.postal.orders_on_file import OrdersOnFile, is_for
from zine.diplomacy.postal.switch_choices import Choice, without_choices
from zine.diplomacy.reader.clause import Clause
from zine.diplomacy.reader.names import Names
from zine.diplomacy.reader.statements import Statement, read_letter
from zine.diplomacy.reader.unitless import lone_units
from zine.gamekit import Glance, Receipt, Submission, Terms
from zine.rulesets.standard.deadline import later_turn


class SeatOrders:
    """`opening` is the position that the player wrote from."""

    def __init__(self, terms: Terms, opening: Position, seat: str, submission: Submission) -> None:
        self._variant = variant = terms.board_variant
        self._opening, self._powers = opening, variant.seats[seat]
        self._planned = deadline_from(variant, opening.phase, terms.scheme)
        self._texts, choices = without_choices(variant, submission.texts)
        self._chooses = seat == switching.choosing_seat(variant, opening) and any(
            phase.kind == MOVES for phase in self._planned
        )
        self.switch, self._refused = "", list[tuple[str, str]]()
        # A choice stands until another is made, even if the moves sent with it are replaced.
        for texts in submission.replaced if self._chooses else ():
            earlier = [each for each in without_choices(variant, texts)[1] if each.province]
            choices = earlier + choices
        for choice in choices:
            ruled = submission.rulings.get(choice.text)
            for meant in [choice] if ruled is None else without_choices(variant, [ruled])[1]:
                self._choose(meant)

        on_file = OrdersOnFile(variant, self._powers, opening, self._planned, submission.rulings)
        statements, self._kept = on_file.statements(self._texts), list[str]()
        # A new set replaces the orders of those of the player's powers that it speaks for.
        for texts in submission.replaced if self._powers[1:] else ():
            spoken = {power for each in statements for power in self._speaks_for(each)}
            for each in on_file.statements(without_choices(variant, texts)[0]):
                if (powers := self._speaks_for(each)) and spoken.isdisjoint(powers):
                    statements.append(each)
                    self._kept += powers
        customs = ReadingRules(
            implied_orders=terms.house["implied orders"] == "yes",
            strict_letters=terms.house["unit letters"] == "strict",
            removals_by_start=terms.house["blind removals"] == "start",
        )
        self.dispatch = OrdersByPhase(
            variant, self._powers, statements, opening, self._planned, customs
        )

    def _speaks_for(self, statement: Statement) -> list[str]:
        clause, opening = statement.item, self._opening
        if not isinstance(clause, Clause):
            return []
        if clause.unit is None:
            return list(self._powers) if clause.verb is Verb.HOLD else []
        named = clause.unit.provinces
        units = [unit.power for unit in opening.all_units() if province_of(unit.place) in named]
        owners = [opening.centres.get(at, "") for at in named]
        claims = owners if clause.verb is Verb.BUILD else [*units, *owners]
        return [power for power in claims if power in self._powers][:1]

    def _choose(self, choice: Choice) -> None:
        if not (why := self._objection(choice)):
            self.switch, self._refused = choice.province, []
        # From anyone else, what is not plainly a choice is talk.
        elif self._chooses or choice.province:
            self._refused.append((choice.text, why))

    def _objection(self, choice: Choice) -> str:
        if not self._chooses:
            return "It is not yours to choose the space this turn."
        if not choice.province:
            return "It does not plainly choose one space. Write “Switch” and its name."
        try:
            switching.named(self._variant, choice.province)
        except ValueError as fault:
            return str(fault)
        space = self._variant.board_at(self._opening).provinces[choice.province]
        if choice.becomes == ("land" if space.land else "sea"):
            return f"{space.name} is {'land' if space.land else 'sea'} already."
        return ""

    def completed(self, receipt: Receipt) -> Receipt:
        receipt = replace(receipt, kept=tuple(dict.fromkeys(self._kept)))
        if self._refused:
            queried = dict(receipt.queried) | dict(self._refused)
            receipt = replace(receipt, queried=tuple(queried.items()))
        if self.switch:
            name = self._variant.board.provinces[self.switch].name
            return replace(receipt, understood=(*receipt.understood, f"Switch {name}"))
        unordered = ["the space to switch"] if self._chooses else []
        return replace(receipt, unordered=(*receipt.unordered, *unordered))

    def glance(self) -> Glance:
        lone = lone_units(self._opening, self._powers)
        letter = read_letter("\n\n".join(self._texts), Names.of(self._variant), lone)
        clauses = [each.item for each in letter.statements if isinstance(each.item, Clause)]
        dated = [label for label in letter.labels if label.seasons]
        signed = {power for label in letter.labels for power in label.powers}
        owners = Counter(
            unit.power
            for places in {clause.unit.provinces for clause in clauses if clause.unit}
            for unit in self._opening.all_units()
            if province_of(unit.place) in places
        )
        has_own, doubt = any(owners[power] for power in self._powers), ""
        if dated and not any(is_for(label, self._planned) for label in dated):
            doubt = f"It is headed '{dated[0].text}'."
        elif signed and signed.isdisjoint(self._powers) and not has_own:
            doubt = f"It is headed {min(signed)}."
        elif not has_own and owners and owners.most_common(1)[0][1] > 1:
            doubt = f"It orders the units of {owners.most_common(1)[0][0]}."
        has_orders = any(self.dispatch.by_phase.values()) or any(each.cancels for each in clauses)
        has_queries = bool(self.dispatch.queries or self._refused)
        later = later_turn(dated, self._planned)
        return Glance(has_orders or bool(self.switch), has_queries, doubt, later=later)
