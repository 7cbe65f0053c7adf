"""Real SMTP servers on loopback."""

import asyncio
import ssl
import threading
from email import message_from_bytes, policy
from functools import partial

import pytest
import trustme
from aiosmtpd.smtp import SMTP, AuthResult
from editor import SETTINGS


class Server:
    """`script` maps a step and an address to what happens there, each time in turn."""

    def __init__(self):
        self.password = "open-sesame"
        self.token = None
        self.script, self.envelopes, self.greetings, self.logins = {}, [], [], []

    @property
    def got(self):
        return [to for each in self.envelopes for to in each.rcpt_tos]

    @property
    def messages(self):
        return self.messages_from(0)

    def messages_from(self, first):
        wanted = self.envelopes[first:]
        return [message_from_bytes(each.content, policy=policy.default) for each in wanted]

    def authenticate(self, server, session, envelope, mechanism, data):
        self.logins.append(data.login)
        return AuthResult(success=data.password == self.password.encode(), handled=False)

    async def auth_XOAUTH2(self, server, args):
        """A refusal is a second challenge, as at Gmail and Outlook.com."""
        user, bearer, *_ = (await server.challenge_auth("")).decode().split("\1")
        self.logins.append(user)
        if not (is_good := bearer == f"auth=Bearer {self.token}"):
            await server.challenge_auth('{"status": "401"}')
        return AuthResult(success=is_good, handled=False)

    async def _act(self, server, step, address):
        acts = self.script.get((step, address))
        act = acts.pop(0) if acts else None
        if callable(act):
            return act()
        if act == "hang":
            await asyncio.sleep(60)
        if act == "drop":
            server.transport.abort()
            return "421 Gone"
        return act

    async def handle_MAIL(self, server, session, envelope, address, options):
        self.greetings.append(session.host_name)
        if refusal := await self._act(server, "MAIL", address):
            return refusal
        envelope.mail_from = address
        return "250 OK"

    async def handle_RCPT(self, server, session, envelope, address, options):
        if refusal := await self._act(server, "RCPT", address):
            return refusal
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        if refusal := await self._act(server, "DATA", envelope.rcpt_tos[0]):
            return refusal
        self.envelopes.append(envelope)
        return "250 OK"


@pytest.fixture
def serve(ed, monkeypatch):
    """Starts a server, and names it in `zine.yaml`."""
    loop, listeners = asyncio.new_event_loop(), []
    thread = threading.Thread(target=loop.run_forever)
    thread.start()

    def start(security="starttls", name="127.0.0.1", says=None, **options):
        server, authority = Server(), trustme.CA()
        context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        authority.issue_cert(name).configure_cert(context)
        ed.write("authority.pem", authority.cert_pem.bytes())
        session = partial(
            SMTP,
            server,
            hostname="test.invalid",
            loop=loop,
            tls_context=context if security == "starttls" else None,
            authenticator=server.authenticate,
            auth_require_tls=security == "starttls",
            **options,
        )
        listen = loop.create_server(
            session, "127.0.0.1", 0, ssl=context if security == "tls" else None
        )
        listeners.append(asyncio.run_coroutine_threadsafe(listen, loop).result())
        settings = {
            "server": "127.0.0.1",
            "port": listeners[-1].sockets[0].getsockname()[1],
            "security": security,
            "user": "editor",
            "from": "editor@example.org",
            "certificate": "authority.pem",
        } | (says or {})
        lines = "".join(f"  {key}: {value}\n" for key, value in settings.items())
        ed.write("zine.yaml", f"{SETTINGS}mail:\n{lines}")
        monkeypatch.setenv("ZINE_MAIL_PASSWORD", server.password)
        server.close = lambda: asyncio.run_coroutine_threadsafe(close(), loop).result()
        return server

    async def close():
        for listener in listeners:
            listener.close()
        sessions = asyncio.all_tasks() - {asyncio.current_task()}
        for task in sessions:
            task.cancel()
        await asyncio.gather(*sessions, return_exceptions=True)

    yield start
    asyncio.run_coroutine_threadsafe(close(), loop).result()
    loop.call_soon_threadsafe(loop.stop)
    thread.join()
    loop.close()
