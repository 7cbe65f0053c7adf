"""The `Label: value` lines in which a mail program writes out a message's headers."""

import re
from functools import lru_cache
from typing import NamedTuple

ADDRESS = re.compile(r"(?<![\w.+'-])\w[\w.+'-]{0,63}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,8}")
CLOCK = re.compile(r"(?<![\d.:+-])\d{1,2}[:：.h]\d\d(?!\d|\.\d)")
# A year of e-mail, not one of the game's, or a whole date in figures.
DATE = re.compile(r"(?<!\d)(?:199\d|20\d\d|\d\d?([./-])\d\d?\1\d\d)(?!\d)")
# Shape finds the block in any language. These only say which line is which.
LABELS = {
    label: field
    for field, labels in {
        "from": "from,von,de,van,från,fra,da,od,lähettäjä,от,от кого,差出人,送信者,送信元,"
        "nadawca,发件人,寄件者,寄件人",
        "to": "to,an,à,a,pour,para,aan,till,til,do,dla,adresat,vastaanottaja,кому,宛先,"
        "收件人,收件者",
        "date": "date,sent,datum,gesendet,envoyé,envoyé le,fecha,enviado,enviado el,verzonden,"
        "skickat,sendt,dato,data,inviato,wysłano,wysłane,lähetetty,дата,отправлено,日付,日時,"
        "送信日時,日期,时间,发送时间,寄件日期",
        "subject": "subject,betreff,objet,sujet,asunto,assunto,oggetto,onderwerp,ämne,emne,temat,"
        "aihe,тема,件名,主题,主旨",
    }.items()
    for label in labels.split(",")
}
# A heading of orders and a signature have the same shape as headers, but labels like these.
_OWN_LABEL = re.compile(
    r"game|power|country|nation|player|season|turn|year|phase|deadline|due|orders?|press|zine"
    r"|name|address|e-?mail|tel|(?:tele)?phone|mob(?:ile)?|fax|web(?:site)?|[etmw]"
)
# The vowel signs of Indian scripts and of Thai are not among `\w`.
_HEADER = re.compile(
    r"[ \t]*\*{0,2}([^\W\d_][\w \xa0\u3000\u0900-\u0eff.-]{0,24}?)\s?\*{0,2}[:：](?!//)\*{0,2}(.*)"
)
_LONGEST_BLOCK = 25
_LONGEST_DATE = 70


class Header(NamedTuple):
    # In lower case.
    label: str
    value: str


# Each line is tried as the start of a block, so is met many times.
@lru_cache(maxsize=2 * _LONGEST_BLOCK)
def header_at(line: str) -> Header | None:
    found = _HEADER.match(line)
    if not found or (found[1][-1].isdigit() and found[2][:1].isdigit()):
        return None
    return Header(found[1].strip().replace("\u3000", "").lower(), found[2].strip())


def header_block(lines: list[str], start: int) -> tuple[list[Header], int]:
    """The headers that begin at this line, and the index of the line after them."""
    headers: list[Header] = []
    end = start
    for line in lines[start : start + _LONGEST_BLOCK]:
        if header := header_at(line):
            if _OWN_LABEL.fullmatch(header.label):
                break
            headers.append(header)
        elif headers and _continues(headers[-1], line, lines[end + 1 : end + 2]):
            headers[-1] = Header(headers[-1].label, f"{headers[-1].value} {line.strip()}")
        else:
            break
        end += 1
    return headers, end


def _continues(header: Header, line: str, below: list[str]) -> bool:
    """A long list of people is wrapped, and so is a long subject."""
    if not line.strip() or line.startswith((">", "[")):
        return False
    following = header_at(below[0]) if below else None
    if header.label in LABELS and following and following.label in LABELS:
        return True
    is_unfinished = header.value.endswith((",", ";", "<")) or ADDRESS.search(line)
    return bool(is_unfinished) and LABELS.get(header.label) not in ("subject", "date")


def is_timestamp(value: str) -> bool:
    return len(value) <= _LONGEST_DATE and bool(CLOCK.search(value) and DATE.search(value))


def are_of_a_mail(headers: list[Header], under_a_title: bool) -> bool:
    if len(headers) < 3:
        return False
    # A line of the writer's, such as `PS: see below`, may stand right above them.
    if headers[0].label not in LABELS and _has_every_field(headers) and not under_a_title:
        return False
    if any(is_timestamp(header.value) for header in headers):
        return True
    if _has_every_field(headers) and any(header.label == "sent" for header in headers):
        return True
    # One sign is too little: a date may head a player's orders, and press may be set as a memo.
    dated = [len(each.value) <= _LONGEST_DATE and bool(DATE.search(each.value)) for each in headers]
    is_labelled = len({LABELS[each.label] for each in headers if each.label in LABELS}) >= 3
    if sum((under_a_title, any(dated), is_labelled)) > 1 or (dated[1] and len(headers) > 3):
        return True
    addressed = [header for header in headers if ADDRESS.search(header.value)]
    named = any(header.label in LABELS for header in addressed)
    return len(addressed) > 1 or (bool(addressed) and (under_a_title or named))


def _has_every_field(headers: list[Header]) -> bool:
    return {LABELS.get(header.label) for header in headers} >= {"from", "date", "subject"}
