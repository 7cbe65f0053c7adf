"""What an e-mail's headers say of its origin: whether a person sent it, and in answer to what."""

import re
import secrets
from email.message import Message
from enum import StrEnum

# Some providers replace a Message-ID, so this header repeats it.
OWN_HEADER = "X-Zine-Message"
_OWN_ID = re.compile(r"<zine\.(?P<purpose>[a-z]+)\.(?P<tag>[0-9a-f]{12})\.[0-9a-f]{10}@")
_DMARC_FAILURE = re.compile(r"\bdmarc\s*=\s*(?:fail|reject|quarantine)", re.I)
_AUTOMATIC_HEADERS = ("x-autoreply", "x-autorespond", "x-failed-recipients")
# For a responder that sets no header. It can only add doubt.
_AUTOMATIC_SUBJECT = re.compile(
    r"auto(?:matic)?[- ]?(?:reply|response)\b|out of (the )?office", re.I
)
_LIST_HEADERS = ("list-id", "list-post", "list-unsubscribe")


class SentBy(StrEnum):
    PERSON = ""
    # An auto-reply, a bounce or the like.
    PROGRAM = "program"
    LIST = "list"


class Purpose(StrEnum):
    """Of a message that we send."""

    ISSUE = "issue"
    RECEIPT = "receipt"
    REMINDER = "reminder"
    RENEWAL = "renewal"
    STANDBY = "standby"
    NOTE = "note"


def sent_by(message: Message) -> SentBy:
    """By RFC 3834 and RFC 2369, and by what responders did before them."""
    precedence = message.get("precedence", "").lower()
    if (
        not message.get("auto-submitted", "no").lower().startswith("no")
        or any(header in message for header in _AUTOMATIC_HEADERS)
        or precedence == "auto_reply"
        or message.get("return-path", "").replace(" ", "") == "<>"
        or message.get_content_type() == "multipart/report"
        or _AUTOMATIC_SUBJECT.match(message.get("subject", ""))
    ):
        return SentBy.PROGRAM
    if any(header in message for header in _LIST_HEADERS) or precedence == "list":
        return SentBy.LIST
    return SentBy.PROGRAM if precedence in ("bulk", "junk") else SentBy.PERSON


def fails_dmarc(message: Message) -> bool:
    """In any server's results, since a forger can add a pass.

    Microsoft's results break RFC 8601, and so defeat its parsers.
    """
    results = message.get_all("authentication-results", [])
    return any(_DMARC_FAILURE.search(re.sub(r"\([^()]*\)", "", each)) for each in results)


def own_message_id(purpose: Purpose, tag: str, domain: str) -> str:
    """`tag` is twelve hex digits. The usual recipe would tell every reader this computer's name."""
    return f"<zine.{purpose}.{tag}.{secrets.token_hex(5)}@{domain}>"


def tags_in(text: str) -> list[str]:
    """Of our own messages that it names."""
    return [found["tag"] for found in _OWN_ID.finditer(text)]


def tag_answered(message: Message) -> str:
    """If the very message that it replies to is ours."""
    return "".join(tags_in(message.get("in-reply-to", ""))[:1])


def purposes_answered(message: Message) -> frozenset[str]:
    """Of our own messages in its thread."""
    thread = f"{message.get('in-reply-to', '')} {message.get('references', '')}"
    return frozenset(found["purpose"] for found in _OWN_ID.finditer(thread))
