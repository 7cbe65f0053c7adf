"""What is filed from the inbox, what is left there, and that nothing is filed twice."""

import imaplib
import itertools
import os
import shutil
import threading
from datetime import UTC, date, datetime, time, timedelta
from email.utils import format_datetime
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from imapclient import IMAPClient
from mailbox_fixtures import DEADLINE, EDITOR, bounce_of, mail
from no_layout import without_layout

from zine.desk.mail_work import MailWork
from zine.letters.mime import read_headers
from zine.mailing.mail import imap, triage
from zine.mailing.mail.smtp import Connection
from zine.postroom.filing import Filing
from zine.source.mistakes import Findings

AUSTRIA, AUSTRIAN = "A Vie-Gal, A Bud-Ser, F Tri-Alb", ["A bud - ser", "A vie - gal", "F tri - alb"]
FRANCE = "A Par-Bur, A Mar-Spa, F Bre-Mao"
FAILED = "mx.example; spf=fail smtp.mailfrom=x.example; dmarc=fail (p=NONE) header.from=example.org"


def ago(days):
    return datetime.now(UTC) - timedelta(days=days)


@pytest.mark.parametrize("security", ["tls", "starttls", "none"])
def test_it_only_reads(mailed, tls, security):
    port = mailed.inbox.server.tls_port if security == "tls" else mailed.inbox.server.plain_port
    mailed.set_inbox(security=security, port=port)
    for each in (mail("ada", AUSTRIA), mail("shop@shop.example", "Buy")):
        mailed.inbox.deliver(each)
    before = mailed.inbox.files()
    mailed.fetch()
    assert mailed.inbox.files() == before and mailed.orders_of("Austria") == AUSTRIAN
    assert not any(b"open-sesame" in e.read_bytes() for e in mailed.root.rglob("*") if e.is_file())


def test_each_message_is_filed_once(mailed):
    by_hand = mail("dov", "A Mun-Ruh, A Ber-Kie, F Kie-Den")
    mailed.ok("post", "add", mailed.write("build/saved.eml", bytes(by_hand)))
    bare = mail("cleo", FRANCE, Message_ID=None, Date=None)
    no_id = mail("ben", "F Lon-Nth", Message_ID=None)
    reused = [mail("hal", text, Message_ID="<1@x>", Date=by_hand["Date"]) for text in ("Yo", "Ho")]
    mailed.fetch(
        twice := mail("ada", AUSTRIA), twice, by_hand, bare, no_id, *reused, arrived=ago(1)
    )
    letters = mailed.letters()
    assert len(letters) == 6
    for accident in (
        lambda: None,
        mailed.inbox.renumber,
        lambda: shutil.rmtree(mailed.root / "build"),
    ):
        accident()
        assert "No new letters" in mailed.fetch().out and mailed.letters() == letters


def test_new_mail_is_not_missed_under_a_reused_uid(mailed):
    mailed.fetch(mail("ada", AUSTRIA), mail("hal", "Hello"))
    mailed.inbox.deliver(mail("cleo", FRANCE))
    mailed.inbox.renumber()
    assert "Filed 1 letter." in mailed.fetch().out and len(mailed.orders_of("France")) == 3


def test_a_zine_that_goes_back_to_a_backup_fetches_its_letters_again(mailed):
    mailed.fetch(mail("ada", AUSTRIA))
    mailed.ok("restore", "--all", "--yes")
    mailed.set_inbox()
    assert mailed.letters() == []
    mailed.fetch()
    assert mailed.orders_of("Austria") == AUSTRIAN


def killed_fetch(zine, renames):
    """Returns whether it got as far as that rename, where it dies with no tidying up."""
    if not (child := os.fork()):
        replace, count = Path.replace, itertools.count(1)
        Path.replace = lambda *paths: os._exit(9) if next(count) == renames else replace(*paths)
        try:
            zine.run("post", "fetch")
        finally:
            os._exit(0)
    return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == 9


def test_a_fetch_may_be_killed(mailed):
    for each in (mail("ada", AUSTRIA), mail("cleo", FRANCE)):
        mailed.inbox.deliver(each)
    mailed.ok("post", "test")
    # Each run gets one step further than the last.
    renames = 1
    while killed_fetch(mailed, renames):
        renames += 1
    assert renames > 5
    mailed.fetch()
    assert [each["from"] for each in mailed.letters()] == ["ada-quill", "cleo-vellum"]
    assert mailed.orders_of("Austria") == AUSTRIAN and len(mailed.orders_of("France")) == 3
    mailed.ok("check")


def test_it_looks_back_thirty_days(mailed):
    mailed.inbox.deliver(mail("ada", "Old news"), ago(32))
    mailed.fetch(mail("hal", "Newer news"), arrived=ago(28))
    mailed.fetch(mail("ben", "Moved in from an archive"), arrived=ago(400))
    assert mailed.waiting() == ["Newer news"]


def test_after_a_long_gap_nothing_is_missed(mailed):
    mailed.write("post/fetched.yaml", f"last fetch: {ago(60).date()}\n")
    mailed.fetch(mail("hal", "While you were away"), arrived=ago(50))
    assert mailed.waiting() == ["While you were away"]


def test_lateness_goes_by_the_servers_clock(mailed):
    noon = datetime.combine(DEADLINE, time(12), UTC)
    before, after = noon - timedelta(days=2), noon + timedelta(days=2)
    mailed.fetch(mail("ada", AUSTRIA, Date=format_datetime(after)), arrived=before)
    mailed.fetch(mail("cleo", FRANCE, Date=format_datetime(before)), arrived=after)
    assert mailed.orders_of("Austria") == AUSTRIAN and mailed.orders_of("France") == []
    assert "after the deadline" in mailed.ok("status").out


def test_a_strangers_mail_is_only_listed(mailed):
    bank = mail("bank@bank.example", "Your PIN is swordfish", "Statement")
    fan = mail("Zed <zed@zed.example>", "May I subscribe?", "Hello")
    assert (
        'Zed <zed@zed.example>: "Hello"'
        in mailed.fetch(bank, fan, mail("x@y.example", "", "X")).out
    )
    assert not any(b"swordfish" in e.read_bytes() for e in mailed.root.rglob("*") if e.is_file())
    assert not any(b"bank" in each or b"Statement" in each for each in mailed.sources().values())
    assert mailed.letters() == [] and "Hello" not in mailed.fetch().out
    mailed.ok("post", "take", mailed.unfiled()["Hello"]["id"])
    mailed.ok("post", "ignore", mailed.unfiled()["Statement"]["id"])
    assert [each["from"] for each in mailed.letters()] == [None]
    shutil.rmtree(mailed.root / "build")
    mailed.inbox.renumber()
    mailed.fetch()
    assert list(mailed.unfiled()) == ["X"] and len(mailed.letters()) == 1
    assert "No message abc123" in mailed.refused("post", "take", "abc123")


def test_a_stranger_who_becomes_a_reader_is_filed(mailed):
    mailed.fetch(mail("zed@zed.example", "May I subscribe?"))
    mailed.ok("subs", "add", "Zed Last", "--email", "zed@zed.example")
    mailed.fetch()
    assert [each["from"] for each in mailed.letters()] == ["zed-last"] and not mailed.unfiled()


@pytest.mark.parametrize(
    ("sender", "headers", "why"),
    [
        ("Ada Quill <other@mail.example>", {}, "reader's name"),
        ('"Quill, Ada" <other@mail.example>', {}, "reader's name"),
        ('"ada@example.org" <other@mail.example>', {}, "reader's name"),
        ("ada", {"Authentication_Results": FAILED}, "forged"),
        ("ada", {"Authentication_Results": "spf=none (x);dmarc=fail action=none"}, "forged"),
        ("ada@example.org, other@mail.example", {}, "forged"),
    ],
)
def test_an_impostor_never_counts(mailed, sender, headers, why):
    mailed.fetch(mail("ada", AUSTRIA))
    forged = mail(sender, "A Vie H, A Bud H, F Tri H", "Changed", **headers)
    assert "perhaps a reader's" in mailed.fetch(forged).err
    assert why in mailed.unfiled()["Changed"]["why"] and "perhaps a" in mailed.ok("status").out
    mailed.ok("post", "ignore", "--strangers")
    mailed.ok("post", "take", mailed.unfiled()["Changed"]["id"])
    assert mailed.letters()[-1]["from"] is None and mailed.orders_of("Austria") == AUSTRIAN
    mailed.ok("post", "from", 2, "Ada Quill")
    assert mailed.orders_of("Austria") == ["A bud H", "A vie H", "F tri H"]


def test_a_forgery_counts_by_no_other_road(mailed):
    forged = mail("ada", AUSTRIA, Authentication_Results=FAILED)
    forged["Authentication-Results"] = "mx.example; dmarc=pass"
    mailed.ok("post", "add", mailed.write("build/forged.eml", bytes(forged)))
    inner = (
        f"---------- Forwarded message ---------\nFrom: <ada@example.org>\nSubject: x\nTo: {EDITOR}"
    )
    forward = mail(EDITOR, f"{inner}\n\n{AUSTRIA}", "Fwd: x", Authentication_Results=FAILED)
    mailed.fetch(forward, mail("ada", "Just a chat"))
    mailed.ok("post", "from", 2, "Ada Quill")
    assert mailed.orders_of("Austria") == [] and list(mailed.unfiled()) == ["Fwd: x"]


def test_taking_a_letter_as_a_readers_teaches_their_address(mailed):
    mailed.fetch(mail("Ada Quill <ada@work.example>", AUSTRIA))
    mailed.ok("post", "take", mailed.unfiled()["My orders"]["id"], "--from", "Ada Quill")
    mailed.fetch(mail("ada@work.example", "A Vie H, A Bud H, F Tri H"))
    assert mailed.orders_of("Austria") == ["A bud H", "A vie H", "F tri H"]


def test_the_editors_own_mail_is_left_unless_it_forwards_a_readers(mailed):
    def forward(sender, subject):
        head = f"From: <{sender}>\nDate: {format_datetime(ago(1))}\nSubject: x\nTo: {EDITOR}"
        return mail(EDITOR, f"---------- Forwarded message ---------\n{head}\n\n{AUSTRIA}", subject)

    note = mail(EDITOR, "Buy milk", "To self")
    mailed.fetch(forward("ada@example.org", "Fwd: a"), forward("doc@x.example", "Fwd: b"), note)
    assert mailed.orders_of("Austria") == AUSTRIAN and len(mailed.letters()) == 1
    assert set(mailed.unfiled()) == {"Fwd: b", "To self"}


def test_one_bad_or_huge_message_stops_no_other(mailed, monkeypatch):
    monkeypatch.setattr(triage, "ENCODED_LIMIT", 50_000)
    broken = b"From: ben@example.org\nSubject: Broken\nContent-Type: multipart/mixed\n\nx"
    huge, binary = mail("dov", "photo " * 10_000, "Huge"), bytes(range(256)) * 20
    mailed.inbox.deliver(mail("eve", "A Ven H", "Locked")).chmod(0)
    add = Filing.add
    faulty = mail("fay", "Boom", "Faulty")
    with monkeypatch.context() as patch:
        patch.setattr(
            Filing, "add", lambda f, m, g: add(f, m, g) if "Boom" not in m[0].text else 1 / 0
        )
        mailed.fetch(broken, huge, binary, b"", faulty, mail("ada", AUSTRIA))
    left = mailed.unfiled()
    assert mailed.orders_of("Austria") == AUSTRIAN and len(mailed.letters()) == 1
    assert "too large" in left["Huge"]["why"] and "cannot be read" in left["Broken"]["why"]
    assert "too large" in mailed.refused("post", "take", left["Huge"]["id"])
    for path in mailed.inbox.files():
        path.chmod(0o600)
    assert "Filed 2 letters" in mailed.fetch().out


def test_a_broken_game_loses_no_mail(mailed):
    mailed.inbox.deliver(mail("ada", AUSTRIA))
    good = mailed.read("games/alba/game.yaml")
    mailed.write("games/alba/game.yaml", "variant: [")
    assert "game.yaml" in mailed.refused("post", "fetch")
    mailed.write("games/alba/game.yaml", good)
    mailed.fetch()
    assert mailed.orders_of("Austria") == AUSTRIAN


def test_with_nothing_new_no_message_is_asked_for(mailed, monkeypatch):
    mailed.fetch(mail("ada", AUSTRIA), mail("x@y.example", "Buy"))
    for name in ("search", "fetch"):
        monkeypatch.delattr(imap.IMAPClient, name)
    before = mailed.sources()
    assert "No new letters" in mailed.fetch().out and mailed.sources() == before


@settings(max_examples=60)
@given(
    st.lists(
        st.tuples(
            st.sampled_from([b"From", b"Subject", b"Date", b"References", b"Content-Type", b"To"]),
            st.binary(max_size=40) | st.text('<>@",;:()=?utf-8bq \\', max_size=40).map(str.encode),
        )
    )
)
def test_any_headers_can_be_listed(headers):
    head = imap.Head(1, datetime.now(UTC), 1, b"".join(b"%b: %b\r\n" % each for each in headers))
    listing = triage._listing(head, read_headers(head.headers))
    assert (listing.writer + listing.subject).isprintable() and listing.model_dump_json()


@pytest.mark.parametrize(
    "content",
    [
        "From: Café <n@shop.example>\nPrecedence: bulk\nSubject: Café\n\nhi\n".encode(),
        b"From: MAILER-DAEMON@x.example\n" + b"Content-Type: message/rfc822\n\n" * 1500 + b"hi",
        bounce_of(mail("x", "y"), to="<>", returned=False),
    ],
    ids=["raw UTF-8", "deep", "no address"],
)
def test_a_malformed_notice_is_only_listed(mailed, content):
    mailed.edit("subscribers.yaml", "hal@example.org", "")
    mailed.fetch(content, mail("ada", AUSTRIA))
    mailed.fetch()
    assert (mailed.orders_of("Austria"), len(mailed.unfiled())) == (AUSTRIAN, 1)


def test_mail_that_comes_while_the_line_is_down_is_not_passed_over(mailed, monkeypatch):
    def fail_once(*_):
        monkeypatch.setattr(IMAPClient, "fetch", real)
        mailed.inbox.deliver(mail("ada", AUSTRIA))
        raise ConnectionResetError

    real = IMAPClient.fetch
    monkeypatch.setattr(IMAPClient, "fetch", fail_once)
    mailed.fetch(mail("cleo", FRANCE))
    mailed.fetch()
    assert mailed.orders_of("Austria") == AUSTRIAN


def test_a_letter_with_no_text_is_filed_once(mailed):
    mailed.fetch(mail("cleo", "", "A Par-Bur"))
    mailed.inbox.renumber()
    mailed.fetch()
    assert len(mailed.letters()) == 1


def test_old_mail_does_not_replace_a_set_typed_since(mailed):
    mailed.ok("orders", "alba", "Austria", stdin=AUSTRIA)
    mailed.fetch(mail("ada", "A Vie H, A Bud H, F Tri H"), arrived=ago(3))
    assert mailed.orders_of("Austria") == AUSTRIAN
    assert mailed.waiting() == ["A Vie H, A Bud H, F Tri H"]


def test_mail_from_earlier_on_the_day_of_an_issue_is_held(mailed):
    issue = f"number: 2\ndate: {date.today()}\ndeadline: 2099-01-01\ncontents:\n- game: alba\n"
    mailed.write("issues/2/issue.yaml", issue)
    mailed.inbox.deliver(mail("cleo", FRANCE), datetime.now(UTC) - timedelta(seconds=5))
    with without_layout():
        mailed.ok("publish", "--yes")
    mailed.fetch(mail("ada", AUSTRIA))
    assert (mailed.orders_of("Austria"), mailed.waiting()) == (AUSTRIAN, [FRANCE])


def test_a_line_that_drops_while_signing_in_is_no_wrong_password(mailed, monkeypatch):
    def drop(*_):
        raise imaplib.IMAP4.abort("socket error: EOF")

    monkeypatch.setattr(imaplib.IMAP4, "authenticate", drop)
    assert "broke off" in mailed.refused("post", "fetch")


def test_the_desk_stops_fetching_once_receipts_cannot_sign_in(mailed, monkeypatch):
    def refuse(self, _):
        raise self._account.sign_in_refused("535")

    monkeypatch.setattr(Connection, "_sign_in", refuse)
    mailed.set_inbox(**{"send receipts": "yes"})
    mailed.inbox.deliver(mail("cleo", FRANCE))
    (work := MailWork(lambda: None, threading.Event())).fetch(mailed.root, Findings())
    assert work._is_locked_out
