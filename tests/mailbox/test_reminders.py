"""Reminders, standby calls, notes and renewal notices; and what comes back as a bounce."""

import shutil
from datetime import UTC, datetime

from icalendar import Calendar
from mailbox_fixtures import DEADLINE, bounce_of, mail, reply_to, text_of

from zine.source.dates import long_date

EVERYONE = ["ada", "ben", "cleo", "dov", "eve", "fay", "gus"]


def events(message):
    (part,) = message.iter_attachments()
    assert part.get_content_type() == "text/calendar"
    return Calendar.from_ical(part.get_content()).events


def test_one_reminder_names_all_of_a_players_games(mailed):
    mailed.ok("game", "new", "brill")
    mailed.ok("player", "add", "brill", "Italy", "Ada Quill")
    mailed.ok("game", "deadline", "brill", "2099-07-01 18:00 London")
    mailed.fetch(mail("ben", "F Lon-Nth"), mail("cleo", "Press:\nPARIS: No orders yet."))
    sent = mailed.sends("post", "remind")
    assert list(sent) == [each for each in EVERYONE if each != "ben"]
    text = text_of(sent["ada"])
    for words in (
        "Alba, Spring 1901: Austria",
        "A Vie",
        "Brill",
        "F Nap",
        long_date(DEADLINE, "US"),
    ):
        assert words in text
    assert "Brill" not in text_of(sent["dov"]) and "Ada" not in text_of(sent["dov"])
    starts = [each.start for each in events(sent["ada"])]
    assert starts == [DEADLINE, datetime(2099, 7, 1, 17, tzinfo=UTC)]
    shutil.rmtree(mailed.root / "build")
    assert mailed.sends("post", "remind") == {}
    mailed.ok("game", "deadline", "brill", "2099-07-08")
    (later,) = mailed.sends("post", "remind").values()
    assert events(later)[1]["uid"] == events(sent["ada"])[1]["uid"]
    assert list(mailed.sends("post", "remind", "--again", "--reader", "Dov Blotter")) == ["dov"]


def test_a_player_with_no_address_is_named_to_the_editor(mailed):
    mailed.ok("subs", "change", "Gus Margin", "--email", "")
    assert "No e-mail for Gus Margin" in mailed.ok("post", "remind").err
    assert len(mailed.outbox.got) == 6


def test_a_standby_is_called_and_reminded_whatever_the_player_does(mailed):
    mailed.ok("player", "standby", "alba", "Turkey", "Hal Spectator")
    mailed.fetch(mail("gus", "A Con-Bul, F Ank-Bla, A Smy-Con"))
    (call,) = mailed.sends("post", "standbys").values()
    assert "Turkey, as standby" in text_of(call) and "Bul" not in text_of(call) and events(call)
    assert mailed.sends("post", "standbys") == {}
    assert "hal" in mailed.sends("post", "remind")
    mailed.fetch(reply_to(call, "A Con H, F Ank H, A Smy H"))
    assert "standby orders" in text_of(mailed.sends("post", "reply")["hal"])


def test_a_note_goes_to_each_player_alone_and_once(mailed):
    sent = mailed.sends("post", "note", "alba", stdin="Bcc: x@y.example\n{{ 1 + 1 }} days more.")
    assert list(sent) == EVERYONE and "{{ 1 + 1 }} days more." in text_of(sent["ada"])
    assert b"ben" not in bytes(sent["ada"]).lower()
    assert not mailed.sends("post", "note", "alba", stdin="Bcc: x@y.example {{ 1 + 1 }} days more.")
    assert "There is no text" in mailed.refused("post", "note", "alba", stdin=" ")


def test_a_renewal_notice_goes_once(mailed):
    mailed.ok("ledger", "charge", "Hal Spectator", "8.50")
    mailed.ok("ledger", "charge", "Ada Quill", "10")
    sent = mailed.sends("post", "renewals")
    assert set(sent) == {"ada", "hal"} and mailed.sends("post", "renewals") == {}
    assert "You owe $1.50" in text_of(sent["ada"]) and "No more" not in text_of(sent["ada"])
    assert "No more" in text_of(sent["hal"]) and "$0.50 an issue" in text_of(sent["hal"])


def test_the_log_forgets_what_is_over_a_year_old(mailed):
    old = '- {"reader": "x", "to": "x@y.example", "fate": "sent", "at": "2001-01-01 00:00:00 UTC"}'
    mailed.write("post/mailed.yaml", f"format: 1\nmessages:\n{old}\n")
    mailed.ok("post", "remind")
    assert "2001" not in mailed.read("post/mailed.yaml") and mailed.sends("post", "remind") == {}


def test_a_bounce_is_matched_to_its_reader_and_issue(mailed):
    issue = mailed.sends("mail")
    forwarded_on = bounce_of(issue["hal"], to="hal@elsewhere.example")
    said = mailed.fetch(forwarded_on, bounce_of(issue["ada"], "delayed")).out
    assert "Hal Spectator: Issue 1 to hal@example.org bounced" in said and "Ada" not in said
    assert mailed.letters() == [] and mailed.unfiled() == {}
    mailed.inbox.renumber()
    assert "bounced" not in mailed.fetch().out
    assert "Hal Spectator <hal@example.org>: refused for good (It bounced" in mailed.refused("mail")
    mailed.ok("subs", "change", "Hal Spectator", "--email", "henry@example.org")
    assert list(mailed.sends("mail")) == ["henry"]
    mailed.fetch(bounce_of(issue["hal"]))
    assert mailed.sends("mail") == {} and "bounced" not in mailed.ok("status").out


def test_a_bounce_that_names_no_message_of_ours(mailed):
    issue = mailed.sends("mail")
    qmail = mail(
        "MAILER-DAEMON@mx.example",
        "Hi. This is the qmail-send program at mx.example.\nI could not deliver it.\n\n"
        "<ben@example.org>:\n550 Mailbox closed\n\n--- Below this line is a copy of the message.\n",
    )
    private = bounce_of(mail("editor", "Hello", To="aunt@x.example"))
    to_a_reader = bounce_of(mail("editor", "Hello", To="dov@example.org"))
    said = mailed.fetch(bounce_of(issue["ada"], returned=False), qmail, private, to_a_reader).out
    assert "Ada Quill: Probably issue 1 to" in said and "Dov Blotter: A message to" in said
    assert "Ben Inkpen: Probably issue 1 to ben@example.org bounced (550 Mailbox closed)" in said
    assert list(mailed.unfiled()) == ["Undelivered Mail"] and mailed.sends("mail") == {}
    assert not any(b"aunt" in each for each in mailed.sources().values())
