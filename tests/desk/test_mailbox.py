"""The mailbox at the desk: setting it up, one button on deadline night, and a run that stops."""

import json
import threading
import time
import urllib.parse
import urllib.request
from contextlib import suppress

from desk_driver import serving
from dovecot import PASSWORD
from keyring.errors import KeyringLocked
from mailbox_fixtures import MemoryKeyring, bounce_of, mail

from zine.desk import mail_work


def test_from_the_password_to_the_receipts(mailed, desk_at, memory_keyring, monkeypatch):
    issue = mailed.sends("mail")
    monkeypatch.delenv("ZINE_MAIL_PASSWORD")
    for each in (
        mail("cleo", "A Par-Bur, A Mar-Spa, F Bre-Nor"),
        mail("Ada Quill <ada@work.example>", "A Vie-Gal, A Bud-Ser, F Tri-Alb", "<b>Orders</b>"),
        mail("Shop <shop@shop.example>", "Buy", "Sale"),
        bounce_of(issue["hal"]),
    ):
        mailed.inbox.deliver(each)
    desk = desk_at(mailed.root)
    desk.go("Settings")
    desk.fill({"Password": "wrong"})
    desk.click("Test")
    desk.shows("did not let you sign in", "#sign-in")
    desk.look("mail-settings")
    desk.fill({"Password": PASSWORD, "Keep it in this computer’s keyring": True})
    desk.press("Test", "Sending works")
    assert set(memory_keyring.values()) == {PASSWORD}

    desk.go("Deadline")
    desk.press("Fetch the post", "Filed 1 letter")
    desk.shows("Hal Spectator: Issue 1 to hal@example.org bounced", "#bounces")
    desk.shows("perhaps a reader's: 1 e-mail from Ada Quill", "#left")
    desk.look("mail-deadline")
    desk.go("Hal Spectator")
    desk.shows("No such user here", "#bounces")

    desk.go("Post", "Mailbox")
    desk.shows("<b>Orders</b>", "#doubtful")
    desk.look("mailbox")
    desk.fill({"It is really from": "ada-quill"})
    desk.press("Take it", "Filed 1 letter", "#doubtful")
    desk.press("Ignore them all", "Ignored 1 message")
    desk.page.locator("#receipts summary").click()
    desk.fill({"Your own line": "Good luck."}, "#receipts")
    desk.click("Send the receipts…")
    desk.shows("Good luck.", "#ask")
    desk.press("Send", "2 messages sent", "#ask")
    desk.shows("Sent to 2 readers", "#receipts")
    desk.shows("5 to send", "#reminders")


def test_a_run_shows_its_progress_and_can_be_stopped(mailed, desk_at):
    mailed.edit("zine.yaml", "  user: editor\n", "  user: editor\n  pause: 600\n")
    desk = desk_at(mailed.root)
    desk.go("Print run")
    desk.click("Send…")
    desk.click("Send", "#ask")
    desk.shows("Sent 1 of 8", "#working")
    desk.look("mail-sending")
    desk.click("Stop", "#top")
    desk.shows("You stopped the run", "#mail")
    desk.shows("To send: Ben Inkpen", "#standings")
    desk.shows("Sent to 1 reader")
    assert mailed.outbox.got == ["ada@example.org"]


def test_the_other_forms(mailed, client):
    mailed.ok("player", "standby", "alba", "Turkey", "Hal Spectator")
    mailed.ok("ledger", "charge", "Ada Quill", "10")
    for form, count in (("reminders", "8 messages"), ("standbys", "1 m"), ("renewals", "1 m")):
        assert count in client.ok("/mailbox", f"send-{form}")
    assert "1 message sent" in client.ok("/mailbox", "send-reminders", reader="ada-quill")
    assert "8 messages sent" in client.ok("/mailbox", "send-note", text="A week more.")
    assert client.refused("/mailbox", "send-note")[0][0] == "text"
    client.ok(
        "/settings", "inbox", **{"inbox.fetch_every": "5 minutes", "inbox.send_receipts": "yes"}
    )
    assert client.refused("/settings", "setup", address="me@live.com")[0][0] == "client_id"
    assert "app password" in client.ok("/settings", "setup", address="me@gmail.com")
    assert "imap.gmail.com" in mailed.read("zine.yaml") and "5 minutes" in mailed.read("zine.yaml")


def test_signing_in_through_the_browser_needs_no_keyring(mailed, oauth, client):
    assert "until the desk closes" in client.ok("/settings", "sign-in", action="/mailbox/sign-in")
    assert "No new letters" in client.ok("/", "fetch")
    client.ok("/settings", "sign-in", action="/mailbox/forget")
    assert "not signed in" in client.refused("/", "fetch")[0][1]


def test_with_no_keyring_none_is_offered(mailed, client, monkeypatch):
    monkeypatch.delenv("ZINE_MAIL_PASSWORD")
    shown = client.page("/").text_content()
    assert "keyring" not in shown and "kept until the desk closes" in shown
    [(field, said)] = client.refused("/", "fetch")
    assert field == "password" and said.startswith("Type the password for")


def test_a_locked_keyring_does_not_stop_a_fetch(mailed, client, memory_keyring, monkeypatch):
    def locked(*_):
        raise KeyringLocked

    monkeypatch.delenv("ZINE_MAIL_PASSWORD")
    monkeypatch.setattr(MemoryKeyring, "set_password", locked)
    answer = str(client.form("/", "fetch")(password=PASSWORD, keep=True))
    assert "No new letters" in answer and "until the desk closes" in answer


def until(condition):
    for _ in range(6000):
        if condition():
            return
        time.sleep(0.01)
    raise AssertionError


def test_it_fetches_while_it_is_open_but_does_not_repeat_a_wrong_password(mailed, monkeypatch):
    monkeypatch.setattr(mail_work, "MINUTE", 0.01)
    monkeypatch.setattr(mail_work, "_BETWEEN_LOOKS", 0.01)
    mailed.set_inbox(**{"fetch every": "1"})
    work = mail_work.MailWork(lambda: None, leaving := threading.Event())
    (thread := threading.Thread(target=work.fetch_regularly, args=[mailed.root])).start()
    try:
        mailed.inbox.deliver(mail("ada", "A Vie H"))
        until((mailed.root / "post/0001").exists)
        monkeypatch.setenv("ZINE_MAIL_PASSWORD", "wrong")
        until(lambda: work.last_fetch and work.last_fetch.troubles)
        refused = work.last_fetch
        time.sleep(0.2)
        assert work.last_fetch is refused and mailed.outbox.got == []
    finally:
        leaving.set()
        thread.join()


def test_closing_it_in_mid_run_prints_no_traceback(mailed):
    mailed.edit("zine.yaml", "  user: editor\n", "  user: editor\n  pause: 600\n")

    def post(address, **fields):
        origin = {"Origin": address.rsplit("/", 2)[0]}
        data = urllib.parse.urlencode({"issue": "1", **fields}).encode()
        request = urllib.request.Request(f"{address}post/mail", data, origin)
        with suppress(OSError), urllib.request.urlopen(request) as reply:
            return json.load(reply)

    with serving(mailed.root) as desk:
        agreed = {"agreed": post(desk.address)["token"]}
        (sender := threading.Thread(target=post, args=[desk.address], kwargs=agreed)).start()
        until(lambda: mailed.outbox.got)
    sender.join()
    mailed.edit("zine.yaml", "  pause: 600\n", "")
    assert "7 messages sent, 1 already sent" in mailed.ok("mail").out
