"""The conversation with the server (RFC 5321), step by step, so that each fate is known."""

import base64
import re
import smtplib
import ssl
from collections.abc import Callable
from contextlib import suppress

from zine.mailing.mail.log import Fate
from zine.mailing.mail.message import one_line
from zine.mailing.mail.replies import (
    SENDER,
    SIGN_IN,
    TOO_BIG,
    Reply,
    Stopped,
    blames_the_address,
    general_failure,
)
from zine.mailing.mail.settings import STARTTLS, TLS, Account

# In place of this computer's name, which would be printed in every message's headers.
_GREETING_NAME = "[127.0.0.1]"
_CLOSING = 421
_CHALLENGE = 334
_GO_AHEAD = 354
# The timeout applies to each block, so that a large issue can go over a slow line.
_BLOCK = 16384
# Giving up on the last reply leaves a message in doubt. RFC 5321, 4.5.3.2, allows it ten minutes.
_LAST_REPLY_PATIENCE = 5
_CHECK = "Check `server`, `port` and `security` under `mail:` in zine.yaml"
_ONLY_ASCII = "This server takes only plain letters before the @."


class _Interrupted(Exception):
    """The server did not take the message, but might on a new connection."""


class Connection:
    def __init__(self, account: Account) -> None:
        self._account = account
        self._smtp: smtplib.SMTP | None = None

    def open(self) -> smtplib.SMTP:
        if self._smtp:
            return self._smtp
        account = self._account
        where = f"{account.server}, port {account.port}"
        try:
            self._smtp = smtp = self._connect()
            smtp.ehlo_or_helo_if_needed()
            if account.security == STARTTLS:
                self._encrypt(smtp)
            if not account.sender.address.isascii() and not smtp.has_extn("smtputf8"):
                raise Stopped.because(f"{_ONLY_ASCII} {SENDER}")
            if account.user:
                self._sign_in(smtp)
        except ssl.SSLCertVerificationError as error:
            raise Stopped.because(
                f"The certificate of {where}, cannot be trusted: {error.verify_message}. Check "
                "`server` under `mail:` in zine.yaml. For a private authority, add `certificate`."
            ) from None
        except smtplib.SMTPResponseException as error:
            reply = self._reply((error.smtp_code, error.smtp_error))
            if reply.permanent:
                raise Stopped.because(f"{where}, turned us away. {_CHECK}.", reply) from None
            raise Stopped.for_now(f"{where}, turned us away.", reply) from None
        except OSError as error:
            raise Stopped.because(
                f"There is no connection to {where}: {self._words(error)}. "
                f"{_CHECK}, and that you are online."
            ) from None
        return smtp

    def _connect(self) -> smtplib.SMTP:
        account = self._account
        place = (account.server, account.port, _GREETING_NAME)
        if account.security == TLS:
            return smtplib.SMTP_SSL(*place, timeout=account.timeout, context=account.trust)
        return smtplib.SMTP(*place, timeout=account.timeout)

    def _encrypt(self, smtp: smtplib.SMTP) -> None:
        if not smtp.has_extn("starttls"):
            raise Stopped.because(
                f"The server offers no encryption, so it was told nothing. {_CHECK}."
            )
        smtp.starttls(context=self._account.trust)
        smtp.ehlo_or_helo_if_needed()

    def _sign_in(self, smtp: smtplib.SMTP) -> None:
        """Not `smtp.login`, which sends only ASCII, and tries a wrong password by every method."""
        user, password = self._account.user, self._account.password
        answers = {"PLAIN": [f"\0{user}\0{password}"], "LOGIN": [user, password]}
        offered = smtp.esmtp_features.get("auth", "").upper().split()
        method = next((each for each in answers if each in offered), None)
        if not method:
            raise Stopped.because(
                "The server takes no password. Delete `user` under `mail:` in zine.yaml, "
                "or ask your e-mail provider for a server that does."
            )
        reply = self._reply(smtp.docmd("AUTH", method))
        for answer in answers[method]:
            if reply.code == _CHALLENGE:
                encoded = base64.b64encode(answer.encode(errors="surrogateescape"))
                reply = self._reply(smtp.docmd(encoded.decode()))
        if reply.says(r"^535 5\.7\.139\b"):
            raise Stopped.because(
                "This provider no longer lets a program sign in with a password. "
                "Name another provider's server under `mail:` in zine.yaml.",
                reply,
            )
        why = "The server did not let you sign in."
        if reply.permanent:
            raise Stopped.because(f"{why} {SIGN_IN} Some providers need an app password.", reply)
        if not reply.accepted:
            raise Stopped.for_now(why, reply)

    def _words(self, said: object) -> str:
        text = said.decode(errors="replace") if isinstance(said, bytes) else str(said)
        password = self._account.password
        return one_line(text.replace(password, "***") if password else text)[:500]

    def _reply(self, answer: tuple[int, bytes | str]) -> Reply:
        return Reply(answer[0], self._words(answer[1]))

    def send(self, to: str, message: bytes, committing: Callable[[], None]) -> tuple[Fate, str]:
        """`committing` is called at the last moment when the message is sure not to have gone."""
        try:
            return self._attempt(to, message, committing)
        except _Interrupted:
            # Servers close a connection that has been idle, or has carried enough.
            self.close()
        try:
            return self._attempt(to, message, committing)
        except _Interrupted as cause:
            raise Stopped.for_now(f"The server will take no more for now ({cause}).") from None

    def _attempt(self, to: str, message: bytes, committing: Callable[[], None]) -> tuple[Fate, str]:
        smtp = self.open()
        if not to.isascii() and not smtp.has_extn("smtputf8"):
            return Fate.REFUSED, _ONLY_ASCII
        data = re.sub(rb"(?m)^\.", b"..", message) + b".\r\n"
        body, ending = data[:-_BLOCK], data[-_BLOCK:]
        try:
            step, reply = self._envelope(smtp, to, len(message))
            if reply.code != _GO_AHEAD:
                return self._declined(smtp, step, reply)
            for start in range(0, len(body), _BLOCK):
                smtp.send(body[start : start + _BLOCK])
        except OSError as error:
            raise _Interrupted(self._words(error)) from None
        committing()
        try:
            smtp.send(ending)
            reply = self._last_reply(smtp)
        except OSError as error:
            self.close()
            return Fate.UNKNOWN, self._words(error)
        if reply.accepted:
            return Fate.SENT, ""
        if reply.code // 100 not in (4, 5):
            self.close()
            return Fate.UNKNOWN, str(reply)
        return self._declined(smtp, "DATA", reply)

    def _envelope(self, smtp: smtplib.SMTP, to: str, size: int) -> tuple[str, Reply]:
        """The step that was reached, and its answer."""
        sender, limit = self._account.sender.address, smtp.esmtp_features.get("size", "")
        if limit.isdecimal() and 0 < int(limit) < size:
            raise Stopped.because(
                f"{TOO_BIG} It has {size:,} bytes, and the limit is {int(limit):,}."
            )
        options = f" SIZE={size}" if smtp.has_extn("size") else ""
        if not (sender + to).isascii():
            options += " SMTPUTF8 BODY=8BITMIME" if smtp.has_extn("8bitmime") else " SMTPUTF8"
        smtp.command_encoding = "utf-8"
        for step, rest in (("MAIL", f"FROM:<{sender}>{options}"), ("RCPT", f"TO:<{to}>")):
            if not (reply := self._reply(smtp.docmd(step, rest))).accepted:
                return step, reply
        return "DATA", self._reply(smtp.docmd("DATA"))

    def _last_reply(self, smtp: smtplib.SMTP) -> Reply:
        assert smtp.sock
        smtp.sock.settimeout(self._account.timeout * _LAST_REPLY_PATIENCE)
        reply = self._reply(smtp.getreply())
        smtp.sock.settimeout(self._account.timeout)
        return reply

    def _declined(self, smtp: smtplib.SMTP, step: str, reply: Reply) -> tuple[Fate, str]:
        if failure := general_failure(reply, step):
            raise failure
        if reply.code == _CLOSING or step == "MAIL":
            raise _Interrupted(reply)
        try:
            smtp.rset()
        except OSError:
            self.close()
        return Fate.REFUSED if blames_the_address(reply) else Fate.DEFERRED, str(reply)

    def close(self) -> None:
        smtp, self._smtp = self._smtp, None
        if smtp:
            # The reply is not awaited: a server that is silent, or in mid-message, gives none.
            with suppress(OSError):
                smtp.putcmd("QUIT")
            smtp.close()
