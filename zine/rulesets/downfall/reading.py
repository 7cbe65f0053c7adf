"""Reads a letter: special orders by the game's phrases, and all else by the standard grammar."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from zine.diplomacy.orders import Verb
from zine.diplomacy.phase import ADJUSTMENTS, MOVES, RETREATS
from zine.diplomacy.postal.orders_on_file import is_for
from zine.diplomacy.reader.clause import Clause, Query
from zine.diplomacy.reader.facts import Fact, Test
from zine.diplomacy.reader.labels import Label
from zine.diplomacy.reader.meaning import Unclear
from zine.diplomacy.reader.names import Names
from zine.diplomacy.reader.statements import Statement, read_letter
from zine.diplomacy.reader.words import PREAMBLE, words
from zine.gamekit import GM, Submission
from zine.letters.quoting import own_words
from zine.rulesets.downfall import commands as c
from zine.rulesets.downfall.commands import Command
from zine.rulesets.downfall.meaning import Meaning
from zine.rulesets.downfall.phrase_matching import PhraseMatcher
from zine.rulesets.downfall.rules import Rules
from zine.rulesets.downfall.segments import Rewording, Segment, Splitter, tails
from zine.rulesets.downfall.world import World

CANCEL = "cancel"
_NO_CONDITIONS = "This game takes no conditions. Retreats and builds may be listed in order."
_UNREAD = "Only “{order}” is read, and not “{tail}”. If that is an order too, write it in full."
# With a game's cues and its names, these show that the end of a sentence may be an order.
_TELLING = words(
    "ring who back return returns returning twice step wear wears wearing kill kills killing spare "
    "spares sparing neutralises neutralising neutralizes neutralizing paralyses paralysing "
    "terrifies terrifying support supports supporting convoys convoying aboard boarding ashore"
)
_COURTESIES = PREAMBLE | words("again thanks thank you usual before agreed planned course")
# Each order is weighed against those before it. No player has a use for half as many.
_MOST_ORDERS = 300
_PHASES = {c.RETREAT: RETREATS, c.BUILD: ADJUSTMENTS, c.WAIVE: ADJUSTMENTS}
_WHAT = {MOVES: "moves", RETREATS: "retreats", ADJUSTMENTS: "adjustments"}


class Item(NamedTuple):
    """A command and its kind of phase. A later one with the same subject replaces it."""

    command: Command
    phase: str
    subject: tuple[str, ...]
    # It goes without saying, and gives way to any order that is written.
    is_implied: bool = False


class Reading(NamedTuple):
    items: list[Item]
    queries: list[tuple[str, str]]

    def commands(self, phase: str) -> list[Command]:
        return [item.command for item in self.items if item.phase == phase]


class Reader:
    """One game's."""

    def __init__(self, rules: Rules[Any]) -> None:
        self.rules, self.names = rules, Names.of(rules.variant)
        self.matcher = PhraseMatcher(rules)
        self.splitter = Splitter(rules, self.matcher)

    def read(self, seat: str, submission: Submission, opening: World, now: World) -> Reading:
        """`opening` is the world as it was at the writing."""
        items: list[Item] = []
        queries: list[tuple[str, str]] = []
        for text in submission.texts:
            letter = _Letter(self, seat, opening, now, submission.rulings)
            letter.read(text)
            kept = list(self._kept(items, letter.items, seat, now))
            items = [item for item in letter.items if item.command.verb != CANCEL] + kept
            queries += letter.queries
        written = {item.subject for item in items if not item.is_implied}
        implied = {i.subject: i for i in items[::-1] if i.is_implied and i.subject not in written}
        items = [item for item in items if not item.is_implied] + list(implied.values())
        return Reading(items, list(dict.fromkeys(queries)))

    def _kept(
        self, old: Sequence[Item], new: Sequence[Item], seat: str, world: World
    ) -> Iterator[Item]:
        """A later order replaces an earlier one, unless a twin of that troop has none."""
        for item in old:
            later = [e.command for e in new if e.subject == item.subject and not e.is_implied]
            if not later:
                yield item
            elif item.subject[0] in (c.ACTION, RETREATS) and CANCEL not in (e.verb for e in later):
                earlier = [each.command for each in old if each.subject == item.subject]
                if item.phase == RETREATS:
                    lists = list(dict.fromkeys(each.text for each in earlier))
                    ahead = len({each.text for each in later}) + lists.index(item.command.text)
                else:
                    ahead = len(later) + [e is item.command for e in earlier].index(True)
                if ahead < self._twins(item, seat, world):
                    yield item

    def _twins(self, item: Item, seat: str, world: World) -> int:
        """How many troops an order could equally be for."""
        named = self.rules.nicknames(world).values()
        if c.BY_NAME in item.subject:
            return 0
        alike = [t for t in world.troops_of(self.rules.power_of(seat)) if t.key == item.command.key]
        return sum(world.needs_orders(troop) and troop not in named for troop in alike)


class _Letter:
    def __init__(
        self, reader: Reader, seat: str, opening: World, now: World, rulings: Mapping[str, str]
    ) -> None:
        self._reader, self._rules, self._seat = reader, reader.rules, seat
        self._power = reader.rules.power_of(seat)
        self._opening, self._now, self._deadline = opening, now, reader.rules.deadline(opening)
        self._kinds = [phase.kind for phase in self._deadline]
        self._meaning = Meaning(reader.rules, now, self._power)
        self._rewording = Rewording(reader.rules, reader.matcher, now)
        # Where the items of the last special order begin.
        self._latest = 0
        self._rulings, self._ruled = rulings, set[str]()
        self._label: Label | None = None
        self._has_season = False
        self.items: list[Item] = []
        self.queries: list[tuple[str, str]] = []

    def read(self, text: str) -> None:
        own, quoted = own_words(text)
        own = self._rewording.plain(own)
        labels = read_letter(own, self._reader.names).labels
        self._has_season |= any(each.seasons and is_for(each, self._deadline) for each in labels)
        mine = [name for name in self._rules.cast if self._seat in (GM, self._now.master(name))]
        for segment in self._reader.splitter.of(own, mine):
            if not self._is_ruled(segment.written):
                self._segment(segment)
        if quoted and not self.items:
            self._ordinary(text)

    def _ask(self, text: str, why: str) -> None:
        self.queries.append((self._rewording.as_written(text), self._rewording.as_written(why)))

    def _is_ruled(self, text: str) -> bool:
        text = text if text in self._rulings else self._rewording.as_written(text)
        if text not in self._rulings:
            return False
        if text not in self._ruled:
            self._ruled.add(text)
            rulings, self._rulings = self._rulings, {}
            self.read(rulings[text])
            self._rulings = rulings
        return True

    def _segment(self, segment: Segment) -> None:
        if segment.is_conditional:
            self._ask(segment.written, _NO_CONDITIONS)
            return
        first, asked = len(self.items), len(self.queries)
        self._latest = self._latest if segment.is_ordinary else first
        try:
            if segment.match:
                self._special(segment)
            elif segment.is_special:
                raise Unclear(self._hint(segment.written))
            else:
                written = segment.written if segment.is_qualified else ""
                self._ordinary(segment.text, written, segment.follows)
            if segment.is_qualified and (len(self.items) > first or not segment.text.strip()):
                self._qualify(segment)
            elif len(self.queries) == asked and self._needs_a_troop(segment):
                raise Unclear("It does not say which troop is meant.")
        except Unclear as why:
            self._ask(segment.written, str(why))

    def _needs_a_troop(self, segment: Segment) -> bool:
        """Flags with next to nothing beside them, or one of the writer's own pieces."""
        masters = [self._now.master(piece) for piece in segment.companions]
        return self._power in masters or bool(segment.flags and len(segment.text.split()) < 3)

    def _hint(self, text: str) -> str:
        model = self._reader.matcher.model_for(text, self._seat)
        remedy = f"Write one like “{model}”." if model else "Say plainly who does what, and where."
        return f"It is not one of this game's orders. {remedy}"

    def _special(self, segment: Segment) -> None:
        assert segment.match
        phrase = segment.match.phrase
        if phrase.seat not in ("", self._seat):
            raise Unclear(f"Only {'the GM' if phrase.seat == GM else phrase.seat} can order that.")
        for command in self._meaning.of_phrase(segment.match, segment.written):
            phase = next((kind for kind in self._kinds if kind in phrase.phases), phrase.phases[0])
            if command.verb == c.RETREAT and not command.piece:
                phase = RETREATS
            who = (command.piece or command.kind, command.place)
            names = " ".join(command.names)
            about = (phrase.subject or phrase.verb).format(names=names, who=" ".join(who))
            self._add(command, phase, (about, *who) if about == c.ACTION else (about,))
            implied = Command(c.HOLD, "", *command.key) if phrase.holds else None
            if command.verb == c.WITH:
                terms = self._reader.matcher.terms(segment.written)
                implied = self._meaning.move_within(command, terms)
            if implied:
                self.items.append(Item(implied, phase, (c.ACTION, *implied.key), is_implied=True))

    def _qualify(self, segment: Segment) -> None:
        """Flags and companions go with the last troop ordered."""
        troops = [at for at, e in enumerate(self.items) if e.command.place and not e.is_implied]
        if not troops:
            raise Unclear("It does not say which troop is meant.")
        item = self.items[troops[-1]]
        command = item.command._replace(flags=item.command.flags | segment.flags)
        subject = (*item.subject, c.BY_NAME) if c.BY_NAME in segment.flags else item.subject
        self.items[troops[-1]] = item._replace(command=command, subject=subject)
        for piece in segment.companions:
            joins = Command(c.WITH, piece, other=command.place, text=segment.written)
            if c.WITH not in (phrase.verb for phrase in self._rules.phrases):
                raise Unclear(self._hint(segment.written))
            self._add(joins, MOVES, (c.ACTION, piece, ""))

    def _is_talk(self, statement: Statement) -> bool:
        """A remark on another's troop, or the bare name of a place."""
        item = statement.item
        if isinstance(item, Query):
            return item.about is not None and not self._meaning.own(item.about)
        unit = None if item.verb or item.idle or statement.when else item.unit
        return unit is not None and not (unit.kind or self._meaning.own(unit))

    def _tail(self, order: str, tail: str, first: int, written: str = "") -> None:
        """Queries the words left over after an order, whose items begin at `first`."""
        said = " ".join(tail.split()).strip(" ,")
        # With no break before them, any words but courtesies may say how it is to be done.
        runs_on = re.match(r" +(?!and\b)([^\W\d][\w '’]*)", tail)
        qualifies = runs_on and not _COURTESIES.issuperset(runs_on[1].lower().split())
        cues = _TELLING | self._rules.cues
        if not (qualifies or self._reader.matcher.is_of_the_game(said[:400], cues)):
            return
        passage, count = written or " ".join((order + tail).split()).strip(" ,"), len(self.items)
        if not self._is_ruled(passage):
            self._ask(passage, _UNREAD.format(order=order, tail=said))
        ruled = {item.subject for item in self.items[count:]}
        self.items[first:count] = [e for e in self.items[first:count] if e.subject not in ruled]

    def _ordinary(self, text: str, written: str = "", follows: str = "") -> None:
        letter = read_letter(text, self._reader.names)
        statements = [each for each in letter.statements if not self._is_talk(each)]
        # The clauses of one phrase come together, and have its text.
        ends = [
            at
            for at, each in enumerate(statements)
            if [e.text for e in statements[at + 1 : at + 2]] != [each.text]
            or text.count(each.text) > 1
        ]
        lead, *left = tails(text, ["", *(statements[at].text for at in ends)])
        if follows and len(self.items) > self._latest:
            self._tail(follows, f", {lead.strip()}", self._latest)
        first, after = len(self.items), dict(zip(ends, left, strict=True))
        for at, each in enumerate(statements):
            self._label = each.label or self._label
            said, item = written or each.text, each.item
            if self._is_ruled(each.text) or self._is_ruled(item.text):
                first = len(self.items)
                continue
            try:
                if isinstance(item, Query):
                    raise Unclear(item.why)
                if item.apart and item.other and self._meaning.own(item.other):
                    raise Unclear("It may be one order or two. Write each whole, on its own line.")
                if each.when and not (
                    isinstance(each.when, Test)
                    and each.when.fact is Fact.DISLODGED
                    and item.verb in (Verb.RETREAT, Verb.DISBAND)
                ):
                    raise Unclear(_NO_CONDITIONS)
                self._clause(item._replace(phase=RETREATS) if each.when else item)
                self._tail(each.text, after.get(at, ""), first, written)
            except Unclear as why:
                self._ask(said, str(why))
            first = len(self.items) if at in after else first
        self._label = next((each for each in letter.labels[::-1] if each.seasons), self._label)

    def _clause(self, clause: Clause) -> None:
        is_beaten = clause.unit is not None and any(
            troop.power == self._power and troop.place in clause.unit.provinces
            for troop in self._opening.dislodged
        )
        retreating = is_beaten or self._kinds == [RETREATS]
        adjusting = ADJUSTMENTS in self._kinds and self._kinds[0] != MOVES
        for command in self._meaning.of_clause(clause, retreating, adjusting):
            phase = _PHASES.get(command.verb, MOVES)
            if command.verb == c.DISBAND:
                flees = retreating or clause.phase == RETREATS or ADJUSTMENTS not in self._kinds
                phase = RETREATS if flees else ADJUSTMENTS
            # Troops of different kinds may share a place.
            kind = command.kind if command.verb != c.BUILD and phase != ADJUSTMENTS else ""
            subject = (c.ACTION if phase == MOVES else phase, kind, command.place)
            self._add(command._replace(verb=CANCEL) if clause.idle else command, phase, subject)

    def _add(self, command: Command, phase: str, subject: tuple[str, ...]) -> None:
        if self._label and self._has_season and not is_for(self._label, self._deadline):
            raise Unclear(f"It comes under '{self._label.text}', another season.")
        if phase not in self._kinds:
            raise Unclear(f"It is an order for {_WHAT[phase]}, which this deadline does not have.")
        if len(self.items) >= _MOST_ORDERS:
            raise Unclear(f"Only {_MOST_ORDERS} orders are read from one letter.")
        self.items.append(Item(command, phase, subject))


def holds_for_all(world: World, seat: str, commands: Sequence[Command]) -> Iterator[Command]:
    """With `all hold` spelled out, for the troops that have no other order."""
    named = [each for each in commands if each.verb != c.HOLD or each.place or each.piece]
    yield from named
    if len(named) < len(commands):
        busy = (each for each in named if each.verb in c.ACTIONS or (each.place and each.path))
        yield from (troop.told_to(c.HOLD) for troop in world.unordered(seat, busy))
