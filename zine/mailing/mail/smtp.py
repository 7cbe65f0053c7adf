"""The conversation with the server (RFC 5321), step by step, so that each fate is known."""

import base64
import re
import smtplib
from collections.abc import Callable
from contextlib import suppress

from zine.mailing.mail.account import Account
from zine.mailing.mail.log import Fate
from zine.mailing.mail.message import Mailbox
from zine.mailing.mail.replies import (
    SENDER,
    TOO_BIG,
    Reply,
    TryLater,
    blames_the_address,
    general_failure,
)
from zine.mailing.mail.settings import STARTTLS, TLS

# In place of this computer's name, which would be printed in every message's headers.
_GREETING_NAME = "[127.0.0.1]"
_CLOSING = 421
_CHALLENGE = 334
_GO_AHEAD = 354
# The timeout applies to each block, so that a large issue can go over a slow line.
_BLOCK = 16384
# Giving up on the last reply leaves a message in doubt. RFC 5321, 4.5.3.2, allows it ten minutes.
_LAST_REPLY_PATIENCE = 5
_ONLY_ASCII = "This server takes only plain letters before the @."


class _Interrupted(Exception):
    """The server did not take the message, but might on a new connection."""


class Connection:
    def __init__(self, account: Account, sender: Mailbox) -> None:
        self._account, self.sender = account, sender
        self._smtp: smtplib.SMTP | None = None

    def open(self) -> smtplib.SMTP:
        if self._smtp:
            return self._smtp
        account = self._account
        try:
            self._smtp = smtp = self._connect()
            smtp.ehlo_or_helo_if_needed()
            if account.security == STARTTLS:
                self._encrypt(smtp)
            if not self.sender.address.isascii() and not smtp.has_extn("smtputf8"):
                raise account.stopped(f"{_ONLY_ASCII} {SENDER}")
            if account.user:
                self._sign_in(smtp)
        except smtplib.SMTPResponseException as error:
            reply = self._reply((error.smtp_code, error.smtp_error))
            why = f"{account}, turned us away."
            if reply.code // 100 == 4:
                raise TryLater(why, reply) from None
            raise account.stopped(f"{why} Check its name, port and security.", reply) from None
        except OSError as error:
            raise account.unreachable(error) from None
        return smtp

    def try_sender(self) -> None:
        """Whether the server would take a message from us, without sending one."""
        smtp = self.open()
        smtp.command_encoding = "utf-8"
        options = "" if self.sender.address.isascii() else " SMTPUTF8"
        try:
            reply = self._reply(smtp.docmd("MAIL", f"FROM:<{self.sender.address}>{options}"))
        except OSError as error:
            raise self._account.unreachable(error) from None
        if not reply.accepted:
            raise general_failure(reply, "MAIL") or TryLater("The server is not ready.", reply)

    def _connect(self) -> smtplib.SMTP:
        account = self._account
        place = (account.server, account.port, _GREETING_NAME)
        if account.security == TLS:
            return smtplib.SMTP_SSL(*place, timeout=account.timeout, context=account.authorities())
        return smtplib.SMTP(*place, timeout=account.timeout)

    def _encrypt(self, smtp: smtplib.SMTP) -> None:
        if not smtp.has_extn("starttls"):
            raise self._account.unencrypted()
        smtp.starttls(context=self._account.authorities())
        smtp.ehlo_or_helo_if_needed()

    def _sign_in(self, smtp: smtplib.SMTP) -> None:
        """Not `smtp.login`, which sends only ASCII, and tries a wrong password by every method."""
        account = self._account
        user, secret = account.user, account.secret()
        answers = {"PLAIN": [f"\0{user}\0{secret}"], "LOGIN": [user, secret]}
        if account.uses_oauth:
            # A refusal comes as a second challenge, which is answered with nothing.
            answers = {"XOAUTH2": [f"user={user}\1auth=Bearer {secret}\1\1", ""]}
        offered = smtp.esmtp_features.get("auth", "").upper().split()
        method = next((each for each in answers if each in offered), None)
        if not method:
            way, key = ("OAuth", "oauth") if account.uses_oauth else ("password", "user")
            raise account.stopped(
                f"The server takes no {way}. Take out `{key}`, "
                "or ask your e-mail provider for a server that does."
            )
        reply = self._reply(smtp.docmd("AUTH", method))
        for answer in answers[method]:
            if reply.code == _CHALLENGE:
                encoded = base64.b64encode(answer.encode(errors="surrogateescape"))
                reply = self._reply(smtp.docmd(encoded.decode()))
        if reply.says(r"^535 5\.7\.139\b") and not account.uses_oauth:
            raise account.stopped(
                "This provider no longer lets a program sign in with a password. It needs "
                "a client id, which you register by the manual's page on e-mail.",
                reply,
            )
        if reply.permanent:
            raise account.sign_in_refused(reply)
        if not reply.accepted:
            raise TryLater("The server did not let you sign in.", reply)

    def _reply(self, answer: tuple[int, bytes | str]) -> Reply:
        return Reply(answer[0], self._account.words(answer[1]))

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
            raise TryLater(f"The server will take no more for now ({cause}).") from None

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
            raise _Interrupted(self._account.words(error)) from None
        committing()
        try:
            smtp.send(ending)
            reply = self._last_reply(smtp)
        except OSError as error:
            self.close()
            return Fate.UNKNOWN, self._account.words(error)
        if reply.accepted:
            return Fate.SENT, ""
        if reply.code // 100 not in (4, 5):
            self.close()
            return Fate.UNKNOWN, str(reply)
        return self._declined(smtp, "DATA", reply)

    def _envelope(self, smtp: smtplib.SMTP, to: str, size: int) -> tuple[str, Reply]:
        """The step that was reached, and its answer."""
        sender, limit = self.sender.address, smtp.esmtp_features.get("size", "")
        if limit.isdecimal() and 0 < int(limit) < size:
            raise self._account.stopped(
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
