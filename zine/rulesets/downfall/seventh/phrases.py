"""This game's special and standing orders. docs/reference/downfall.md lists each example."""

from zine.diplomacy.reader.words import words
from zine.rulesets.downfall import commands as c
from zine.rulesets.downfall.commands import ACTION, AT, DO_NOT, GOES, LAST_STEP, Phrase, Qualifier
from zine.rulesets.downfall.seventh.state import FELLOWSHIP, GANDALF, KILL, SPARE

STARTS, RETURNS, FOLLOWS, STANDS_FAST = c.STARTS, "returns", "follows", "stands fast"
PARALYSE, NEUTRALISE, PATHS, ENTS, FLEE = "paralyse", "neutralise", "paths", "ents", c.FLEE
CLAIM, UNCLAIM, LEAVE, TAKE = "claim", "unclaim", "leave", "take"
PASS, WEAR, DESTROY = "pass", "wear", "destroy"
HERD = "with the Herd"

_BY = r"(?:{who} )?" + AT
_FRIGHTENS = r"(?:paraly[sz](?:es?|ing)|terrif(?:y|ies)|frightens?)"
_NEUTRALISES = r"neutrali[sz](?:es?|ing)"
_DESTROYS = r"(?:destroys?|destroying|casts?|throws?) ring(?: (?:in|into) (?:L|fire))?"

PHRASES = (
    c.START_PHRASE._replace(seat=GANDALF),
    Phrase(
        RETURNS,
        r"{who} (?:returns?|reappears?|comes back) (?:in |at |to )?{path}",
        "Standing order: {who} returns in {places}",
        "Gandalf returns in Fan",
        seat=GANDALF,
    ),
    Phrase(
        FOLLOWS,
        r"{who} retreats? (?:along )?with (?:it|them|(?:his |any )?(?:troop|army|unit)|{other})",
        "Standing order: {who} retreats with any troop that he is with",
        "Gandalf retreats with his troop",
        FOLLOWS,
        GANDALF,
    ),
    Phrase(
        STANDS_FAST,
        r"{who} " + DO_NOT + r" retreats?(?: with (?:it|them|(?:his |any )?(?:troop|army|unit)))?",
        "Standing order: {who} does not retreat",
        "Gandalf does not retreat",
        FOLLOWS,
        GANDALF,
    ),
    c.FLEE_PHRASE,
    c.FORGET_PHRASE._replace(subject=FLEE, seat=GANDALF, implied=(FELLOWSHIP,)),
    Phrase(
        c.WITH,
        r"{who} (?:(?:in |at )?L )?(?:(?:moves?|goes|go|travels?|rides?|stays?|holds?|is) )?"
        r"(?:along )?(?:with|joins?|accompan(?:y|ies)) (?:{other}|(?:his |its )?(?:troop|army))"
        r"(?: (?:h|holds?|(?:-|to) L))?",
        "{who} goes with the troop there",
        "Faramir with A MTi",
        ACTION,
    ),
    Phrase(
        PATHS,
        r"{who} (?:(?:in |at )?L )?(?:takes?|walks?|(?:goes |moves )?(?:through|by|via)) paths"
        r"(?: of dead)?(?: (?:to|-) L)?"
        r"|{who} " + GOES + r"L(?: (?:to|-) L)? (?:through|by|via) paths(?: of dead)?",
        "{who} takes the Paths of the Dead",
        "Ranger takes the Paths of the Dead",
        ACTION,
        GANDALF,
    ),
    Phrase(
        ENTS,
        r"{who} (?:(?:in |at )?L )?(?:leads?|marches with|with) ents(?: (?:to|on|against|-) L)?"
        r"|{who} " + GOES + r"L(?: (?:to|-) L)? with ents",
        "{who} leads the Ents to Isengard",
        "Fellowship leads the Ents to Ise",
        ACTION,
        GANDALF,
    ),
    Phrase(
        NEUTRALISE,
        r"(?:{who} )?" + _NEUTRALISES + r"(?: it| {path})?",
        "The Ranger neutralises the centre that he enters{at}",
        "Ranger to Hol and neutralises",
        seat=GANDALF,
    ),
    Phrase(
        PARALYSE,
        r"(?:{who} )?" + _FRIGHTENS + r" {other}",
        "The Nazgûl paralyses {other}",
        "Nazgûl paralyses A Ano",
    ),
    Phrase(
        DESTROY,
        _BY + _DESTROYS,
        "The Ring is destroyed, if it is yours and in Orodruin",
        "Destroy the Ring",
    ),
    Phrase(
        PASS,
        _BY + r"(?:pass|passes|gives?|hands?) ring (?:on )?to {names}(?: (?:in |at )?{path})?"
        r"|" + _BY + r"(?:pass|passes|gives?|hands?) ring (?:on )?(?:to|into) {other}",
        "The Ring is passed to {names}{other}{at}",
        "Pass the Ring to Gandalf in Bre",
    ),
    Phrase(
        WEAR,
        _BY + r"(?:wears?|dons?|puts? on) ring|" + _BY + r"puts? ring on",
        "The Ring is put on",
        "Wear the Ring",
    ),
    Phrase(
        UNCLAIM,
        _BY + DO_NOT + r" claims? ring",
        "Standing order: Gandalf leaves the Ring with its carrier",
        "Do not claim the Ring",
        CLAIM,
        GANDALF,
    ),
    Phrase(
        CLAIM,
        _BY + r"claims? ring",
        "Standing order: claim the Ring",
        "Claim the Ring",
        CLAIM,
    ),
    Phrase(
        LEAVE,
        _BY + r"(?:leaves?|" + DO_NOT + r" (?:take|pick up)) ring(?: alone| where it lies)?",
        "Standing order: leave the Ring where it lies",
        "Leave the Ring",
        TAKE,
    ),
    Phrase(
        TAKE,
        _BY + r"(?:takes?|picks? up) ring",
        "Standing order: take the Ring if it is found",
        "Take the Ring",
        TAKE,
    ),
    Phrase(
        SPARE,
        r"(?:(?:all )?(?:troops|units) )?(?:spares?|" + DO_NOT + r" kill) {names}",
        "Standing order: spare {names}",
        "Spare Gandalf",
        "mercy {names}",
    ),
    Phrase(
        KILL,
        r"(?:(?:all )?(?:troops|units) )?(?:kills?|slay|" + DO_NOT + r" spare) {names}",
        "Standing order: kill {names}",
        "Kill the Ranger",
        "mercy {names}",
    ),
    *c.PIECE_PHRASES,
    Phrase(
        c.CONVOY,
        r"(?P<who>U) (?:c|convoys?) {names}(?: (?:from |in )?{other})? (?:to|-) {path}",
        "",
        "F BAY C Gandalf Bel-Cit",
        ACTION,
    ),
    Phrase(
        c.SUPPORT,
        r"(?P<who>U) (?:s|sup|supports?) {names}(?: (?:from |in )?{other})? (?:to|-) {path}",
        "",
        "A Leb S Ranger Edo-Lam",
        ACTION,
    ),
)

CUES = words("herd horses")

IDIOMS = {
    r",? (?:without|leaving) the (?:herd|horses)(?: behind)?(?= *(?:[.;,\n]|$))": "",
    r"(\bring (?:on )?to [^\n.;,]{3,30}?),? (?:who|which|and he|and it) (?:then |will )?"
    r"(?:puts? it on|wears? it|dons? it)": r"\1; Wear the Ring",
}

QUALIFIERS = (
    Qualifier(
        HERD,
        r"(?<!not )(?<!n't )(?<!never )(?:and )?"
        r"(?:with|tak(?:es?|ing)|driv(?:es?|ing)|bring(?:s|ing)?|and) (?:the |my |our )?"
        r"(?:herd|horses)(?: along| too| as well)?(?: with (?:it|them))?"
        r"|(?:the )?herd (?:goes )?with (?:it|them)",
        "C Eas-Ent with the Herd",
    ),
    Qualifier(
        LAST_STEP,
        r"(?:[oi]n )?(?:(?:the|its) )?"
        r"(?:(?:step|phase) (?:2|two)|(?:second|2nd) (?:step|move|phase))"
        # A support that gives both of the rider's steps.
        r"|(?=(?:s|supports?) (?:\w+ )?c[ (]+\w{3}\)?(?: ?- ?\w{3}){2}\b)",
        "C EEm S C WEm-Wol in step 2",
    ),
)
