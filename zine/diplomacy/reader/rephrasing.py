"""Puts the many ways of stating a condition into the few that the grammar knows."""

import re

# Lists of retreats and builds already mean this, and it adds nothing to a move.
_GOES_WITHOUT_SAYING = re.compile(
    r"\bif (?:at all |still |it(?:'s| is) |that(?:'s| is) )?(?:possible|necessary|needed|need be|"
    r"any|required|available|open|vacant|free|legal|I can|I must|I have to|I get (?:it|one|them))\b"
    r"(?=[ \t]*(?:[,.;:)\n]|$|else|otherwise|or\b))"
    r"(?P<alternative>[,.;)]? {1,3}(?:or else|else|otherwise|if not|failing that|or)\b,?)?",
    re.I,
)

_OPENS = r"(?:^|(?<=[.;] ))"
_FAILING_THAT = (
    r",? or,? if (?:(?:that|it)(?:'s| is) )?"
    r"(?:(?:not |im)possible|not (?:open|free)|taken|blocked|closed|occupied),?"
)
# `If I only have one` counts whichever of builds and removals was last spoken of.
_SO_MANY = (
    r"(\b(build|remov)(?:s|e|als?)?\b(?:(?!build|remov)[^\n]){0,120}?[.;\n]\s{0,3})"
    r"if (?:(?:I|only|just|get|have|there is|there's|the) ){0,4}(one|two)(?=[,:])"
)
_OTHER_WAYS_TO_SAY = {
    # These are lists already: of retreats, and of builds for one site.
    rf"(\b(?:retreats?|R) [^\n.;,]{{1,60}}?){_FAILING_THAT}": r"\1 or",
    rf"(\bbuild \w+[ (](\w+)\)?){_FAILING_THAT}(?= (?:build )?\w+[ (]\2\b)": r"\1,",
    r"\b(?:only if|in the event (?:of|that)|[as][so] long as|on condition(?: that)?)\b": "if",
    r"\bwhen(?:ever)?(?=(?: [\w()]+){0,6} dislodged\b)": "if",
    _OPENS + r"should(?= (?:\w+ ){1,2}(?:be|lose|take|get|gain|build|retreat|fail)\b)": "if",
    _OPENS + r"(?:with |for |if )?(one|two|three|[123]) (build|removal)s? ?:": r"if I have \1 \2s:",
    r"\bif I can (?:only|just) build (one|two)(?=[,:])": r"if I have \1 builds",
    # A request, though it ends as a question.
    r"\b(?:could|can|would|will) you (?=[^\n.?!]{0,200}\bplease\b)"
    r"((?:please )?(?:move|send|order|have|put|bring) [^\n.?!]{1,200})\?": r"\1.",
    r"\b(?:in (?:any|all) other (?:case|event)s?|any(?:where|thing) else(?=[,:]))": "otherwise",
}


def _counted(found: re.Match[str]) -> str:
    things = "builds" if found[2].lower() == "build" else "removals"
    return f"{found[1]}if I have {found[3]} {things}"


def rephrased(text: str) -> str:
    text = re.sub(_SO_MANY, _counted, text, flags=re.I)
    for pattern, plain in _OTHER_WAYS_TO_SAY.items():
        text = re.sub(pattern, plain, text, flags=re.I | re.M)
    return _GOES_WITHOUT_SAYING.sub(lambda found: ", " if found["alternative"] else "", text)
