"""Saved e-mails, senders and dates."""

from email.message import EmailMessage

import pytest
from play.club import QUIET

TURN = "games/alba/turns/S1903M.yaml"
BOTH = ["A ven - tyr", "F nap - ion"]


def mail(text="A Ven-Tyr\nF Nap-Ion\n", sender="bob@example.org", date=None, **content):
    message = EmailMessage()
    message["From"] = f"Someone <{sender}>"
    message["Date"] = date or "Sat, 30 Jan 2027 12:00:00 +0000"
    message["Subject"] = "My orders"
    message.set_content(text, **content)
    return message


def post(gm, message):
    return gm.ok("orders", "alba", "Italy", gm.write("letter.eml", bytes(message)))


@pytest.fixture(autouse=True)
def game(gm):
    gm.start()


@pytest.mark.parametrize(
    "content",
    [
        {},
        {"cte": "quoted-printable"},
        {"cte": "quoted-printable", "charset": "iso-8859-1"},
        {"cte": "base64", "charset": "utf-16"},
    ],
)
def test_a_mail_is_decoded_and_its_sender_and_date_recorded(gm, content):
    text = f"Chère amie,\n\n{'Lovely weather. ' * 9}\n\nA\xa0Ven-Tyr\nF Nap -\xa0Ion\n"
    ran = post(gm, mail(text, **content))
    assert gm.used("Italy") == BOTH
    assert 'For you to see: "Lovely weather.' in ran.err
    assert "Chère amie" in gm.kept()
    for kept in ("from: bob-birch", "received: 2027-01-30 12:00 UTC"):
        assert kept in gm.read(TURN)


@pytest.mark.parametrize(
    "html",
    [
        "<style>p {color: red}</style><p>A&nbsp;Ven-Tyr<br>F Nap-&gt;Ion</p>",
        "<div><div>A Ven-Tyr</div></div>F Nap-Ion",
        "<table><tr><td>A Ven</td><td>- Tyr</td></tr><tr><td>F Nap</td><td>- Ion</td></tr></table>",
        "A Ven-Tyr<div>F Nap-Ion</div>"
        "<blockquote type=cite><div>A Ven-Pie</div>F Nap-Rom</blockquote>",
    ],
)
def test_a_mail_in_html_only(gm, html):
    post(gm, mail(html, subtype="html"))
    assert gm.used("Italy") == BOTH


def test_an_order_wrapped_by_the_mail_program_is_joined_again(gm):
    post(gm, mail("F Nap-Ion, A Ven S \nA Vie-Tyr\n", params={"format": "flowed"}))
    assert "A ven S A vie - tyr" in gm.used("Italy")


def test_a_mail_on_standard_input_is_known_by_its_headers(gm):
    gm.send("Italy", bytes(mail(cte="base64")))
    assert gm.used("Italy") == BOTH


def test_orders_in_an_attachment_are_read_and_never_displace_the_letters_own(gm):
    message = mail()
    message.add_attachment("A Ven-Pie", filename="moves.txt")
    assert "more than one order" in post(gm, message).out
    assert gm.used("Italy") == ["F nap - ion"]
    empty = mail("")
    empty.add_attachment("A Ven-Pie, F Nap H", filename="moves.txt")
    post(gm, empty)
    assert gm.used("Italy") == ["A ven - pie", "F nap H"]


def test_an_unknown_address_counts_with_a_warning_and_is_recorded(gm):
    assert "Check who sent this" in post(gm, mail(sender="work@example.com")).err
    assert gm.used("Italy") == BOTH
    assert "address: work@example.com" in gm.read("post/0001/letter.yaml")


def test_another_readers_mail_is_held(gm):
    gm.orders(**QUIET)
    assert "does not play Italy" in post(gm, mail(sender="ANN@example.org")).out
    assert gm.used("Italy") == ["F nap H"]


def test_a_shared_address_is_the_players(gm):
    gm.edit("subscribers.yaml", "hal@", "bob@")
    assert post(gm, mail()).err == ""


def test_a_standbys_mail_is_known_for_theirs(gm):
    gm.ok("player", "standby", "alba", "Italy", "Di Dogwood")
    gm.orders(**QUIET)
    assert "standby orders" in post(gm, mail(sender="di@example.org")).out
    assert gm.used("Italy") == ["F nap H"]


def test_an_older_mail_filed_afterwards_does_not_replace_the_newer(gm):
    post(gm, mail())
    assert "older than" in post(gm, mail("A Ven H", date="29 Jan 2027 12:00 +0000")).out
    assert gm.used("Italy") == BOTH


@pytest.mark.parametrize(
    ("deadline", "date", "late"),
    [
        ("30 January 2027 18:00 London", "30 Jan 2027 12:59 -0500", False),
        ("30 January 2027 18:00 London", "30 Jan 2027 13:01 -0500", True),
        ("30 July 2027 6pm London", "30 Jul 2027 17:01 -0000", True),
        ("2027-01-30 noon America/New_York", "31 Jan 2027 03:59 +1100", False),
        ("2027-01-30 Los Angeles", "31 Jan 2027 07:59 +0000", False),
        ("2027-01-30 Los Angeles", "31 Jan 2027 08:01 +0000", True),
    ],
)
def test_its_date_is_held_against_the_deadline_in_the_deadlines_zone(gm, deadline, date, late):
    gm.ok("game", "deadline", "alba", deadline)
    assert ("after the deadline" in post(gm, mail(date=date)).out) == late
    assert gm.used("Italy") == ([] if late else BOTH)


@pytest.mark.parametrize(
    "head",
    [
        b"Date: yesterday",
        b"Date: 1 Jan 0001 00:00 +2300",
        b"Date: 31 Dec 9999 23:59 -2300",
        b"From: <",
        b'From: "a\xff" <b\xfe@>, ;:;',
        b"From: a@[",
        b"Subject: =?utf-8?q?=ED=A0=80=00?= \xff",
        b"Content-Type: text/plain; charset=klingon",
        b"Content-Type: text/plain; charset=hex",
        b"Content-Type: multipart/mixed",
        b"Content-Type: image/png",
        b"Content-Type: text/html; x*",
        b"Content-Transfer-Encoding: base64",
    ],
)
def test_a_damaged_mail_is_read_or_refused(gm, head):
    ran = gm.run("orders", "alba", "Italy", gm.write("x.eml", head + b"\n\nA Ven-Tyr caf\xe9 <![x"))
    assert ran.code == 0 or "Paste" in ran.err or "text" in ran.err
    gm.ok("status")


def test_a_letter_over_the_limit_is_refused(gm):
    assert "limit of 2 MB" in gm.refused("orders", "alba", "Italy", stdin="x" * (2**21 + 1))
