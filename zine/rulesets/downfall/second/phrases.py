"""This game's special and standing orders. docs/reference/downfall-2.md lists each example."""

from zine.diplomacy.reader.words import words
from zine.gamekit import GM
from zine.rulesets.downfall import commands as c
from zine.rulesets.downfall.commands import ACTION, AT, BY_NAME, DO_NOT, GOES, Phrase, Qualifier
from zine.rulesets.downfall.second import state
from zine.rulesets.downfall.second.state import ELVES, ROHAN, SAURON

STARTS, FLEE, FLY, FLOOD, PLEAD = c.STARTS, c.FLEE, "fly", "flood", "plead"
LOAD, LOAD_AND_SAIL, BOARD, UNLOAD = "loads", "loads and sails", "boards", "unloads"
BLOCK, VETO, VETO_ALL, RELEASE, ACTIVATE = "block", "veto", "veto all", "release", "activate"
NEUTRALISE, RESTORE, KILL = "neutralises", "restores", "to kill"
PICK_UP, PASS, WEAR, DESTROY = "pick up", "pass", "wear", "destroy"
HORSE, NO_HORSE, JOINT, NOT_JOINT = "horse", "no horse", "joint", "not joint"
ADMIT, EXCLUDE, FERRY, NO_FERRY = "admit", "exclude", "ferry", "no ferry"
RING_STARTS, WAKE, SLEEP, SIEGE = "ring starts", "wake", "sleep", "siege"
# Each takes a turn, and looks like a hold.
DEEDS = (PICK_UP, WEAR, DESTROY)

_BY = r"(?:{who} " + AT + ")?"
_UNIT = r"(?:N )?(?P<who>U) "
_LOADS = r"(?:loads?|embarks?|takes? (?:on|aboard)|picks? up)"
_UNLOADS = r"(?:unloads?|disembarks?|lands?|puts? ashore)"
_CARGO = r"(?: (?:its |his )?(?:army|a|da|ta|passenger|cargo|(?:N )?U))?"
_NEUTRALISES = r"(?:neutralise|neutralises|neutralize|neutralizes|neutralising|neutralizing)"
_CENTRE = r"(?: (?:it|L|(?:its )?(?:supply )?(?:centre|center)))?"
_OWNER = r"(?: to (?:its )?(?:first |initial |original )?owner)?"
_VETOES = r"(?:(?:{who}|L) )?(?:veto|vetoes|bars?|forbids?) "
_LINK = r"(?: (?:between|from|on) {path})?"
_JOINT = r"(?:a )?joint (?:victory|win)(?: with (?:N|lord(?: of ring)?))?"
_RANGERS = r"(?:U )?"
_GIVES = r"(?:pass|passes|gives?|hands?) ring (?:on )?to "
_STEED = r"(?:(?:a )?horse|shadowfax)"
_EAGLE = r"(?:by|on|with|via) P"

PHRASES = (
    Phrase(
        RING_STARTS,
        r"ring (?:starts?|begins?|lies|is)(?: placed| hidden)? (?:in |at )?{path}"
        r"|(?:start|place|hide) ring (?:in |at )?{path}",
        "The Ring starts in {places}",
        "The Ring starts in Gla",
        seat=GM,
    ),
    Phrase(
        WAKE,
        r"{names} (?:wakes?|awakes?|awaken|are (?:awake|activated))(?: up)?"
        r"|(?:wake|rouse|activate)(?: up)? {names}",
        "The {names} wake",
        "The Ents wake",
        WAKE,
        GM,
    ),
    Phrase(
        SLEEP,
        r"{names} (?:sleeps?|go(?: back)? to sleep|(?:are|stay|remain) asleep)(?: again)?",
        "The {names} sleep",
        "The Ents sleep",
        WAKE,
        GM,
    ),
    Phrase(
        SIEGE,
        r"{path} (?:is |are )?(?:besieged|under siege)|(?:siege of|besiege) {path}",
        "Besieged: {places}",
        "MTi and Ere are besieged",
        seat=GM,
        phases="MR",
    ),
    c.START_PHRASE._replace(example="Aragorn starts in Bre", subject="start {who}"),
    c.FLEE_PHRASE._replace(example="Galadriel retreats to Cel or Aza", subject="flee {who}"),
    c.FORGET_PHRASE._replace(subject="flee {who}", implied=(state.GALADRIEL, state.NAZGUL)),
    Phrase(
        state.OPPOSES,
        r"(?P<who>P) (?:opposes?|resists?|" + DO_NOT + r" (?:help|assist)) {names}"
        r"|(?:she )?opposes {names}",
        "Standing order: Galadriel opposes {names}",
        "Galadriel opposes Sauron and Saruman",
        "stance {names}",
    ),
    Phrase(
        state.HELPS,
        r"(?P<who>P) (?:helps?|assists?|aids?|" + DO_NOT + r" opposes?) {names}"
        r"|(?:she )?(?:helps|assists) {names}",
        "Standing order: Galadriel helps {names}",
        "Galadriel helps Rohan",
        "stance {names}",
    ),
    Phrase(
        FLOOD,
        r"{who} " + AT + r"floods?(?: (?:all|every|both))?(?: three)?(?: (?:rivers?|fords?))?"
        r"(?: (?:between |from )?{path})?",
        "{who} floods {rivers}",
        "Elrond floods Riv-Hol and Riv-Rhu",
        ACTION,
        ELVES,
    ),
    Phrase(
        FLY,
        r"(?:(?:call|calls) )?(?:P|P calls P and they) (?:to )?(?:carry|carries|take|takes|fly|"
        r"bring) (?P<who>P) (?:from L )?(?:to|into|-) {path}"
        r"|(?P<who>P) " + AT + GOES + r"{path} " + _EAGLE + "|"
        r"(?P<who>P) " + AT + r"(?:goes |flies |moves )?" + _EAGLE + r" (?:to|-) {path}"
        r"|(?P<who>P) calls P and (?:flies|goes|moves) to {path}",
        "{who} flies by Eagle to {places}",
        "The Eagles carry Gandalf to Edo",
        ACTION,
        ELVES,
    ),
    Phrase(
        PLEAD,
        r"(?P<who>P) " + AT + r"(?:pleads? with|appeals? to|petitions?) {names}",
        "{who} pleads with the {names}",
        "Merry & Pippin plead with the Ents",
        "plea {who}",
    ),
    Phrase(
        BLOCK,
        r"(?:N )?(?:blocks?|closes?|shuts?) (?P<flag>pass (?:no |number )?[1-5])"
        r"|(?P<flag>pass [1-5]) (?:is )?(?:blocked|closed|shut)"
        r"|(?:N )?(?:blocks?|closes?|shuts?) pass (?:between |from )?{path}",
        "Blocked this month: {flag}{pairs}",
        "Block pass 3",
        seat=SAURON,
    ),
    Phrase(
        VETO,
        _VETOES + r"(?:fleets of )?{names}(?: fleets?)?" + _LINK,
        "Pelargir vetoes the fleets of {names}{on}",
        "F Pel vetoes Harad-Rhûn",
    ),
    Phrase(
        VETO_ALL,
        _VETOES + r"(?:all(?: foreign| other)?(?: fleets)?|everyone)" + _LINK,
        "Pelargir vetoes all foreign fleets{on}",
        "F Pel vetoes all fleets between Los and TOL",
        VETO,
    ),
    Phrase(
        RELEASE,
        r"(?:[UN] )?(?:releases?|frees?) {names}",
        "Release {names}",
        "Release Gandalf",
        "release {names}",
    ),
    Phrase(
        ACTIVATE,
        r"(?:N )?(?:(?:agrees?|consents?) to )?(?:activates?|activating|activation of) "
        r"(?:dispersed )?{other}|(?:dispersed )?{other} (?:activates?|is activated)",
        "The Ranger Army is activated, if the Ranger and the Elven Lords both order it",
        "Activate the Ranger Army",
    ),
    Phrase(
        EXCLUDE,
        _RANGERS + r"keeps? {names} out"
        r"|" + _RANGERS + DO_NOT + r" lets? {names} (?:through|in|pass)",
        "Standing order: the dispersed Ranger Army keeps out {names}",
        "The Ranger Army keeps Rohan out",
        "admit {names}",
    ),
    Phrase(
        ADMIT,
        _RANGERS + r"(?:(?:lets?|allows?) )?{names} (?:through|to pass)"
        r"|" + _RANGERS + r"(?:admits?|lets? through) {names}",
        "Standing order: the dispersed Ranger Army lets through {names}",
        "The Ranger Army lets Rohan through",
        "admit {names}",
    ),
    Phrase(
        NO_HORSE,
        r"(?:N )?(?:no|withdraws? offer of|" + DO_NOT + r" (?:offer|give)(?: P)?)(?: a)? horse"
        r"(?: (?:to|for) P)?",
        "Standing order: Gandalf is offered no horse",
        "No horse for Gandalf",
        HORSE,
        ROHAN,
    ),
    Phrase(
        HORSE,
        r"(?:N )?(?:offers?|gives?|lends?) (?:P " + _STEED + "|" + _STEED + r"(?: to P)?)"
        r"|P (?:may|can) (?:have|take|borrow|ride) " + _STEED,
        "Standing order: Gandalf is offered a horse",
        "Offer Gandalf a horse",
        HORSE,
        ROHAN,
    ),
    Phrase(
        NO_FERRY,
        r"(?:fleets?|U) " + DO_NOT + r" (?:carry|carries) {names}",
        "Standing order: our fleets do not carry {names}",
        "Fleets do not carry Aragorn",
        "ferry {names}",
    ),
    Phrase(
        FERRY,
        r"(?:fleets?|U) (?:may |will )?(?:carry|carries|loads?) (?P<names>P(?: (?:and )?P)*)",
        "Standing order: our fleets will carry {names}",
        "Fleets may carry Aragorn",
        "ferry {names}",
    ),
    Phrase(
        NOT_JOINT,
        r"(?:no|" + DO_NOT + r" claim) " + _JOINT,
        "Standing order: no joint victory",
        "No joint victory",
        JOINT,
    ),
    Phrase(
        JOINT,
        r"(?:claims?|accepts?) " + _JOINT,
        "Standing order: claim a joint victory",
        "Claim a joint victory",
        JOINT,
    ),
    Phrase(
        PICK_UP,
        r"{who} " + AT + r"(?:(?:h|holds?) and )?(?:(?:picks? up|takes?|accepts?|receives?) ring"
        r"(?: from [PNU])?|picks? ring up)",
        "{who} picks up the Ring, if it is there to be had",
        "Frodo & Sam pick up the Ring",
        ACTION,
    ),
    Phrase(
        PASS,
        _BY + _GIVES + "{names}|" + _BY + _GIVES + "{other}",
        "The Ring is offered to {names}{other}",
        "Give the Ring to Aragorn",
    ),
    Phrase(
        WEAR,
        _BY + r"(?:(?:wears?|dons?|puts? on) ring|puts? ring on)",
        "The Ring is put on{by}, which must do nothing else",
        "DA Ise puts on the Ring",
        ACTION,
    ),
    Phrase(
        DESTROY,
        _BY + r"(?:destroys?|casts?|throws?) ring(?: (?:in|into) (?:L|fire))?",
        "The Ring is thrown into Orodruin{by}, which must do nothing else",
        "Frodo & Sam throw the Ring into Orodruin",
        ACTION,
    ),
    Phrase(
        LOAD,
        _UNIT + _LOADS + r" {other}",
        "{who} loads {other}",
        "F BAY loads A Anf",
        "load {who}",
    ),
    Phrase(
        LOAD_AND_SAIL,
        _UNIT + _LOADS + r" {other} (?:and |then |and then )?(?:(?:moves?|sails?|goes) )?"
        r"(?:to|-) (?P<path>L)",
        "{who} loads {other} and sails to {places}",
        "F BAY loads A Anf and sails to SOU",
        ACTION,
    ),
    Phrase(
        BOARD,
        _UNIT + r"(?:boards?|embarks? on|goes aboard) {other}",
        "{who} boards {other}",
        "A Anf boards F BAY",
        ACTION,
    ),
    Phrase(
        UNLOAD,
        # `Its army in Lamedon` looks like a unit, but says where to land.
        rf"{_UNIT}{_UNLOADS} (?:its |his )?(?P<path>U)"
        rf"|{_UNIT}{_UNLOADS}{_CARGO}(?: (?:(?:in|into|at|to|on|onto|-) )(?P<path>L))?"
        rf"|{_UNIT}{_UNLOADS} (?P<path>L)",
        "{who} unloads{at}",
        "F BAY unloads into Anf",
        ACTION,
    ),
    Phrase(
        NEUTRALISE,
        _UNIT + _NEUTRALISES + _CENTRE,
        "{who} neutralises the centre that it ends in",
        "A Lor neutralises",
        "centre {who}",
        holds=True,
    ),
    Phrase(
        RESTORE,
        _UNIT + r"restores?" + _CENTRE + _OWNER,
        "{who} restores the centre that it ends in to its first owner",
        "A Lor restores the centre",
        "centre {who}",
        holds=True,
    ),
    Phrase(
        c.WITH,
        r"(?P<who>P(?: (?:and )?P)*) " + AT + r"(?:(?:(?:moves?|goes|go|travels?|rides?|sails?|"
        r"stays?|holds?) )?(?:along )?with|joins?|accompany|accompanies|boards?) {other}"
        r"(?: (?:h|holds?|(?:-|to) L(?: - L)?))?",
        "{who} goes with {other}",
        "Elrond goes with A Riv",
        ACTION,
    ),
    Phrase(
        c.SUPPORT,
        r"{who} " + AT + r"(?:s|sup|supports?) (?P<names>P)(?: (?:from |in )?L)? "
        r"(?:(?:attack|attacking|move|moving) )?(?:to|into|on|against|-) (?P<path>L)",
        "{who} supports {names}{other}{to}",
        "Elrond supports Gandalf to Hol",
        ACTION,
    ),
    *c.PIECE_PHRASES,
    c.MOVE_PHRASE._replace(
        pattern=r"(?P<who>P(?: (?:and )?P)*) " + GOES + r"(?:from )?{path} (?:via|through|by) "
        r"(?:paths(?: of dead)?|cirith ungol|pass(?: [1-5])?)",
        example="Aragorn to Lam by the Paths of the Dead",
    ),
    c.MOVE_PHRASE._replace(
        pattern=r"(?:(?:P )?calls? )?(?P<who>P) (?:to )?attacks? "
        r"(?:(?:N )?(?:a|army) (?:in )?)?{path}",
        example="The Eagles attack Ise",
    ),
)

QUALIFIERS = (
    Qualifier(
        KILL,
        r"(?:and |to |(?:with|using) (?:the |its )?)?"
        r"(?:kill(?:s|ing)?|eliminat(?:es?|ing|ion)|annihilates?)(?: option| it)?",
        "TA Bar-Gor to kill",
    ),
    Qualifier(
        NEUTRALISE,
        r"(?:and |to )?neutrali[sz](?:es?|ing)(?: it| the cent(?:re|er))?",
        "A Lor-Gla and neutralises",
    ),
    Qualifier(
        RESTORE,
        r"(?:and |to )?restor(?:es?|ing)(?: it| the cent(?:re|er))?",
        "A Lor-Gla and restores it",
    ),
    Qualifier(BY_NAME, BY_NAME, "Ranger Army-Bre-SDo"),
)

CUES = words(
    "block blocks blocked veto vetoes flood floods horse activate activates release releases load "
    "loads unload unloads boards besieged joint wake asleep opposes assists shadowfax paths Eagles "
    "forbid forbids bars lets allows permits hobbits steed"
)
