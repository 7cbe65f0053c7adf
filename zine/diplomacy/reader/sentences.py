"""Finds the orders in a stretch of text, sentence by sentence."""

from dataclasses import dataclass

from zine.diplomacy.orders import Verb
from zine.diplomacy.phase import ADJUSTMENTS
from zine.diplomacy.reader.clause import Clause, Found, Phrase, Unfinished
from zine.diplomacy.reader.corrections import change
from zine.diplomacy.reader.cursor import Cursor, Mention
from zine.diplomacy.reader.destinations import lone_choices
from zine.diplomacy.reader.doubts import Sentence
from zine.diplomacy.reader.names import Names
from zine.diplomacy.reader.tokens import DASH, Gap
from zine.diplomacy.reader.unitless import (
    LoneUnits,
    any_clauses,
    headed_order,
    implied_order,
    with_references,
)
from zine.diplomacy.reader.unparsed import follows_a_bad_name, misnamed
from zine.diplomacy.reader.words import (
    CONDITIONS,
    JOINERS,
    KINDS,
    OF_A_LIST,
    VERBS,
    misspelt_verb,
    words,
)
from zine.letters.retraction import CHANGE_VERBS

_ENDS_A_LIST = words("none nil yours cheers regards sincerely")


@dataclass
class Context:
    """What earlier words leave standing for later ones."""

    # `Builds:` governs the bare units after it, even on later lines.
    heading: Verb | None = None
    heading_lasts: bool = False
    # The unit last ordered, which `retreat to Par` is about.
    unit: Mention | None = None
    # In a branch of `if dislodged`, bare places are retreats.
    dislodged: bool = False
    # So are they in an `otherwise` after a retreat.
    retreating: bool = False
    amending: bool = False
    lone_units: LoneUnits = ()
    # The power of a heading, until an order has come under it.
    power: str = ""


def parse(text: str, names: Names, context: Context, implied: bool = False) -> list[Found]:
    """With `implied`, the text is a branch of a condition, and may leave out its unit."""
    cursor = Cursor(text, names)
    reader = _Reader(cursor, context, implied)
    found: list[Found] = []
    last: list[Found] = []
    while cursor.word:
        before = last if cursor.gap < Gap.PARAGRAPH else []
        last = with_references(reader.sentence(), before)
        found += last
    return found


class _Reader:
    def __init__(self, cursor: Cursor, context: Context, implied: bool) -> None:
        self._cursor, self._context, self._implied = cursor, context, implied
        self._removing = False
        self._last: Clause | None = None
        # `fleets in Lon and Edi`
        self._plural = ""
        # The token after the last phrase.
        self._last_end = -1

    def sentence(self) -> list[Found]:
        cursor, context = self._cursor, self._context
        start = cursor.at
        phrases: list[Phrase] = []
        # A word or two of comment may come between an order and its correction.
        follows = self._last_end >= 0 and start - self._last_end < 3
        heads_it = cursor.tokens[start - 1].word in (":", *VERBS)
        if start and (not context.heading_lasts or (cursor.gap is Gap.PARAGRAPH and not heads_it)):
            context.heading = None
        while cursor.at == start or not self._at_sentence_end():
            if phrase := self._phrase(first=cursor.at == start):
                phrases.append(phrase)
                self._last_end = phrase.end
        return Sentence(cursor).found(start, phrases, follows)

    def _at_sentence_end(self) -> bool:
        cursor = self._cursor
        if cursor.word in CONDITIONS and cursor.word != "if" and cursor.gap < Gap.PARAGRAPH:
            return False
        return cursor.gap >= Gap.STOP or (cursor.gap is Gap.DOT and " " in cursor.peek().lead)

    def _phrase(self, first: bool) -> Phrase | None:
        """The orders at the cursor. If there are none, moves on by one word."""
        cursor = self._cursor
        start = cursor.at
        before, word = cursor.peek(-1).word, cursor.word
        if first or cursor.word in KINDS:
            self._plural = KINDS[cursor.word] if cursor.word in ("fleets", "armies") else ""
        opens = first or cursor.gap > Gap.SPACE or not before.isalpha()
        is_next_move = start == self._last_end and cursor.peek(1).word == DASH
        forgiving = opens or is_next_move or before in VERBS or before in JOINERS
        if self._passes_other_goal():
            return None
        if fault := self._misfit():
            return Phrase(start, cursor.at, [], fault)
        try:
            if clauses := self._headed(first):
                return Phrase(start, cursor.at, self._noted(start, clauses))
        except Unfinished as fault:
            self._give_up(start)
            return Phrase(start, cursor.at, [], str(fault))
        try:
            clauses = self._clauses(forgiving)
        except Unfinished as fault:
            self._give_up(start)
            unit = word in (*KINDS, *CHANGE_VERBS) or cursor.names_a_place(range(start, start + 1))
            return Phrase(start, cursor.at, [], str(fault)) if unit or not forgiving else None
        if clauses and not self._is_mere_mention(start, clauses):
            return Phrase(start, cursor.at, self._noted(start, clauses))
        cursor.at = start
        if (cursor.gap > Gap.SPACE or start == self._last_end) and (name := misnamed(cursor)):
            return Phrase(start, cursor.at, [], f"'{name}' is not a province.")
        cursor.at = start + 1
        if self._is_placeless(start):
            return Phrase(start, cursor.at, [], "It does not say where.")
        self._note_heading(word, before)
        return None

    def _passes_other_goal(self) -> bool:
        """In `A War-Gal or Sil, A Mos H` the name is no part of the next order."""
        cursor, start = self._cursor, self._cursor.at
        follows_a_goal = self._last and self._last.to and start == self._last_end + 1
        if follows_a_goal and cursor.peek(-1).word == "or":
            if cursor.place() and (cursor.gap or cursor.word in JOINERS):
                return True
            cursor.at = start
        return False

    def _note_heading(self, word: str, before: str) -> None:
        """The word before the cursor is in no order, but may govern the units after it."""
        cursor, verb = self._cursor, VERBS.get(word)
        if not verb and cursor.word in KINDS and cursor.sees_unit():
            verb = misspelt_verb(word)
        if word == "off" and before == "take":
            verb = Verb.DISBAND
        if word in _ENDS_A_LIST:
            self._context.heading = None
        # Single letters are too common to head anything but a unit: `B A Vie`, `R F Alb`.
        if verb and (len(word) > 1 or self._unit_follows(verb)):
            self._context.heading = verb
            after = cursor.peek(cursor.word in OF_A_LIST and not cursor.gap)
            lists = verb is Verb.RETREAT and (after.gap >= Gap.LINE or after.word == ":")
            self._context.heading_lasts = lists or verb in (Verb.BUILD, Verb.DISBAND)
            self._removing = word.startswith("rem")

    def _misfit(self) -> str:
        """Moves past what is out of place in a list of retreats or builds, and says why."""
        cursor, heading, last = self._cursor, self._context.heading, self._last
        listing = bool(last and last.verb is Verb.RETREAT and cursor.at == self._last_end)
        if listing and cursor.gap is Gap.COMMA and lone_choices(cursor, after_a_list=True):
            return "It may be more of the list of retreats, but it cannot be made out."
        if heading is Verb.RETREAT and cursor.gap and lone_choices(cursor, after_a_list=False):
            return "It does not say which unit retreats, or where."
        # In `Build D Bre` the letter is a slip, and no verb.
        slipped = cursor.word in ("d", "r", "s") and cursor.peek(-1).word == "build"
        if slipped and not cursor.gap and (unit := cursor.sees_unit(1)) and not unit.kind:
            cursor.at += 1
            cursor.unit()
            return "It does not say which kind of unit."
        return ""

    def _give_up(self, start: int) -> None:
        cursor = self._cursor
        cursor.at = max(cursor.at, start + 1)
        while cursor.gap is Gap.SPACE and not follows_a_bad_name(cursor):
            cursor.at += 1
        self._context.heading = None

    def _headed(self, first: bool) -> list[Clause]:
        """An order under a power's name, which may be on the same line as other orders."""
        cursor, context = self._cursor, self._context
        start, lone = cursor.at, dict(context.lone_units)
        named = cursor.names.powers(cursor.word) if lone and cursor.peek(1).word == ":" else ()
        opens = first or cursor.peek(-1).word in (DASH, "please")
        if len(named) == 1 and named[0] in lone and len(cursor.word) > 4:
            context.power = named[0]
            cursor.at += 2
        elif not (context.power and opens) or context.heading or self._implied:
            return []
        found = headed_order(cursor, lone.get(context.power))
        cursor.at = cursor.at if found else start
        return found

    def _is_placeless(self, start: int) -> bool:
        """For `Removals: DA`, a kind of unit and no more."""
        cursor, token = self._cursor, self._cursor.tokens[start]
        if self._context.heading not in (Verb.BUILD, Verb.DISBAND) or token.word not in KINDS:
            return False
        opens = token.gap > Gap.DOT or cursor.tokens[start - 1].word in (":", *VERBS, *JOINERS)
        return opens and cursor.gap > Gap.SPACE and cursor.text[token.start : token.end] != "a"

    def _clauses(self, forgiving: bool) -> list[Clause]:
        cursor, context = self._cursor, self._context
        start = cursor.at
        opens_branch = self._implied and start == 0
        changed = change(cursor, context.heading)
        context.amending |= bool(changed)
        found, retreats = changed, context.dislodged or context.retreating
        if not found and context.unit:
            found = implied_order(cursor, context.unit, opens_branch, retreats)
        found = found or any_clauses(cursor, context.heading, forgiving)
        # After a change, `the rest stand` means the other orders, not the other units.
        said = cursor.words(start, cursor.at) if context.amending else ()
        stands = any(word.startswith("stand") for word in said)
        return [c._replace(idle=True) if stands and c.unit is None else c for c in found]

    def _noted(self, start: int, clauses: list[Clause]) -> list[Clause]:
        context, first = self._context, clauses[0]
        context.power = ""
        last = self._last
        if first.verb is None and last and last.other and self._cursor.take("ditto", "likewise"):
            clauses = [first := last._replace(unit=first.unit)]
        if first.verb in (Verb.BUILD, None) and first.unit and not first.unit.kind:
            clauses = [first._replace(unit=first.unit._replace(kind=self._plural))]
        self._last = clauses[-1]
        said = self._cursor.words(start, self._cursor.at)
        removes = self._removing if context.heading else any(w.startswith("rem") for w in said)
        if first.verb is not context.heading and not first.idle:
            context.heading = None
        if not first.idle:
            context.retreating = first.verb is Verb.RETREAT
            context.unit = None if first.verb in (Verb.BUILD, Verb.DISBAND, None) else first.unit
        # A removal is for the Winter even if its unit is dislodged first.
        return [
            each._replace(phase=ADJUSTMENTS)
            if removes and each.verb is Verb.DISBAND and not each.phase
            else each
            for each in clauses
        ]

    def _unit_follows(self, verb: Verb) -> bool:
        cursor = self._cursor
        if verb is Verb.SUPPORT:
            # `S A Par-Bur` has lost its own unit, and is no move.
            opens = cursor.peek(-1).gap > Gap.DOT or cursor.peek(-2).word == ":"
            return opens and cursor.peek().lead == " " and bool(cursor.sees_unit())
        adjusts = verb in (Verb.BUILD, Verb.DISBAND, Verb.RETREAT)
        return adjusts and cursor.gap <= Gap.DOT and bool(cursor.sees_unit(cursor.word == ":"))

    def _is_mere_mention(self, start: int, clauses: list[Clause]) -> bool:
        """A name with no verb is only an order with its letter, or when it stands alone."""
        cursor = self._cursor
        unit = clauses[0].unit
        said = cursor.tokens[start : cursor.at]
        acts = clauses[0].to or clauses[0].other or any(token.word in VERBS for token in said)
        if acts or clauses[0].loose or clauses[0].idle or unit is None:
            return False
        if unit.kind:
            # In prose, `a war` is not an army.
            letter = cursor.text[said[0].start : said[0].end]
            article = letter == "a" and not clauses[0].verb and cursor.word.isalpha()
            return article and cursor.gap is Gap.SPACE and not cursor.sees_unit()
        before = cursor.words(max(0, start - 2), start)
        if self._plural and self._last_end == start - 1 and before[-1] in JOINERS:
            return False
        if clauses[0].verb and before and (VERBS.keys() & before or before[-1] in JOINERS):
            return False
        # It ends `F Xyz-Bur`, which is queried whole.
        if before[-1:] == [DASH] and not clauses[0].verb and not cursor.tokens[start - 1].gap:
            return True
        opens = cursor.tokens[start].gap > Gap.DOT or not cursor.tokens[start - 1].word.isalpha()
        runs_on = cursor.gap is Gap.SPACE and cursor.word not in JOINERS
        return unit.misspelt or runs_on or not opens
