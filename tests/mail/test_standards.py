"""What the RFCs ask of a sender, where Python's own defaults differ or servers do."""

import time
from email import message_from_bytes, policy

import pytest

from zine.letters.origin import Purpose
from zine.mailing.mail.message import Attached, Mailbox, Origin, compose, parse_mailbox

ANN, BOB, CY = (f"{name}@example.org" for name in ("ann", "bob", "cy"))


def composed(text, *attachments):
    box = Mailbox("é" + "long name " * 20, ANN)
    return compose(Origin(box, Purpose.ISSUE, "0" * 12), box, box.name, text, attachments)


def test_encoded_lines_have_at_most_76_characters():
    text = "Zoë " * 300 + "\n" + "x" * 2000 + "\n"
    raw = composed(text)
    assert max(map(len, raw.split(b"\r\n"))) == 76
    assert message_from_bytes(raw, policy=policy.default).get_content().split() == text.split()


def test_every_line_ends_in_crlf_even_inside_a_text_attachment():
    raw = composed("a\rb\nc\r\nd", Attached("Issue", "txt", b"a\nb\r\nc\n").part)
    assert raw.endswith(b"\r\n") and not set(raw.replace(b"\r\n", b"")) & set(b"\r\n")
    (part,) = message_from_bytes(raw, policy=policy.default).iter_attachments()
    assert part.get_payload(decode=True) == b"a\r\nb\r\nc\r\n"


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="The zone cannot be changed here")
def test_the_date_is_in_local_time(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "EST5")
        time.tzset()
        raw = composed("")
    time.tzset()
    assert message_from_bytes(raw)["Date"].endswith("-0500")


@pytest.mark.parametrize(
    ("typed", "sent"),
    [
        ("Ann.O'Hara+Zine@Example.ORG", "Ann.O'Hara+Zine@example.org"),
        ("zoe\u0308@example.org", "zoe\u0308@example.org"),
        ("राम@example.org", "राम@example.org"),
    ],
)
def test_the_part_before_the_at_sign_is_sent_as_typed(typed, sent):
    assert parse_mailbox(typed).address == sent


def test_an_unseen_character_spoils_an_address():
    with pytest.raises(ValueError, match="Write it like"):
        parse_mailbox("ann\u200b@example.org")


@pytest.mark.parametrize("lacking", ["PLAIN", "LOGIN"])
def test_any_password_goes_by_either_method(ed, serve, monkeypatch, lacking):
    server = serve(auth_exclude_mechanism=[lacking])
    server.password = "sésame"
    monkeypatch.setenv("ZINE_MAIL_PASSWORD", "sésame")
    ed.ok("mail", "--reader", "ann")
    assert server.got == [ANN]


def test_a_wrong_password_is_tried_once(ed, serve):
    server = serve()
    server.password = "another"
    assert "did not let you sign in" in ed.refused("mail")
    assert len(server.logins) == 1


def test_a_server_is_asked_for_no_extension_that_it_lacks(ed, serve):
    server = serve(says={"from": "zoë@example.org"})
    said = ed.refused("mail")
    assert "only plain letters" in said and "Check `from`" in said and not server.greetings


@pytest.mark.parametrize(
    "reply",
    [
        "550 5.1.1 <ann@example.org>: no such user, so returned to sender",
        "550 5.2.1 This mailbox takes only authenticated mail",
    ],
)
def test_a_status_code_that_blames_the_recipient_outweighs_the_words(ed, serve, reply):
    server = serve()
    server.script["RCPT", ANN] = [reply]
    assert "refused for good" in ed.refused("mail")
    assert server.got == [BOB, CY]


def test_a_readers_own_address_is_not_taken_for_the_servers_words(ed, serve):
    server = serve()
    ed.edit("subscribers.yaml", ANN, "ann.sender@example.org")
    server.script["RCPT", "ann.sender@example.org"] = ["550 <ann.sender@example.org> is unknown"]
    assert "refused for good" in ed.refused("mail")
    assert server.got == [BOB, CY]


def test_too_many_recipients_is_never_for_good(ed, serve):
    server = serve()
    server.script = {("RCPT", ANN): ["452 Too many"], ("RCPT", BOB): ["552 Too many"]}
    assert ed.refused("mail").count("put off for now") == 2
    ed.ok("mail")
    assert server.got == [CY, ANN, BOB]
