"""What a server's refusal means: try later, give up on this reader, or stop for everyone."""

import re
from dataclasses import dataclass

from zine.post.mail.settings import PASSWORD

TOO_BIG = (
    "The message is too large for the server. Under `mail:` in zine.yaml, "
    "write `attach: text`, or name a server that takes more."
)
SIGN_IN = f"Check `user` under `mail:` in zine.yaml, and the password in {PASSWORD}."
SENDER = "Check `from` under `mail:` in zine.yaml."
LATER = "Run `zine mail` again later: it carries on where it stopped."


class Stopped(Exception):
    """A failure that is no reader's, and that the next message would meet too."""


@dataclass(frozen=True)
class Reply:
    code: int
    words: str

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
    # RFC 3463's codes for an address that is wrong, closed or full.
    if step == "RCPT" and reply.says(r"^... 5\.(1\.[1236]|2\.[12])\b"):
        return ""
    if reply.says(r"^53[0458]|authenticat|relay(ing)? (access )?(denied|not)|(to|not) relay"):
        return f"The server will not send for you unless you sign in. {SIGN_IN}"
    if reply.says(r"^... 5\.4\.5\b|sending (limit|quota)|rate limit"):
        return f"You have sent all that the server allows for now. {LATER}"
    full = reply.says(r"^... 5\.2\.2\b|mailbox")
    if reply.says(r"^... 5\.3\.4\b") or (reply.code == 552 and step != "RCPT" and not full):
        return TOO_BIG
    if step == "MAIL" or reply.says(r"^... 5\.1\.[78]\b|\bsender\b|SendAsDenied"):
        return f"The server refuses the sender. {SENDER}"
    if step == "DATA" and reply.says(r"^... 5\.[67]\.|\bspam\b"):
        return "The server objects to the message itself. Ask your e-mail provider why."
    return ""


def stop_if_general(reply: Reply, step: str) -> None:
    if reply.permanent and (remedy := _remedy(reply, step)):
        raise Stopped(f"{remedy} It said: {reply}")
