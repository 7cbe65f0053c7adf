"""A zine with seven players and both servers; a keyring; and a provider's token endpoint."""

import base64
import hashlib
import json
import os
import shutil
import ssl
import threading
from datetime import UTC, date, datetime, timedelta
from email.message import EmailMessage
from email.utils import format_datetime, make_msgid
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlencode, urlsplit

import dovecot as dovecot_server
import keyring
import pytest
import requests
from editor import SETTINGS, Editor
from keyring.backend import KeyringBackend
from no_layout import without_layout

from zine.mailing.mail import credentials
from zine.play.game import Game
from zine.source.folder import Folder

EDITOR = "editor@example.org"
PLAYERS = {
    "Austria": "Ada Quill",
    "England": "Ben Inkpen",
    "France": "Cleo Vellum",
    "Germany": "Dov Blotter",
    "Italy": "Eve Spare",
    "Russia": "Fay Ruler",
    "Turkey": "Gus Margin",
}
DEADLINE = date.today() + timedelta(days=5)


def address(who):
    return who if "@" in who else f"{who}@example.org"


def mail(who, text, subject="My orders", **headers):
    message = EmailMessage()
    usual = {"Date": format_datetime(datetime.now(UTC)), "Message_ID": make_msgid("", "x.example")}
    for name, value in (
        {"From": address(who), "To": EDITOR, "Subject": subject} | usual | headers
    ).items():
        if value is not None:
            message[name.replace("_", "-")] = value
    message.set_content(text)
    return message


def text_of(message):
    return message.get_body().get_content().replace("\r\n", "\n")


def reply_to(message, text, **headers):
    """As a mail program writes it, with the whole message quoted below."""
    quoted = "".join(f"> {line}\n" for line in text_of(message).splitlines())
    return mail(
        message["To"].addresses[0].addr_spec,
        f"{text}\n\nOn Mon, 4 Jan 2027 at 10:15, The Gazette <{EDITOR}> wrote:\n{quoted}",
        f"Re: {message['Subject'].removeprefix('Re: ')}",
        In_Reply_To=message["Message-ID"],
        **headers,
    )


def bounce_of(message, action="failed", to=None, returned=True):
    """By RFC 3464, with the returned headers."""
    to = to or message["To"].addresses[0].addr_spec
    head = bytes(message).decode().replace("\r\n", "\n").partition("\n\n")[0]
    return (
        f"Return-Path: <>\nFrom: MAILER-DAEMON@mx.example\nTo: {EDITOR}\n"
        "Subject: Undelivered Mail\n"
        f"Message-ID: {make_msgid('', 'mx.example')}\nAuto-Submitted: auto-replied\n"
        'Content-Type: multipart/report; report-type=delivery-status; boundary="b"\n\n'
        "--b\nContent-Type: text/plain\n\nIt could not be delivered.\n"
        "--b\nContent-Type: message/delivery-status\n\nReporting-MTA: dns; mx.example\n\n"
        f"Final-Recipient: rfc822; {to}\nAction: {action}\nStatus: 5.1.1\n"
        "Diagnostic-Code: smtp; 550 5.1.1 No such\n user here\n\n"
        + (f"--b\nContent-Type: text/rfc822-headers\n\n{head}\n\n" if returned else "")
        + "--b--\n"
    ).encode()


class MemoryKeyring(KeyringBackend):
    priority = 1

    def __init__(self):
        self.entries = {}

    def get_password(self, service, username):
        return self.entries.get(username)

    def set_password(self, service, username, password):
        assert len(password) <= 1280, "Windows would refuse this."
        self.entries[username] = password

    def delete_password(self, service, username):
        del self.entries[username]


@pytest.fixture(autouse=True)
def no_real_keyring():
    os.environ["PYTHON_KEYRING_BACKEND"] = "keyring.backends.fail.Keyring"
    credentials._held.clear()


@pytest.fixture
def memory_keyring(monkeypatch):
    monkeypatch.setattr(keyring.core, "_keyring_backend", backend := MemoryKeyring())
    return backend.entries


@pytest.fixture(scope="session")
def dovecot():
    with dovecot_server.running() as server:
        yield server


@pytest.fixture(scope="session")
def seven_players(tmp_path_factory):
    """Issue 1 is out, with the start of Alba. Hal is a reader who does not play."""
    ed = Editor(tmp_path_factory.mktemp("seven"))
    ed.write("zine.yaml", SETTINGS)
    names = [*PLAYERS.values(), "Hal Spectator"]
    rows = (f"{name},{address(name.split()[0].lower())},9.00\n" for name in names)
    ed.readers("Name,Email,Credit\n" + "".join(rows))
    ed.game()
    for power, name in PLAYERS.items():
        ed.ok("player", "add", "alba", power, name)
    out = date.today() - timedelta(days=20)
    contents = "contents:\n  - {game: alba, turn: new}\n"
    ed.write("issues/1/issue.yaml", f"number: 1\ndate: {out}\ndeadline: {DEADLINE}\n{contents}")
    with without_layout():
        ed.ok("publish", "--yes")
    shutil.rmtree(ed.root / "build")
    return ed.root


class MailedZine(Editor):
    """`inbox` is its Maildir, and `outbox` its SMTP server."""

    def set_inbox(self, **changes):
        server = self.inbox.server
        self.write("imap.pem", server.authority.cert_pem.bytes())
        settings = {"server": "127.0.0.1", "user": self.inbox.user}
        if self.has_tls:
            settings |= {"port": server.tls_port, "certificate": "imap.pem", **changes}
        else:
            settings |= {"port": server.plain_port, "security": "none", **changes}
        rest = self.read("zine.yaml").partition("inbox:")[0]
        self.write("zine.yaml", f"{rest}inbox: {json.dumps(settings)}\n")

    def fetch(self, *messages, arrived=None):
        for each in messages:
            self.inbox.deliver(each, arrived)
        return self.ok("post", "fetch")

    def sends(self, *command, stdin=""):
        """The messages that it sends, by their readers' first names."""
        before = len(self.outbox.envelopes)
        self.ok(*command, stdin=stdin)
        new = list(zip(self.outbox.got[before:], self.outbox.messages_from(before), strict=True))
        assert len(dict(new)) == len(new)
        return {to.partition("@")[0]: message for to, message in new}

    def letters(self):
        return self.json("post", "list")

    def waiting(self):
        return [p["text"].strip() for e in self.letters() for p in e["passages"] if p["waiting"]]

    def orders_of(self, power, game="alba"):
        return sorted(self.json("adjudicate", game)["turns"][0]["read"].get(power, []))

    def seats(self, game):
        return Game(Folder(self.root), game).rules.seats

    def unfiled(self):
        return {each["subject"]: each for each in self.json("post", "unfiled")}


@pytest.fixture
def tls():
    """A test that asks for this has `mailed` speak TLS to both servers."""


@pytest.fixture
def mailed(seven_players, ed, serve, dovecot, monkeypatch, request):
    """In the folder of `ed`, so that the desk's fixtures serve it. Its maps are not drawn."""
    monkeypatch.setattr("zine.actions.player_mail.map_file", lambda *_: b"a map")
    zine = MailedZine(shutil.copytree(seven_players, ed.root, dirs_exist_ok=True))
    zine.has_tls, zine.inbox = "tls" in request.fixturenames, dovecot.mailbox()
    zine.outbox = serve() if zine.has_tls else serve("none", says={"certificate": ""})
    zine.set_inbox()
    return zine


class _Provider(BaseHTTPRequestHandler):
    """It checks what Microsoft's does, and like it, gives a new refresh token each time."""

    def do_GET(self):
        asked = self.server.asked = dict(parse_qsl(urlsplit(self.path).query))
        answer = {"code": "a-code"} if asked["client_id"] == "ours" else {"error": "no_such_app"}
        self.send_response(302)
        self.send_header(
            "Location", f"{asked['redirect_uri']}?{urlencode(answer | {'state': asked['state']})}"
        )
        self.end_headers()

    def _is_granted(self, form):
        if form["grant_type"] == "refresh_token":
            return form["refresh_token"] == self.server.refresh_token
        proof = base64.urlsafe_b64encode(hashlib.sha256(form["code_verifier"].encode()).digest())
        asked = self.server.asked
        expected = ("a-code", asked["code_challenge"], asked["redirect_uri"])
        return (form["code"], proof.decode().rstrip("="), form["redirect_uri"]) == expected

    def do_POST(self):
        form = dict(parse_qsl(self.rfile.read(int(self.headers["Content-Length"])).decode()))
        status, answer = 400, {"error": "invalid_grant", "error_description": "It has expired."}
        if form["client_id"] == "ours" and self._is_granted(form):
            self.server.refresh_token = make_msgid("", "x.example") * 60
            tokens = {"access_token": self.server.access_token, "token_type": "Bearer"}
            status, answer = (
                200,
                tokens | {"refresh_token": self.server.refresh_token, "scope": "x"},
            )
        self.send_response(status)
        self.end_headers()
        self.wfile.write(json.dumps(answer).encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def oauth(mailed, tls, monkeypatch):
    """Both servers now want its tokens, and the browser signs in at once."""
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    mailed.inbox.server.authority.issue_cert("127.0.0.1").configure_cert(context)
    provider = ThreadingHTTPServer(("127.0.0.1", 0), _Provider)
    provider.socket = context.wrap_socket(provider.socket, server_side=True)
    provider.access_token = mailed.outbox.token = dovecot_server.ACCESS_TOKEN
    url = f"https://127.0.0.1:{provider.server_port}"
    settings = {"client id": "ours", "authorize": f"{url}/authorize", "token": f"{url}/token"}
    mailed.set_inbox(oauth=settings)
    mailed.edit(
        "zine.yaml",
        "  user: editor\n",
        f"  user: {mailed.inbox.user}\n  oauth: {json.dumps(settings)}\n",
    )
    mailed.append("authority.pem", mailed.read("imap.pem"))
    monkeypatch.delenv("ZINE_MAIL_PASSWORD")
    monkeypatch.setenv("NO_PROXY", "localhost,127.0.0.1")
    trusted = str(mailed.root / "imap.pem")
    monkeypatch.setattr("webbrowser.open", lambda page: requests.get(page, verify=trusted))
    (thread := threading.Thread(target=provider.serve_forever, args=[0.02])).start()
    yield provider
    provider.shutdown()
    thread.join()
    provider.server_close()
