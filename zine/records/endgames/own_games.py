"""The statement of one of our own games, from its seals, its notices and what was adopted."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from zine.diplomacy.phase import ADJUSTMENTS, Phase
from zine.diplomacy.position import Position
from zine.diplomacy.supply import centre_counts, off_board_centres
from zine.diplomacy.variant import Variant
from zine.diplomacy.victory import SURVIVED, victors
from zine.play.between_turns import (
    PlayedTurn,
    Roster,
    Stage,
    after_notice,
    after_turn,
    first_roster,
)
from zine.play.files import NoticeKind
from zine.play.game import Game
from zine.records.endgames.shorthand import (
    charted_out,
    full_year,
    parse_holding,
    parse_succession,
    season_before,
    season_of,
    short_year,
)
from zine.records.endgames.statement import (
    DEPARTURES,
    NOT_TO_BE_RATED,
    Fate,
    Holding,
    PowerHistory,
    Statement,
    Stint,
)
from zine.source.document import Section

# By the first word of the roster's account of a departure.
_LEAVINGS = {"resigned": Fate.RESIGNED, "replaced": Fate.REPLACED, "dropped": Fate.DROPPED}


def _phases(game: Game, turn: PlayedTurn) -> Sequence[Any]:
    """What was played in each phase of a turn, with its `before` and `after`."""
    return () if turn.played is None else game.rules.phases_in(turn.played)


class _RosterHistory:
    """Follows the roster through a game, to put a season to each departure."""

    def __init__(self, game: Game, start: Phase) -> None:
        self._game = game
        self.roster = first_roster(game.file, game.rules.seats, game.has_open_entry)
        self.stints = {
            seat: [stint for name, _ in holder.before for stint in self._earlier(name, start)]
            for seat, holder in self.roster.items()
        }
        # The last season before each present spell of civil disorder.
        self._lapsed: dict[str, Phase] = {}

    def _earlier(self, text: str, start: Phase) -> Iterator[Stint]:
        try:
            stints = parse_succession(text, start)
        except ValueError:
            # This is free text in the game's file, and need not be in the hobby's shorthand.
            stints = (Stint(text.partition("(")[0].strip() or text),)
        for each in stints:
            code = each.code if each.code in DEPARTURES else Fate.REPLACED
            yield each._replace(player=self._game.readers.name_of(each.player), code=code)

    def change(self, roster: Roster, last: Phase) -> None:
        for seat, holder in roster.items():
            for player, how in holder.before[len(self.roster[seat].before) :]:
                self._leave(seat, player, _LEAVINGS[how.split()[0]], last)
            if holder.disorder:
                self._lapsed.setdefault(seat, last)
            else:
                self._lapsed.pop(seat, None)
        self.roster = roster

    def notices(self, stage: Stage, last: Phase) -> None:
        for notice in self._game.notices:
            if notice.after == stage.after:
                self.change(after_notice(self.roster, notice, ""), last)

    def _leave(self, seat: str, player: str, code: Fate, last: Phase | None) -> None:
        if seat in self._lapsed and code is not Fate.RESIGNED:
            code, last = Fate.DROPPED, self._lapsed[seat]
        self.stints[seat].append(Stint(self._game.readers.name_of(player), code, last))

    def finish(self, seat: str, code: Fate, last: Phase | None) -> tuple[Stint, ...]:
        holder = self.roster[seat]
        if code is Fate.OUT and last and self._lapsed.get(seat, last) >= last:
            # No one drops out of a power that is already gone.
            self._lapsed.pop(seat, None)
        if holder.player:
            self._leave(seat, holder.player, code, last)
        return tuple(self.stints[seat])


def _eliminations(game: Game, before_play: Phase) -> dict[str, Phase]:
    stages = [*(turn.before for turn in game.sealed), game.now]
    counts = [(before_play, game.opening.state)]
    for turn, following in zip(game.sealed, stages[1:], strict=True):
        if steps := _phases(game, turn):
            states = [*(step.before for step in steps[1:]), following.state]
            counts += zip((season_of(step.before.phase) for step in steps), states, strict=True)
    out: dict[str, Phase] = {}
    for season, state in counts:
        alive = game.rules.survivors(state)
        out = {seat: out.get(seat, season) for seat in game.rules.seats if seat not in alive}
    return out


def _honours(game: Game, variant: Variant) -> dict[str, Fate]:
    now, rules = game.now, game.rules
    for proposal in now.last.before.proposals if now.last else ():
        if now.last and now.last.seal.proposals.get(proposal.id):
            code = Fate.CONCEDED if proposal.kind is NoticeKind.CONCESSION else Fate.DREW
            return dict.fromkeys(proposal.powers or rules.survivors(now.state), code)
    if isinstance(now.state, Position):
        won = victors(variant, now.state)
        code = Fate.DREW if len(won) > 1 and SURVIVED in won.values() else Fate.WON
        return {variant.played_by.get(name, name): code for name in won}
    # The other rulesets keep their result only as a sentence, which opens with the winners.
    if (result := rules.result(now.state)).endswith("a draw."):
        return dict.fromkeys(rules.seats, Fate.DREW)
    winners = re.split(r" wins?\b", result)[0]
    return {seat: Fate.WON for seat in rules.seats if seat in winners}


def _chart(game: Game, variant: Variant) -> dict[str, dict[int, Holding]]:
    played = [turn.played for turn in game.sealed if turn.played]
    history = game.rules.history(played, game.file.adopted.centres)
    years = [
        1 - int(head.split()[0])
        if "BC" in head
        else full_year(head[1:], variant.opening.phase.year)
        for head in history.head
    ]
    rows = {
        name: dict(zip(years, map(parse_holding, cells), strict=True))
        for name, *cells in history.rows
    }
    opening = game.rules.position_in(game.opening.state)
    if isinstance(opening, Position) and not game.file.adopted.centres:
        year = opening.phase.year - (opening.phase.kind != ADJUSTMENTS)
        for name in rows:
            count = centre_counts(variant, opening)[name] + off_board_centres(variant, year, name)
            rows[name] = {year: Holding(count)} | rows[name]
    chart = {}
    for seat in game.rules.seats:
        own = variant.seats.get(seat, (seat,)) if variant.victory.by_player else (seat,)
        chart[seat] = {
            year: Holding(*map(sum, zip(*(rows[name][year] for name in own), strict=True)))
            for year in rows[seat]
        }
    return chart


def derived(game: Game, variant: Variant) -> Statement:
    file, settings = game.file, game.folder.settings
    opening: Phase = game.rules.position_in(game.opening.state).phase
    is_adopted = bool(file.adopted.zine or file.adopted.centres or file.adopted.earlier_players)
    start = variant.opening.phase if is_adopted else opening
    before_play = last = season_before(opening)
    seating = _RosterHistory(game, start)
    for turn in game.sealed:
        seating.notices(turn.before, last)
        # A standby's orders were used in this turn, so the season before was the player's last.
        seating.change(after_turn(seating.roster, turn.seal), last)
        last = season_of(steps[-1].before.phase) if (steps := _phases(game, turn)) else last
    seating.notices(game.now, last)

    honours, chart = _honours(game, variant), _chart(game, variant)
    # A game with an auction keeps its seats to the end, and so only its chart shows an elimination.
    outs = {} if variant.credits else _eliminations(game, before_play)
    powers = []
    for seat in sorted(game.rules.seats):
        out = outs.get(seat)
        if variant.credits or out == before_play:
            out = charted_out(chart[seat], start) or out
        power = PowerHistory(seat, (), chart[seat], out, honours.get(seat))
        fate = (power.honour, last) if power.honour else (Fate.OUT if out else Fate.PLAYING, out)
        powers.append(replace(power, stints=seating.finish(seat, *fate)))
    return Statement(
        source=Section(game.document, ()),
        number=file.number.rstrip("*"),
        name=game.title,
        variant=variant.title,
        zines=tuple(filter(None, (file.adopted.zine, settings.title))),
        gms=(game.readers.name_of(file.gm),) if file.gm else settings.editors,
        powers=tuple(powers),
        start=start,
        end=last if game.now.result else None,
        years={year: short_year(year) for year in sorted(powers[0].holdings)},
        game=game.name,
        adopted=before_play if is_adopted else None,
        unrated=NOT_TO_BE_RATED if file.number.endswith("*") else "",
    )
