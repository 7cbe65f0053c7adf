"""Finds the totals in an entered chart that cannot be right."""

from collections.abc import Iterator
from functools import cached_property

from zine.records.endgames.statement import Statement
from zine.records.numbers.designators import is_regular
from zine.source.mistakes import Findings, Mistake
from zine.source.schema import slug
from zine.variants import VariantFiles


class Auditor:
    def __init__(self, variant_files: VariantFiles) -> None:
        self._variant_files = variant_files
        self._sizes: dict[str, int | None] = {}

    @cached_property
    def _names(self) -> dict[str, str]:
        return {slug(name): name for name in self._variant_files.names()}

    def _board_centres(self, title: str) -> int | None:
        """Known for a variant that we can run, unless its centres come and go."""
        name = self._names.get("standard" if is_regular(title) else slug(title))
        if name and name not in self._sizes:
            variant = Findings().attempt(lambda: self._variant_files.load(name, Findings()))
            self._sizes[name] = None
            if variant and not variant.switching and not variant.ruleset:
                away = sum(max(each.off_board, default=0) for each in variant.powers.values())
                self._sizes[name] = sum(variant.board.centres.values()) + away
        return self._sizes[name] if name else None

    def doubts(self, statement: Statement) -> Iterator[Mistake]:
        most, before = statement.board_centres or self._board_centres(statement.variant), 0
        for year in statement.years:
            total, fault = statement.total(year), ""
            if most and total > most:
                fault = f"but the map has only {most}"
            elif total < min(before, most or before):
                fault = f"down from {before}"
            if fault:
                message = f"{statement.title}: the centres for {year} come to {total}, {fault}."
                yield statement.source.mistake(("centres",), f"{message} Check that column.")
            before = total
