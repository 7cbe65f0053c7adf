"""Naming the servers, signing in by password or OAuth, and what each failure says."""

import pytest
from dovecot import PASSWORD
from mailbox_fixtures import mail

from zine.mailing.mail import credentials
from zine.mailing.mail.providers import providers
from zine.mailing.mail.settings import inbox_settings, mail_settings
from zine.source.folder import Folder

pytestmark = pytest.mark.usefixtures("tls")


def test_every_provider_can_be_filled_in_over_the_last(ed):
    ed.append(
        "zine.yaml", "mail:\n  attach: text  # small\n  security: none\n  server: localhost\n"
    )
    for provider in providers().values():
        address = f"me@{provider.domains[-1]}"
        ed.ok("post", "setup", address, *(["--client-id", "abc"] if provider.uses_oauth else []))
        sending, inbox = mail_settings(Folder(ed.root)), inbox_settings(Folder(ed.root))
        assert (inbox.server, inbox.user, sending.server) == (provider.imap, address, provider.smtp)
        assert sending.port == int(provider.smtp_port or 0) and sending.security == ""
        assert bool(sending.oauth) == bool(inbox.oauth) == provider.uses_oauth
    assert "attach: text  # small" in ed.read("zine.yaml")


def test_no_server_is_guessed_and_outlook_is_not_told_to_use_a_password(ed):
    before = ed.sources()
    assert "--imap SERVER" in ed.refused("post", "setup", "me@own.example")
    said = ed.refused("post", "setup", "me@Hotmail.com")
    assert "client id" in said and "app password" not in said
    assert "Name both" in ed.refused("post", "setup", "me@own.example", "--imap", "in.own.example")
    assert "post setup" in ed.refused("post", "fetch") and ed.sources() == before
    assert "imap.gmail.com" in ed.ok("post", "setup", "me@own.example", "--provider", "gmail").out


def test_the_test_sends_and_fetches_nothing(mailed):
    mailed.inbox.deliver(mail("ada", "A Vie H"))
    before, said = mailed.sources(), mailed.ok("post", "test").out
    assert "INBOX at 127.0.0.1 has 1 message" in said and "will send from editor@" in said
    assert mailed.sources() == before and mailed.outbox.got == []
    mailed.outbox.script["MAIL", "editor@example.org"] = ["553 Not yours"]
    said = mailed.refused("post", "test")
    assert "Fetching works" in said and "Sending fails" in said and "Check `from`" in said


@pytest.mark.parametrize(
    ("changes", "advice"),
    [
        ({"certificate": ""}, "cannot be trusted"),
        ({"certificate": "", "port": "plain", "security": "starttls"}, "cannot be trusted"),
        ({"server": "localhost"}, "cannot be trusted"),
        ({"port": "plain"}, "port and security"),
        ({"port": "smtp", "security": "starttls"}, "IMAP server"),
        ({"folder": "Inbxo"}, "Did you mean 'INBOX'"),
        ({"user": ""}, "No user"),
        ({"server": "imap.invalid", "security": "none"}, "on this computer"),
        ({"password": "hunter2"}, "keyring"),
        ({"fetch every": "often"}, "number of minutes"),
        ({"oauth": {"client id": "x", "token": "http://127.0.0.1/"}}, "https://"),
    ],
)
def test_each_failure_says_what_to_do(mailed, changes, advice):
    smtp = mail_settings(Folder(mailed.root)).port
    ports = {"plain": mailed.inbox.server.plain_port, "smtp": smtp}
    mailed.set_inbox(**changes | ({"port": ports[changes["port"]]} if "port" in changes else {}))
    said = mailed.refused("post", "test")
    assert advice in said and "hunter2" not in said


def test_the_password_can_be_kept_in_the_keyring(mailed, memory_keyring, monkeypatch):
    monkeypatch.setenv("ZINE_MAIL_PASSWORD", "mistakén")
    said = mailed.refused("post", "test")
    assert said.count("did not let you sign in") == 2 and "mistak" not in said
    monkeypatch.delenv("ZINE_MAIL_PASSWORD")
    assert "post sign-in" in mailed.refused("post", "fetch")
    before = mailed.sources()
    mailed.ok("post", "sign-in", stdin=f"{PASSWORD}\n")
    credentials._held.clear()
    mailed.ok("post", "test")
    assert mailed.sources() == before and set(memory_keyring.values()) == {PASSWORD}
    mailed.set_inbox(server="localhost")
    assert "No password has been given" in mailed.refused("post", "fetch")
    mailed.set_inbox()
    mailed.ok("post", "sign-in", "--forget")
    assert memory_keyring == {}


def test_a_computer_with_no_keyring_says_so(mailed):
    assert "keyring is missing" in mailed.refused("post", "sign-in", stdin=PASSWORD)


def test_oauth_serves_both_servers(mailed, oauth, memory_keyring):
    assert "not signed in" in mailed.refused("post", "fetch")
    mailed.ok("post", "sign-in")
    assert (
        "IMAP.AccessAsUser.All" in oauth.asked["scope"] and "offline_access" in oauth.asked["scope"]
    )
    for command in ("fetch", "remind", "test"):
        credentials._held.clear()
        mailed.ok("post", command)
    assert len(mailed.outbox.got) == 7 and "".join(memory_keyring.values()) == oauth.refresh_token
    kept = (e.read_bytes() for e in mailed.root.rglob("*") if e.is_file())
    assert not any(oauth.refresh_token[:30].encode() in each for each in kept)

    oauth.access_token = "for-another-mailbox"
    said = mailed.refused("post", "test")
    assert said.count("did not let you sign in") == 2 and "for-another" not in said
    oauth.refresh_token = "revoked"
    said = mailed.refused("post", "fetch")
    assert "It has expired" in said and "post sign-in" in said


def test_a_wrong_client_id_is_named(mailed, oauth, memory_keyring):
    mailed.write("zine.yaml", mailed.read("zine.yaml").replace('"ours"', '"theirs"'))
    assert "no_such_app. Check the client id" in mailed.refused("post", "sign-in")
    assert memory_keyring == {}
