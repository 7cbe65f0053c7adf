"""What a server's refusal means: try later, give up on this reader, or stop for everyone."""

import re
from dataclasses import dataclass

from zine.mailing.mail.settings import PASSWORD

TOO_BIG = (
    "The message is too large for the server. Under `mail:` in zine.yaml, "
    "write `attach: text`, or name a server that takes more."
)
SIGN_IN = f"Check `user` under `mail:` in zine.yaml, and the password in {PASSWORD}."
SENDER = "Check `from` under `mail:` in zine.yaml."
LATER = "Run `zine mail` again later: it carries on where it stopped."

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


class Stopped(Exception):
    """A failure that is no reader's, and that the next message would meet too."""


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


def _remedy(reply: Reply, step: str) -> str:
    """Many servers keep their objections to the sender until they are told the recipient."""
    if step != "MAIL" and reply.says(_NO_ADDRESS_CODE):
        return ""
    # The reader's mailbox is full.
    if step == "RCPT" and reply.says(r"^... 5\.2\.2\b"):
        return ""
    if reply.says(_ALLOWANCE):
        return f"You have sent all that the server allows for now. {LATER}"
    if reply.says(r"^53[0458]|authenticat|relay(ing)? (access )?(denied|not)|(to|not) relay"):
        return f"The server will not send for you unless you sign in. {SIGN_IN}"
    # A 552 is also said of a full mailbox, and by Gmail of content that it blocks.
    other_cause = step == "RCPT" or reply.says(r"^... 5\.(2\.2|7\.\d+)\b|mailbox")
    if reply.says(r"^... 5\.3\.4\b") or (reply.code == 552 and not other_cause):
        return TOO_BIG
    if step == "MAIL" or reply.says(r"^... 5\.1\.[78]\b|\bsender\b|SendAsDenied"):
        return f"The server refuses the sender. {SENDER}"
    if step == "DATA" and reply.says(r"^... 5\.[67]\.|\bspam\b"):
        return "The server objects to the message itself. Ask your e-mail provider why."
    return ""


def stop_if_general(reply: Reply, step: str) -> None:
    if reply.permanent and (remedy := _remedy(reply, step)):
        raise Stopped(f"{remedy} It said: {reply}")


def blames_the_address(reply: Reply) -> bool:
    """Only if it says so. Providers also answer 5xx when the fault or the limit is their own."""
    if not reply.permanent or _remedy(reply, "RCPT"):
        return False
    return reply.says(_NO_ADDRESS_CODE) or reply.says(_NO_ADDRESS_WORDS)
