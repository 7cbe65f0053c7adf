"""An order that leaves out its unit: `(retreat: Par, Gas)`, or `otherwise hold`."""

from zine.diplomacy.orders import Verb
from zine.diplomacy.reader.clause import Clause
from zine.diplomacy.reader.cursor import Cursor, Mention
from zine.diplomacy.reader.grammar import predicate
from zine.diplomacy.reader.retreat_lists import retreats
from zine.diplomacy.reader.tokens import DASH, Gap
from zine.diplomacy.reader.words import KINDS, OF_A_LIST, VERBS, words


def implied_order(cursor: Cursor, unit: Mention, any_verb: bool, dislodged: bool) -> list[Clause]:
    start = cursor.at
    # These speak of more than the last unit.
    if cursor.word in ("both", "all", "each") and cursor.peek(1).word in VERBS:
        return []
    if any_verb:
        # The text begins here, so its first word has a gap that no verb may cross.
        cursor.tokens[start] = cursor.peek()._replace(gap=Gap.SPACE)
    if any_verb and dislodged:
        cursor.skip(
            *words("i ill it will should then try go goes run runs move moves fall falls back")
        )
        lists = cursor.word in ("to", "off") or VERBS.get(cursor.word) is Verb.DISBAND
        if lists or (cursor.word not in KINDS and cursor.sees_unit()):
            choices = retreats(cursor, unit)
            if (choices[0].to or choices[0].phase) and (
                cursor.gap or cursor.word not in (DASH, *VERBS)
            ):
                return choices
        cursor.at = start
    cursor.take("it", within=Gap.PARAGRAPH)
    verb = VERBS.get(cursor.word)
    found: list[Clause] = []
    if verb is Verb.RETREAT:
        cursor.at += 1
        cursor.take("it")
        after = cursor.at
        cursor.take(*OF_A_LIST)
        cursor.take(":")
        names_its_unit = (
            cursor.gap > Gap.DOT
            or cursor.word in KINDS
            or (
                cursor.unit(forgiving=False) and cursor.word in (DASH, "to", ":") and not cursor.gap
            )
        )
        cursor.at = after
        found = [] if names_its_unit else [c for c in retreats(cursor, unit) if c.to or c.phase]
    elif (
        any_verb
        and verb is not Verb.BUILD
        and not cursor.sees_unit(1 if verb in (Verb.BUILD, Verb.DISBAND, Verb.HOLD) else 0)
    ):
        found = predicate(cursor, unit, None)
        # `Remove the fleet` names some unit, and perhaps not this one.
        if verb is Verb.DISBAND and not cursor.gap and cursor.word != "it":
            found = []
    if not found:
        cursor.at = start
    return found
