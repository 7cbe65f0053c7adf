"""What a server's refusal means: try later, give up on this reader, or stop for everyone."""

import re
from dataclasses import dataclass

from zine.source.mistakes import Mistake, Refusal
from zine.source.remedies import Edit, Remedy

TOO_BIG = (
    "The message is too large for the server. Set `attach` to `text`, "
    "or name a server that takes more."
)
SENDER = "Check `from`."

# RFC 3463's and RFC 7505's codes for an address that does not exist, or is closed.
_NO_ADDRESS_CODE = r"^5[05]. 5\.(1\.(1|2|3|6|10)|2\.1)\b"
_NO_ADDRESS_WORDS = (
    r"\b(no such|unknown|invalid|unrouteable) (user|recipient|mailbox|address|domain)"
    r"|\b(user|recipient|mailbox|address|domain) (is )?(unknown|not found|does not exist)"
    r"|\bis unknown\b"
)
_ALLOWANCE = (
    r"^... 5\.4\.5\b|(send|sending|submission|rate|daily|hourly) ?(limit|quota)"
    r"|too (many|much) (e-?)?(mail|message)|per (day|hour|24)"
)


@dataclass(frozen=True)
class Reply:
    code: int
    words: str

    @classmethod
    def logged(cls, why: str) -> "Reply | None":
        """None if the reason in the log is our own, and not the server's."""
        found = re.fullmatch(r"(\d{3})(?: (.*))?", why)
        return cls(int(found[1]), found[2] or "") if found else None

    def __str__(self) -> str:
        return f"{self.code} {self.words}".strip()

    @property
    def accepted(self) -> bool:
        return self.code // 100 == 2

    @property
    def permanent(self) -> bool:
        return self.code // 100 == 5

    def says(self, pattern: str) -> bool:
        """Not counting any address that it repeats."""
        return bool(re.search(pattern, re.sub(r"\S+@\S+", "", str(self)), re.IGNORECASE))


class Stopped(Refusal):
    """A failure that is no reader's, and that the next message would meet too."""

    @classmethod
    def because(cls, why: str, said: object = "", *remedies: Remedy) -> "Stopped":
        return cls(Mistake(_with_words(why, said), remedies=remedies))


class TryLater(Exception):
    """As `Stopped`, where there is nothing to mend. The run adds how to carry on."""

    def __init__(self, why: str, said: object = "") -> None:
        super().__init__(_with_words(why, said))


def _with_words(why: str, said: object) -> str:
    return f"{why} It said: {str(said).removesuffix('.')}." if said else why


def general_failure(reply: Reply, step: str) -> Stopped | TryLater | None:
    """Many servers keep their objections to the sender until they are told the recipient."""
    if not reply.permanent or (step != "MAIL" and reply.says(_NO_ADDRESS_CODE)):
        return None
    # The reader's mailbox is full.
    if step == "RCPT" and reply.says(r"^... 5\.2\.2\b"):
        return None
    if reply.says(_ALLOWANCE):
        return TryLater("You have sent all that the server allows for now.", reply)
    # A 552 is also said of a full mailbox, and by Gmail of content that it blocks.
    other_cause = step == "RCPT" or reply.says(r"^... 5\.(2\.2|7\.\d+)\b|mailbox")
    if reply.says(r"^53[0458]|authenticat|relay(ing)? (access )?(denied|not)|(to|not) relay"):
        why = "The server will not send for you unless you sign in. Check `user`."
    elif reply.says(r"^... 5\.3\.4\b") or (reply.code == 552 and not other_cause):
        why = TOO_BIG
    elif step == "MAIL" or reply.says(r"^... 5\.1\.[78]\b|\bsender\b|SendAsDenied"):
        why = f"The server refuses the sender. {SENDER}"
    elif step == "DATA" and reply.says(r"^... 5\.[67]\.|\bspam\b"):
        why = "The server objects to the message itself. Ask your e-mail provider why."
    else:
        return None
    return Stopped.because(why, reply, Remedy(Edit.SEE_MAIL_SETTINGS))


def blames_the_address(reply: Reply) -> bool:
    """Only if it says so. Providers also answer 5xx when the fault or the limit is their own."""
    if not reply.permanent or general_failure(reply, "RCPT"):
        return False
    return reply.says(_NO_ADDRESS_CODE) or reply.says(_NO_ADDRESS_WORDS)
