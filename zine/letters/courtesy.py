"""Greetings, sign-offs and signatures, which are known by their shape and their place."""

import re

from zine.letters import keywords
from zine.letters.chunks import Chunk, Draft, mark
from zine.letters.headings import is_contentless, is_orders, label_of, press_heading
from zine.letters.keywords import ORDER_SHAPE, any_in, any_of, is_business
from zine.letters.passages import MATTERS, Kind
from zine.letters.quoting import OLD_SUBJECT
from zine.letters.writer import Writer, words_of

POSTSCRIPT = re.compile(r"\W{0,3}p\.? ?(p\.? ?)*s\b", re.I)

_SALUTATION = (
    r"(?:my )?dear(?:est)?|hi(?:ya)?|hello|hallo|hey|howdy|greetings|salut|bonjour|hola|ciao|hej|yo"
    r"|hoi|cher|ch[èe]re|lieber?|moin|g['’]?day|ahoy|(?:good )?(?:morning|afternoon|evening)|sir"
)
_GREETING = re.compile(
    rf"(?P<hail>(?:{_SALUTATION})\b(?: there| again)?,? ?)?"
    r"(?P<who>(?:(?:Mr|Mrs|Ms|Dr)\.? )?[^\W\d_][\w'’]*(?:-[a-z]+)?"
    r"(?:(?: |, (?=\w+(?:,| and| &)))[\w'’&]+){0,3}?)?"
    r"(?: ?\(.{1,30}\))?(?: ?[,:!;.]+|\s[-–—]+|[–—]|$)",
    re.I,
)
_CLOSING = re.compile(
    r"(?:(?:with |and |many |all |the |my |very |as )*"
    r"(?:cheers|best|wishes|regards|rgds|thanks?|you|thx|ta|yours|yrs|love|sincerely|ttfn|bye|ciao"
    r"|kind(?:est)?|warm(?:est|ly)?|faithfully|truly|ever|always|again|cheerio|take care|in haste"
    r"|for now|later|toodle[- ]?(?:pip|oo)|good luck|(?:talk|speak|see you) soon"
    r"|cordially|respectfully|peace)"
    r"\b[ ,!.&]*)+",
    re.I,
)
_SENT_FROM = re.compile(
    r"\W{0,3}(?:sent (?:from|via|with|using)|get outlook|envoy[ée] d|enviado d|inviato da|skickat"
    r"|verzonden|verstuurd|wys[łl]ane|von meinem|gesendet)\b.{0,70}"
    r"|.{0,40}\b(?:iphone|ipad|android|galaxy|blackberry)\b.{0,30}",
    re.I,
)
_NOTICE = any_of(
    r"this (e-?mail|message|transmission|communication)|recipients?|virus\w*|environment",
    r"registered|views|copyright|disclaimer|https?|www",
)
_FILE_NAME = re.compile(r"\w\.(?:png|ics)\b|\[(?:cid|image):")
_DASHES = re.compile(r"--|_{2}")
_OWN_HEADER = re.compile(r"(?:from|to|cc|date|sent|subject): ", re.I)
_TRAILING_NAME = re.compile(r"(?:[,;] |\s[-–—~]+ ?)(?=(?:[\w.'’]+[ ,]*){1,5}$)")
_LISTED = re.compile(r"\w+(?: \w+)?,")
_NUMBERED = re.compile(r"\(?\d\d?(?:[.):]| [-–—]) ")
_LONGEST_CLOSING = 6


def mark_greeting(draft: Draft, writer: Writer, is_press: bool) -> None:
    """With `is_press` the whole text was filed as press, so that only names can show courtesy."""
    lines = [line for line in draft.lines() if line[0].kind is None]
    for line in lines:
        if not _OWN_HEADER.match(line[0].words):
            break
        # A subject may be the only heading that there is.
        label, _, value = line[0].words.partition(":")
        if label.lower() != "subject" or OLD_SUBJECT.match(value.lstrip(" ")) or is_press:
            mark(line, Kind.COURTESY)
    for line in [each for each in lines if each[0].kind is None][:3]:
        if _greets(draft, line[0], writer, is_press) or not is_contentless(line[0].words, writer):
            break


def mark_sign_offs(draft: Draft, writer: Writer, is_press: bool) -> None:
    _SignOffs(draft, writer, is_press).mark()


def _greets(draft: Draft, chunk: Chunk, writer: Writer, is_press: bool) -> bool:
    words = words_of(chunk.words[:80])
    hails = writer.editor_words.intersection(words if chunk.words.endswith(",") else words[-1:])
    if hails and len(words) < 5 and not (is_press or _has_news(chunk.words, writer)):
        chunk.kind = Kind.COURTESY
        return True
    found = _GREETING.match(chunk.words[:80])
    if not found or is_business(found[0]):
        return False
    who = set(words_of(found["who"] or ""))
    to_the_editor = bool(who & writer.editor_words)
    if is_press and not (to_the_editor and not found[0].endswith(":")):
        return False
    is_name = len(who) == 1 and found[0] == chunk.words and found[0].endswith(",")
    below = draft.within(chunk.end, chunk.end + 1) if is_name else []
    # `Nile,` above `Apple,` begins a list.
    is_name &= not any(
        each is not chunk and each.paragraph == chunk.paragraph and _LISTED.fullmatch(each.words)
        for each in below
    )
    is_brief = len(who - writer.editor_words - writer.reader_words - {"and", "mr", "ms"}) < 3
    named = to_the_editor or (who and who <= writer.reader_words | {"and"})
    if not (is_brief and (found["hail"] or is_name or (named and len(who) < 3))):
        return False
    if is_orders(chunk.words, writer) and found[0] == chunk.words:
        return False
    draft.split_after(chunk, found.end())
    chunk.kind = Kind.COURTESY
    return True


def greets_the_editor(words: str, writer: Writer) -> bool:
    """A bare name does not, since it may be an answer."""
    found = _GREETING.fullmatch(words[:80])
    who = set(words_of(found["who"] or "")) if found else set()
    is_hailed = found and (found["hail"] or words.endswith(","))
    return bool(is_hailed and who) and who <= writer.editor_words | {"ed"}


def _has_news(words: str, writer: Writer) -> bool:
    is_personal = keywords.FIRST_PERSON.search(re.sub(r"(?i)my dear", "", words))
    is_news = is_personal or re.search(r"[\d?]", words) or is_business(words)
    return bool(is_news) or writer.names_a_place(words)


def doubt_addressee(draft: Draft, writer: Writer, addressee: str) -> None:
    """What is written to another reader is neither played nor printed unasked."""
    start, name = (0, addressee) if addressee else _greeted_reader(draft, writer)
    if not name and writer.other_readers and _is_to_an_ally(draft, writer):
        name = "another player"
    for chunk in draft.chunks if name else ():
        if chunk.start >= start and chunk.kind in MATTERS:
            chunk.doubt(chunk.kind, f"It seems to be written to {name}, and not to the GM.")


def _greeted_reader(draft: Draft, writer: Writer) -> tuple[int, str]:
    """Where the letter first turns to another reader, and their name."""
    first = True
    for chunk in draft.chunks:
        if chunk.kind is Kind.QUOTED or not chunk.opens_line:
            continue
        found = _GREETING.match(chunk.words[:80]) if len(chunk.words) < 40 or first else None
        greets = found and (
            chunk.kind is Kind.COURTESY if first else found["hail"] or found[0][-1:] in (",", ":")
        )
        if found and greets and found[0] == chunk.words and chunk.matter is not Kind.PRESS:
            others = writer.reader_words - (set() if first else writer.own_words)
            if named := [word for word in words_of(found["who"] or "") if word in others]:
                return chunk.start, named[0].capitalize()
        first = first and (chunk.kind is Kind.COURTESY or chunk.is_heading)
    return 0, ""


def _is_to_an_ally(draft: Draft, writer: Writer) -> bool:
    """Whether a letter that does not greet the editor speaks of them, or of `your fleet`."""
    courtesies = " ".join(chunk.words for chunk in draft.chunks[:6] if chunk.kind is Kind.COURTESY)
    if writer.editor_words.intersection(words_of(courtesies)):
        return False
    editor = "|".join(sorted(writer.editor_words))
    spoken_of = any_of(
        rf"(?<!note )(?<!aside )(to|tell|ask|cop(y|ied|ying)|cc\S*) (the )?({editor})(?! ?[:(])",
        rf"({editor}) (has|is|will|won['’]t|doesn['’]t|needs|says|said|knows)",
    )
    talk = [chunk.words[:400] for chunk in draft.chunks if chunk.kind is Kind.TALK][:200]
    return any(spoken_of.search(words) or keywords.TO_AN_ALLY.search(words) for words in talk)


def _is_much_like(word: str, name: str) -> bool:
    # Imported here because most letters are signed with the name itself.
    from rapidfuzz.fuzz import ratio

    return ratio(word, name) > 70


def is_own_name(word: str, writer: Writer) -> bool:
    """Or a pet form of it: `Bobby` for Bob, `Gus` for Augustus."""
    word = word.casefold()
    return word in writer.own_words or any(
        min(len(word), len(name)) > 2
        and (name.startswith(word) or (word[:3] == name[:3] and _is_much_like(word, name)))
        for name in writer.own_words
    )


def _is_initials(text: str, writer: Writer) -> bool:
    letters = "".join(words_of(text))
    return len(letters) < 4 and any(
        letters[0] == name[0][0] and (len(letters) == 1 or letters[-1] == name[-1][0])
        for name in map(words_of, writer.names)
        if name and letters
    )


def _signs(text: str, writer: Writer) -> bool:
    """Whether it is the writer's name, perhaps with a closing before it and a power after."""
    if len(text) > 90 or is_business(text) or ORDER_SHAPE.fullmatch(text):
        return False
    full_names = (re.escape(name) for name in writer.names if " " in name)
    if any(re.match(rf"\W*{name} ?(?:[,|(]| [-–—] )", text) for name in full_names):
        return not keywords.FIRST_PERSON.search(text) and ":" not in text
    name = re.sub(r"\(.*\)|\b[xX]+$", "", text).strip(" -–—~/*_")
    closing, comma, last = name.rpartition(",")
    if known := _CLOSING.match(name):
        name = name[known.end() :]
    if comma and not known and len(closing.split()) < _LONGEST_CLOSING and ":" not in closing:
        # After a comma the name may as well be spoken to, as in `You are next, Ann.`
        name = closing if _is_name(closing, writer) and is_contentless(last, writer) else last
    return _is_name(name, writer)


def _is_name(text: str, writer: Writer) -> bool:
    words = [word for word in words_of(text) if word not in ("mr", "mrs", "ms", "dr", "miss")]
    if not words or len(words) > 6 or re.search(r"[:?]", text):
        return False
    own = [word for word in words if is_own_name(word, writer)]
    rest = [w for w in words if w not in own and len(w) > 1 and w not in writer.heading_words]
    # As with a title, or the full form of a first name: `Robert J. Sample` for Bob.
    surnames = [each[-1] for each in map(words_of, writer.names) if each[1:]]
    is_formal = words[-1] in surnames and len(rest) < 3 and not text.isupper()
    is_formal = is_formal and all(word[0].isupper() for word in text.split())
    ends_with_own = words[-1] in writer.own_words and (len(words) < 3 or is_formal)
    is_own = bool(own) and (len(rest) < len(own) or ends_with_own)
    return is_own or _is_initials(" ".join(words), writer)


def is_closing(words: str) -> bool:
    return bool(_CLOSING.fullmatch(words.strip("-–— ")))


def is_address_line(line: str, writer: Writer) -> bool:
    is_street = re.search(r"\d \w+ \w", line)
    return bool(is_street or keywords.CONTACT.search(line)) or line.strip(",.") in writer.address


def is_footer(line: str, writer: Writer) -> bool:
    """Whether it may begin a signature, or what a program adds at the foot of a message."""
    is_added = _SENT_FROM.fullmatch(line) or _NOTICE.search(line) or _FILE_NAME.search(line)
    return bool(is_added) or is_closing(line) or _signs(line, writer)


class _SignOffs:
    def __init__(self, draft: Draft, writer: Writer, is_press: bool) -> None:
        self._draft, self._writer, self._is_press = draft, writer, is_press
        self._lines = draft.lines()
        self._has_begun = self._is_signed = self._has_dashes = False

    def mark(self) -> None:
        for at, line in enumerate(self._lines):
            self._has_begun |= line[0].is_apart
            if line[-1].kind is not None:
                # A quotation or an attachment begins afresh.
                self._is_signed = False
                continue
            line = [chunk for chunk in line if chunk.kind is None]
            words = self._draft.words(line).strip() if line[-1].end - line[0].start < 999 else ""
            if self._has_begun and (_DASHES.fullmatch(words) or self._is_sent_from(at, words)):
                mark(line, Kind.COURTESY)
                self._is_signed, self._has_dashes = True, self._has_dashes or words == "--"
            elif self._is_signed and self._is_signature(line, words) and not self._is_afterword(at):
                mark(line, Kind.COURTESY)
            elif self._has_begun and self._signs_off(at, line, words):
                self._is_signed = True
            elif is_orders(line[0].words, self._writer) and self._ends_paragraph(at) and line[1:]:
                self._has_begun, self._is_signed = True, self._signs_at_its_end(line)
            else:
                self._is_signed = False
                self._has_begun |= not is_contentless(words or line[0].words, self._writer)

    def _own(self, at: int) -> str:
        """The words of a line that is still uncut."""
        if not 0 <= at < len(self._lines) or self._lines[at][-1].kind is not None:
            return ""
        return self._draft.words(self._lines[at][-3:]).strip()

    def _ends_paragraph(self, at: int) -> bool:
        following = self._lines[at + 1 : at + 2]
        return not self._own(at + 1) or following[0][0].paragraph > self._lines[at][0].paragraph

    def _is_sent_from(self, at: int, words: str) -> bool:
        if not _SENT_FROM.fullmatch(words) or is_business(words):
            return False
        is_familiar = words.lower().startswith(("sent from my", "get outlook"))
        return is_familiar or not (self._own(at + 1) or re.search(r"\bI\b|:", words))

    def _signs_off(self, at: int, line: list[Chunk], words: str) -> bool:
        writer = self._writer
        if not words:
            return False
        if _signs(words, writer) and not (len(words) < 8 and is_orders(words, writer)):
            mark(line, Kind.COURTESY)
            has_closing = _CLOSING.match(words) and "," in words
            if not has_closing and self._own(at - 1) and self._has_closing_above(at, line[0]):
                self._lines[at - 1][-1].kind = Kind.COURTESY
            return True
        if not self._is_press and self._is_closing_for_nickname(at, words):
            mark(line, Kind.COURTESY)
            return True
        return self._ends_paragraph(at) and self._signs_at_its_end(line)

    def _is_closing_for_nickname(self, at: int, words: str) -> bool:
        """A closing that we know, with one word or none for a name."""
        closing = _CLOSING.match(words)
        if not closing:
            return False
        name, below = words[closing.end() :], self._own(at + 1)
        if name:
            return bool(re.fullmatch(r"[A-Z][\w.]*!?", name) and re.search("[,!]", closing[0]))
        if below and words.endswith(",") and not _signs(below, self._writer):
            return len(below.split()) == 1
        return not below or _signs(below, self._writer) or bool(POSTSCRIPT.match(below))

    def _signs_at_its_end(self, line: list[Chunk]) -> bool:
        """As in `F Bre-Mao. Cheers, Bob`."""
        last, writer = line[-1], self._writer
        if line[1:] and _signs(last.words, writer) and not _is_initials(last.words, writer):
            mark(line[-2:] if line[2:] and is_closing(line[-2].words) else [last], Kind.COURTESY)
            return True
        for found in _TRAILING_NAME.finditer(last.words, max(0, len(last.words) - 60)):
            tail = last.words[found.end() :]
            is_set_off = _CLOSING.match(tail) or found[0][0].isspace()
            is_named = any(word in writer.own_words for word in words_of(tail))
            if is_set_off and is_named and _signs(tail, writer):
                mark([self._draft.split_after(last, found.start() + 1) or last], Kind.COURTESY)
                return True
        return False

    def _has_closing_above(self, at: int, name: Chunk) -> bool:
        """One that we know, or a few words with no news in them that stand as a closing does."""
        last, before = self._lines[at - 1][-1], self._lines[at - 2][-1] if at > 1 else None
        words, writer = last.words, self._writer
        if is_closing(words):
            return True
        if len(words.split()) > _LONGEST_CLOSING or ":" in words or _has_news(words, writer):
            return False
        is_read = any(each.may_be_orders or each.texts for each in writer.readings(words))
        if is_read or any_in(words, ORDER_SHAPE, keywords.UNIT):
            return False
        if last.paragraph != name.paragraph or words.endswith(","):
            return words.endswith(",")
        alone = last.opens_line and before is not None and before.paragraph < last.paragraph
        if words.endswith("!"):
            return alone and not keywords.FIRST_PERSON.search(words)
        afresh = alone or not last.opens_line or (before and before.words[-1] in '.!?"”)')
        afresh = afresh or (before and words[0].isupper() and is_orders(before.words, writer))
        return bool(afresh) and words[-1].isalpha()

    def _is_afterword(self, at: int) -> bool:
        """For a new paragraph below the name that is a sentence, and no motto or legal notice."""
        first = self._lines[at][0]
        if self._has_dashes or self._lines[at - 1][-1].paragraph == first.paragraph:
            return False
        near = self._draft.within(first.start, first.start + 1000)
        words = self._draft.words(p for p in near if p.paragraph == first.paragraph).strip()
        if words[0] in "\"“'‘" or _NOTICE.search(words) or keywords.CONTACT.search(words):
            return False
        if self._writer.open_games and first.words.endswith(":"):
            return True
        is_sentence = len(words.split()) > 4 and (words[-1] in ".!" or words[0].islower())
        return is_sentence or bool(re.match(r"(?i)(oh|and|also|but)\b", words))

    def _is_signature(self, line: list[Chunk], words: str) -> bool:
        """Whether a line after the writer's name is nothing that the editor need see."""
        first, writer = line[0].words, self._writer
        if POSTSCRIPT.match(first) or press_heading(first, writer):
            return False
        if writer.open_games and _NUMBERED.match(words):
            return False
        if sum(map(str.isdigit, words)) > max(6, sum(map(str.isalpha, words))):
            return True
        if not words:
            return not keywords.FIRST_PERSON.search(first)
        has_letter = re.match(r"\W*[AF][ (]", words) and ORDER_SHAPE.search(words)
        if has_letter or is_orders(words, writer):
            # `Paris - Brest` is as likely a firm's offices, or a cycle race.
            fails = " - " in words or any(seat.read(words).failing for seat in writer.seats)
            return fails and not (re.search(r"\b[AFaf]\b", words) or keywords.ACTION.search(words))
        if writer.seats_named(words) or any_in(words, keywords.MONEY, keywords.BUSINESS):
            return bool(re.search(r"(?i)unsubscribe", words))
        label = label_of(first)
        if label.isupper() and len(words.split()) > 4 and not keywords.CONTACT.search(words):
            return not writer.is_dateline(label.split(" TO ")[0])
        is_motto = words[0] in "\"“'‘"
        # Below `-- ` it is the same on every letter.
        speaks = not self._has_dashes and re.search(r"\bI\b(?![.)-])|\bi\b|\bme\b|\?$", words)
        orders = any(seat.has_special_orders and seat.read(words).orders for seat in writer.seats)
        revises = keywords.CORRECTION.match(words) or keywords.ANONYMITY.search(words)
        return is_motto or not (speaks or orders or revises or _speaks_of_the_game(words, writer))


def _speaks_of_the_game(words: str, writer: Writer) -> bool:
    if re.search(r"(?i)\b(press|vote|draw|orders)\b", words) and words[-1] in ".!:":
        return True
    acts = keywords.ACTION.search(words) and (keywords.UNIT.search(words) or words[-1] in ".!")
    return bool(acts) and writer.names_a_place(words)
