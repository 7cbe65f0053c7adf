"""The marks that hold a letter over or keep it out of print, and words that may be meant so."""

import re

from zine.edition.prose.nodes import HEADINGS, Node, plain, typed, walk
from zine.edition.prose.source_text import SourceText
from zine.letters.keywords import CONFIDENCE

_HELD_OVER = r"(?:held|hold)(?:[\s-]?over)?"
HOLD = re.compile(
    rf"[(\[]{{1,2}}\s?{_HELD_OVER}(?:[\s,:][^()\[\]]{{0,60}})?\.?\s?[)\]]{{1,2}}"
    rf"|(?:\s-{{1,3}}|[–—,:])\s?(?:{_HELD_OVER}(?<=over)|(?-i:held|hold|HELD|HOLD))(?=\W*$)",
    re.I,
)
_LONGEST_NAME = 100

_DO_NOT = r"(?:please,? )?(?:do not|don['’]?t) (?:print|publish|quote)"
_PLAINLY = (
    r"(?:not[ -](?:for|to be)[ -]"
    r"(?:print(?:ed|ing)?|publication|publish(?:ed|ing)|quot(?:ed|ation))"
    rf"|{_DO_NOT}(?: this| me)?(?:,? please)?|off[ -]the[ -]record|N\.?F\.?P|D\.?N\.?[QP])"
)
_PRIVATE = rf"(?:{_PLAINLY}|private|confidential|in confidence)"
_PRIVATE_MARK = re.compile(
    rf"[(\[] ?{_PRIVATE}[.!]? ?[)\]]|(?:^|[-–—,:] ?| ){_PLAINLY}[.!]?$", re.I
)
# The editor's word that a letter is to print, whatever it seems to say.
_FOR_PRINT = re.compile(r"\s?\(for\s+print\)", re.I)
_DOUBTFUL = re.compile(
    r"\b(?:not|no|never|don['’]?t|\w*print\w*|\w*publi[cs]\w*|quot\w+|privat\w*|confiden\w+|secret"
    r"|personal|withh[eo]ld|anon\w*|omit\w*|skip|cut|delete|drop|out|hid(?:e|den)|draft|later"
    r"|next|only|between|record|nfp|dn[qp])\b",
    re.I,
)
_BRACKETED = re.compile(r"[(\[]([^()\[\]]+)[)\]]")
_AFTER_THE_NAME = re.compile(r"(?: -|[–—,:])(.*)")
# How a remark in small letters begins when it only says who or where the writer is.
_DESCRIBES = re.compile(
    r"(?:a|an|the|our|of|from|in|at|on|by|via|re|aka|alias|as|age|aged|again|cont\w*|\w+ing)\b"
)
# In a letter's text. Inside quotation marks, the words are only being talked about.
_REQUEST = re.compile(
    rf"(?:^|[.!?] )(?:P\.? ?S\.?:? )?{_PRIVATE} ?(?:[:!–—]| -|\.?$)|[(\[] ?{_PRIVATE}[.!]? ?[)\]]"
    rf"|(?<![“‘\"'])\b(?:not for (?:print|publication)|{_DO_NOT} (?:this|that|the|it|me|my)|DNQ)\b"
    rf"|(?:^|[.!?] )(?:\w+,? ){{0,2}}(?:{CONFIDENCE.pattern}|in confidence(?=[,:.]))",
    re.I | re.M,
)
_ANYWHERE = re.compile(rf"\b{_PLAINLY}\b", re.I)
_ALONE = re.compile(rf"[^\w\s#] ?(?:{_PRIVATE}|hold|held(?: over)?) ?[^\w\s]", re.I)

_HOW = "'(not for print)' after the writer's name to leave the letter out, or '(for print)'"


def without_hold(heading: str) -> str:
    return re.sub(r"(?<= )(\*+|_+)\1(?=\s*$)", "", HOLD.sub("", heading)).rstrip()


def refuse_holds(nodes: list[Node], message: str, source: SourceText) -> None:
    """On any heading in text that will print, or on a line that was meant for a heading."""
    lines = source.lines
    for node in walk(nodes):
        if node.tag in HEADINGS:
            # `[[held over]]` is a cut, so only the source shows it.
            if HOLD.search(typed([node])) or HOLD.search(lines[source.kept.origins[node.line]]):
                source.refuse(message, node.line)
        elif node.tag in ("p", "pre"):
            for offset, line in enumerate(typed([node]).split("\n")):
                if line.startswith("#") and HOLD.search(line):
                    source.refuse(message, node.line + offset)


def refuse_headless_holds(nodes: list[Node], message: str, source: SourceText) -> None:
    """On a paragraph's first line, which may be a writer's name that lacks its `##`."""
    for node in walk(nodes):
        line = typed([node]).partition("\n")[0] if node.tag == "p" else ""
        hold = HOLD.search(line) if len(line) <= _LONGEST_NAME and line[:1] != "#" else None
        if hold and hold.end() == len(line) and line[-1] in ")]":
            source.refuse(message, node.line)


def is_private(heading: Node) -> bool:
    return bool(_PRIVATE_MARK.search(plain([heading])))


def take_for_print(heading: Node) -> bool:
    """Removes that mark, if it is there."""
    marked = [node for node in walk([heading]) if _FOR_PRINT.search(node.text)]
    for node in marked:
        node.text = _FOR_PRINT.sub("", node.text)
    return bool(marked)


def refuse_doubtful_heading(heading: Node, source: SourceText) -> None:
    """No list of words could be complete, so a remark in small letters must be a known kind."""
    text = plain([heading]).replace("[…]", "")
    if HOLD.search(text):
        doubtful = bool(_ANYWHERE.search(text))
    else:
        remarks = [each.strip() for each in _BRACKETED.findall(text)]
        doubtful = (
            any(map(_DOUBTFUL.search, remarks + _AFTER_THE_NAME.findall(text)))
            or any(each[:1].islower() and not _DESCRIBES.match(each) for each in remarks)
            or _is_marked_unseen(heading, source)
        )
    if doubtful:
        source.refuse(f"It is not clear whether this letter may print. Put {_HOW}.", heading.line)


def _is_marked_unseen(heading: Node, source: SourceText) -> bool:
    """In a cut or a comment on the writer's line, or in a comment just below it."""
    start, end = source.kept.origins[heading.line : heading.line + 2]
    typed_lines = " ".join(source.lines[start:end])
    return bool(_ANYWHERE.search(typed_lines) or _ALONE.search(typed_lines))


def refuse_requests(nodes: list[Node], source: SourceText) -> None:
    """In the text of a letter that would print."""
    for node in walk(nodes):
        if node.tag in ("p", *HEADINGS) and (found := _REQUEST.search(text := typed([node]))):
            message = (
                f"'{found[0].strip('.!?: ')}' would print, with what it refers to. "
                f"Make that [[a cut]], or put {_HOW} to print it all."
            )
            source.refuse(message, node.line + text.count("\n", 0, found.end()))


def refuse_private_headings(nodes: list[Node], source: SourceText) -> None:
    """On any heading but a writer's. A column may well be called Off the Record."""
    for node in walk(nodes):
        if node.tag not in HEADINGS:
            continue
        found = _PRIVATE_MARK.search(plain([node]))
        if found and (found[0][0] in "([" or "record" not in found[0].casefold()):
            message = (
                "This heading keeps nothing out of print. Make it and what is private "
                "[[a cut]], or put its words in quotation marks to print them."
            )
            source.refuse(message, node.line)
