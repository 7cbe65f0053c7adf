"""How older mail is quoted in a letter, and words are struck out: to find them, and to write them.

Quoting is found by its shape, so in any language. Struck-out words are `~~words~~`. The judge
imports this module, which must therefore not import `zine.source`.
"""

import re
from collections.abc import Iterator
from itertools import accumulate

from zine.letters.header_lines import ADDRESS, CLOCK, DATE, are_of_a_mail, header_at, header_block

ATTACHMENT_LINE = re.compile(r"\[Attachment(?P<unread>, not read)?: (?P<name>[^\n]+)\]")
ONLY_QUOTED = "The only orders here are quoted from older mail."
QUOTE_MARK = "> "
# What a mail program puts before a quoted line, for a tokeniser to pass over.
LEADING_MARKS = r"^[ \t>|]*>"
# Only words tell a forward from a reply, which has the same shape.
_FORWARDED = re.compile(
    "forwarded|weitergeleitet|réexpédié|transféré|transmis|reenviad|encaminhad|inoltrato"
    "|doorgestuurd|vidarebefordra|videresendt|przekaz|переадрес|пересыла|переслан|перенаправл"
    "|転送|转发|轉寄",
    re.I,
)
FORWARD_SUBJECT = re.compile(
    r"(?:\[[^\]]{0,40}\]\s*)?\[?(?:fwd?|wg|tr|rv|enc|i|vb|vl|pd|doorst|пересл|転送|转发|轉寄)\s?[:：]"
    r"|.*\(fwd\)$",
    re.I,
)
REPLY_SUBJECT = re.compile(r"(?:re|aw|sv|antw|odp|отв|回复|答复|返信)\s?[:：]", re.I)
# The commonest of both, which no one would type at the head of a subject of their own.
OLD_SUBJECT = re.compile(r"(?:re|aw|sv|fwd?):", re.I)

# A bar quotes, unless another further on makes it a table. `>>> PRESS <<<` is a heading.
_MARKED = re.compile(r"[ \t\xa0]*+(?:>(?!.*<<\s*$)|\|[ \t>|]*+(?!.*\|))")
_RULE = re.compile(r"\s*[-_=—–─‐*]{5,}\s*")
_TITLED_RULE = re.compile(r"\s*[-_=—–─‐]{2,}+[^-_=—–─‐].{0,60}[-_=—–─‐]{2,}\s*")
# Samsung's plain text runs the rule, the headers and the old mail into one line.
_RUN_ON_HEADERS = re.compile(r"-{5} [^-]{2,40} -{5,20} ?\w{1,20} ?[:：].{1,300}")
# With no headers below it, this has the shape of `--- Press ---`.
_OLD_MAIL = re.compile(r"[\s_-]*(?:original|previous|reply) message[\s_-]*", re.I)
# For an attribution that has too little shape to be known by that alone.
_WROTE = re.compile(r"\b(?:wrote|writes|schrieb|a écrit) ?:$", re.I)
_HEADS_ORDERS = re.compile(r"\b(?:orders?|moves|deadline|due|press)\b", re.I)
_BRACKETED_ADDRESS = re.compile(rf"[<\[]\s*(?:mailto:)?{ADDRESS.pattern}")
# Yahoo's plain text may go straight on from the colon.
_RUN_ON_ATTRIBUTION = re.compile(rf".{{10,120}}?<{ADDRESS.pattern}>[^:：]{{0,30}}[:：](?=\s*\S)")
_STRUCK = re.compile(r"(?<!~)~~([^~\s](?:[^~\n]*[^~\s])?)~~(?!~)")
# Unicode keeps these for a program's own use.
_OPEN, _CLOSE = "\ufdd0", "\ufdd1"
_LONGEST_ATTRIBUTION = 250
_MOST_WORDS = 18
_LONGEST_TITLE = 80
# Mail is wrapped at 72 columns or so. Counted in bytes, since wide characters take more room.
_NARROWEST_WRAP = 60


def strike(text: str) -> str:
    """Marks a piece of text, until `with_tildes` is given the whole."""
    # A tilde among the words would end them early.
    return re.sub(r"\S(?:.*\S)?", rf"{_OPEN}\g<0>{_CLOSE}", text.replace("~", "∼"))


def with_tildes(text: str) -> str:
    joined = re.sub(rf"{_CLOSE}([^\S\n]*){_OPEN}", r"\1", text)
    return joined.replace(_OPEN, "~~").replace(_CLOSE, "~~")


def struck_spans(text: str) -> list[tuple[int, int]]:
    return [each.span() for each in _STRUCK.finditer(text)]


def without_struck(text: str) -> tuple[str, list[str]]:
    return _STRUCK.sub(";", text), [" ".join(each.split()) for each in _STRUCK.findall(text)]


def with_marks(line: str, depth: int) -> str:
    return QUOTE_MARK * depth + line


def as_quotation(text: str) -> str:
    return "".join(with_marks(line, 1).rstrip() + "\n" for line in text.splitlines())


def quoted_spans(text: str) -> list[tuple[int, int]]:
    """Sorted, disjoint and of whole lines, each with its line break."""
    lines = text.split("\n")
    starts = [0, *accumulate(len(line) + 1 for line in lines)]
    return [
        (starts[each.start], min(starts[each.stop], len(text)))
        for each in quotations(without_shared_marks(lines))
    ]


def own_words(text: str) -> tuple[str, str]:
    """The writer's text and the quoted text. A letter quoted from top to bottom is its own."""
    own = without_shared_marks(text.split("\n"))
    quoted = [""] * len(own)
    for each in quotations(own):
        for index in each:
            own[index], quoted[index] = "", own[index]
    return "\n".join(own), "\n".join(quoted).strip()


def without_shared_marks(lines: list[str]) -> list[str]:
    if not all(_MARKED.match(line) for line in lines if line.strip()):
        return lines
    depth = min((depth_of(line) for line in lines if line.strip(" \t\xa0>|")), default=0)
    return [without_marks(line, depth) for line in lines]


def depth_of(line: str) -> int:
    marks = line[: len(line) - len(line.lstrip(" \t\xa0>|"))]
    return len("".join(marks.split()))


def after_marks(line: str) -> str:
    return line.lstrip("> |")


def without_marks(line: str, depth: int) -> str:
    return re.sub(rf"^(?:[ \t\xa0]*[>|]){{0,{depth}}}", "", line)


def quotations(lines: list[str]) -> list[range]:
    """The indexes of the quoted lines. Quotations with only blank lines between them are one."""
    joined: list[range] = []
    for each in _quotations(lines):
        if joined and _last_above(lines, each.start) < joined[-1].stop:
            joined[-1] = range(joined[-1].start, each.stop)
        else:
            joined.append(each)
    return joined


def _quotations(lines: list[str]) -> Iterator[range]:
    index = _after_own_headers(lines, 0)
    while index < len(lines):
        end = index + 1
        if _MARKED.match(lines[index]):
            yield range(_start_of_marked(lines, index), end)
        elif ATTACHMENT_LINE.fullmatch(lines[index]):
            end = _after_own_headers(lines, end)
        elif (start := _start_of_unmarked(lines, index)) is not None:
            while end < len(lines) and not ATTACHMENT_LINE.fullmatch(lines[end]):
                end += 1
            yield range(start, _last_above(lines, end) + 1)
        index = end


def _after_own_headers(lines: list[str], start: int) -> int:
    """A pasted e-mail opens with its own, and so may an attached text."""
    index = _first_from(lines, start)
    while index < len(lines):
        header = header_at(lines[index])
        if not header or not header.value or _RUN_ON_HEADERS.search(lines[index]):
            break
        index = max(index + 1, header_block(lines, index)[1])
    return index


def _last_above(lines: list[str], index: int) -> int:
    """Of the lines that are not blank. -1 if there is none."""
    return next((each for each in range(index - 1, -1, -1) if lines[each].strip()), -1)


def _first_from(lines: list[str], index: int) -> int:
    return next((each for each in range(index, len(lines)) if lines[each].strip()), len(lines))


def _start_of_marked(lines: list[str], index: int) -> int:
    above = _last_above(lines, index)
    if above < 0 or _MARKED.match(lines[above]):
        return index
    if (start := _attribution_ending_at(lines, above, marked=True)) is not None:
        return _with_title(lines, start)
    return above if _names_old_mail(lines[above]) else index


def _start_of_unmarked(lines: list[str], index: int) -> int | None:
    """Where a quotation begins, if this line shows that all below it is one."""
    line = lines[index]
    if len(line) < _LONGEST_TITLE and _OLD_MAIL.fullmatch(line):
        below = _first_from(lines, index + 1)
        # Proton puts an attribution and marked lines below it, and an answer may follow those.
        return None if any(map(_MARKED.match, lines[below : below + 4])) else index
    if ":" not in line and "：" not in line:
        return None
    if _runs_on(line):
        return index
    # A line that ends in its colon, as `Here it is:` does, may stand above the headers.
    if (header := header_at(line)) and header.value:
        start = _with_title(lines, index)
        if are_of_a_mail(header_block(lines, index)[0], under_a_title=start < index):
            above = _last_above(lines, start)
            return above if above >= 0 and _RULE.fullmatch(lines[above]) else start
    attribution = _attribution_ending_at(lines, index, marked=False)
    if attribution is None:
        return None
    below = _first_from(lines, index + 1)
    if below < len(lines) and _MARKED.match(lines[below]):
        return None
    return _with_title(lines, attribution)


def _runs_on(line: str) -> bool:
    if (headers := _RUN_ON_HEADERS.search(line)) and ADDRESS.search(headers[0]):
        return True
    found = _RUN_ON_ATTRIBUTION.match(line)
    return bool(found and CLOCK.search(found[0]) and DATE.search(found[0]))


def _with_title(lines: list[str], start: int) -> int:
    above = _last_above(lines, start)
    title = lines[above] if above >= 0 else ""
    is_ruled = len(title) < _LONGEST_TITLE and _TITLED_RULE.fullmatch(title)
    # `--- End of press ---` closes the writer's own block.
    is_own = _HEADS_ORDERS.search(title) or re.search(r"(?i)\bends?\b", title)
    return above if (is_ruled and not is_own) or _names_old_mail(title) else start


def _names_old_mail(line: str) -> bool:
    return len(line) < _LONGEST_TITLE and bool(_OLD_MAIL.fullmatch(line) or titles_a_forward(line))


def titles_a_forward(line: str) -> bool:
    """`Begin forwarded message:`, but not `I have forwarded Bob's orders:`."""
    if len(line) >= _LONGEST_TITLE or _HEADS_ORDERS.search(line):
        return False
    is_title = _TITLED_RULE.fullmatch(line) or line.rstrip().endswith((":", "："))
    return bool(is_title and _FORWARDED.search(line))


def _attribution_ending_at(lines: list[str], last: int, marked: bool) -> int | None:
    """The first line of `On 1 Feb 2027 at 10:15, Ann <ann@example.org> wrote:`."""
    text = lines[last].strip()
    if not text.endswith((":", "：")):
        return None
    first = last
    while len(text) < _LONGEST_ATTRIBUTION:
        wrapped = first > max(0, last - 2) and _wraps(lines[first - 1], lines[first])
        in_brackets = wrapped and text.count(">") > text.count("<")
        if not in_brackets and _is_attribution(text, marked):
            return first
        if not wrapped:
            break
        first -= 1
        text = f"{lines[first].strip()} {text}"
    is_brief = len(lines[last]) < _LONGEST_TITLE and "." not in lines[last]
    return last if marked and is_brief and _WROTE.search(lines[last].strip()) else None


def _wraps(above: str, line: str) -> bool:
    above = above.strip()
    if not above or _MARKED.match(above) or above.endswith((".", "!", "?")):
        return False
    if above.endswith("<"):
        return True
    word = re.match(r"\s*(?:<[^>]*>|\S*)", line)
    assert word
    return len(f"{above} {word[0]}".encode(errors="replace")) > _NARROWEST_WRAP


def _is_attribution(text: str, marked: bool) -> bool:
    """Above unmarked text it must be surer, since all that follows would be set aside."""
    clock, date = CLOCK.search(text), DATE.search(text)
    bracketed = _BRACKETED_ADDRESS.search(text)
    if bracketed and clock and date:
        return True
    if _HEADS_ORDERS.search(ADDRESS.sub("", text)) or len(text.split()) > _MOST_WORDS:
        return False
    if bracketed:
        return bool(marked or clock or date)
    if ADDRESS.search(text) and date and (clock or marked):
        return True
    if clock and date and (marked or _names_a_writer(text[clock.end() :])):
        return True
    return bool(date and _WROTE.search(text))


def _names_a_writer(after_the_hour: str) -> bool:
    """A name and a verb, which `ROME, 1 Feb 2027, 10:15 GMT:` has not."""
    words = [word for word in re.findall(r"[^\W\d_]+", after_the_hour) if not word.isupper()]
    is_named = any(not word.islower() for word in words)
    return is_named and (len(words) > 1 or not words[0].isascii()) and len(words) <= _MOST_WORDS / 3
