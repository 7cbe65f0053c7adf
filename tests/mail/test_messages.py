"""What each reader is sent."""

import socket
from email import message_from_bytes, policy
from email.header import decode_header, make_header

import pytest
from editor import pages

from zine.letters.origin import Purpose
from zine.mailing.mail.message import Mailbox, Origin, compose, parse_mailbox


def text_of(message):
    return message.get_body().get_content().replace("\r\n", "\n")


def test_each_reader_gets_their_own_message_and_the_kept_pdf(ed, serve):
    server = serve()
    ed.ok("pay", "ann", "20")
    ed.issue(2)
    ran = ed.ok("mail")
    assert (ran.out, ran.err) == ("The Test Gazette, issue 1: 3 messages sent.\n", "")
    assert server.got == ["ann@example.org", "bob@example.org", "cy@example.org"]
    ann, bob, cy = map(text_of, server.messages)
    for said in ("$6.50", "13 more issues", "Tea & <cake>?\n.\nYes", "Alba is on page", "February"):
        assert said in ann
    assert "renew" not in ann and "renew" in bob and "$0.00" in bob
    assert "TRADE" in cy and "$" not in cy
    for envelope in server.envelopes[1:]:
        assert not any(secret in envelope.content for secret in (b"ann@", b"$6.50", b"Tea &"))
    for message in server.messages:
        (pdf,) = message.iter_attachments()
        assert pdf.get_content() == (ed.root / "issues/1/screen.pdf").read_bytes()
        assert message["Date"].datetime and message["Message-ID"].endswith("@example.org>")
    assert set(server.greetings) == {"[127.0.0.1]"}
    assert not any(server.password.encode() in each for each in ed.sources().values())
    assert "not published" in ed.refused("mail", 2)


def test_other_editions_may_be_attached(ed, serve):
    server = serve(says={"attach": "text, html, pdf, paper", "pause": "0.01"})
    ed.ok("mail", "--reader", "Bob Sample")
    text, html, _, paper = server.messages[0].iter_attachments()
    assert paper.get_filename() == "the-test-gazette-issue-1-for-printing.pdf"
    assert paper.get_content() == (ed.root / "issues/1/issue.pdf").read_bytes()
    assert text.get_content().replace("\r\n", "\n") == ed.read("issues/1/issue.txt")
    assert html.get_filename() == "the-test-gazette-issue-1.html"
    assert "does not go by e-mail to Di Paper" in ed.refused("mail", "--reader", "di")


def test_an_issue_from_before_screen_editions_goes_as_the_paper_one(ed, serve):
    server = serve()
    ed.edit("issues/1/published.yaml", "format: 4", "format: 2")
    ed.write("issues/1/screen.pdf", "The editor's own")
    ed.ok("mail", "--reader", "Bob Sample")
    (pdf,) = server.messages[0].iter_attachments()
    assert pdf.get_content() == (ed.root / "issues/1/issue.pdf").read_bytes()
    assert "without a screen edition" in ed.ok("build", "--screen").err


def test_a_dry_run_needs_no_server_and_changes_nothing(ed, monkeypatch):
    monkeypatch.delattr(socket, "create_connection")
    before = ed.sources()
    ran = ed.ok("mail", "--dry-run")
    assert "3 messages would be sent" in ran.out and "<cy@example.org>: to send" in ran.out
    assert ran.out.count("Dear") == 1 and "No mail server" in ran.err
    assert "No mail server" in ed.refused("mail")
    assert ed.sources() == before


def test_a_flyer_goes_to_the_players_uncharged_and_names_none(ed, serve):
    server, before = serve(), ed.balances()
    ed.ok("mail", "--flyer", "alba")
    assert server.got == ["ann@example.org", "di@example.org"]
    assert b"Di Paper" not in server.envelopes[0].content
    assert "$" not in text_of(server.messages[0])
    (pdf,) = server.messages[0].iter_attachments()
    assert "Di Paper" not in "".join(pages(ed.write("flyer.pdf", pdf.get_content())))
    assert "2 already sent" in ed.ok("mail", "--flyer", "alba").out
    assert ed.balances() == before
    ed.ok("check")


def test_todays_addresses_are_used_in_any_alphabet(ed, serve):
    server = serve(enable_SMTPUTF8=True)
    ed.edit("subscribers.yaml", "ann@example.org", "ann@straße.example")
    ed.edit("subscribers.yaml", "bob@example.org", "bøb@example.org")
    ed.edit("subscribers.yaml", "email: cy@example.org", "address: 4 Private Way")
    assert "Cy Trader no longer has" in ed.ok("mail").err
    assert server.got == ["ann@xn--strae-oqa.example", "bøb@example.org"]


def test_an_address_that_cannot_be_used_holds_up_no_other(ed, serve):
    server = serve()
    ed.edit("subscribers.yaml", "ann@example.org", "ann..e@example.org")
    assert "is not one e-mail address" in ed.refused("check")
    ed.edit("subscribers.yaml", "ann..e@example.org", "änn@example.org")
    ed.edit("subscribers.yaml", "bob@example.org", "bøb@example.org")
    said = ed.refused("mail")
    assert "only plain letters" in said
    assert server.got == ["cy@example.org"]


@pytest.mark.parametrize("text", ["a@b.org, c@d.org", "a@b.org>\r\nDATA", "a@", "@b", "a@b..org"])
def test_only_one_whole_address_is_an_address(text):
    with pytest.raises(ValueError, match="Write it like"):
        parse_mailbox(text)


@pytest.mark.parametrize(
    "name",
    [
        "Ann\r\nBcc: x@example.org",
        "=?utf-8?q?=0ABcc:_x@example.org?=",
        'Smith, "Doc" <x@example.org>\\',
        "Zoë Łukasiewicz, 山田\u2028" * 9,
        "Long, " * 200,
    ],
    ids=range(5),
)
def test_odd_names_stay_in_their_headers(name):
    box = Mailbox(name, "ann@example.org")
    raw = compose(Origin(box, Purpose.RECEIPT, "0" * 12, f"<{name}>"), box, name, "Hello", [])
    message = message_from_bytes(raw, policy=policy.default)
    assert raw.isascii() and max(map(len, raw.split(b"\r\n"))) <= 78
    assert b"\n" not in raw.replace(b"\r\n", b"") and "Bcc" not in message
    assert [each.addr_spec for each in message["To"].addresses] == [box.address]
    subject = make_header(decode_header(message_from_bytes(raw)["Subject"]))
    assert str(subject) == " ".join(name.split())


@pytest.mark.parametrize(
    ("command", "file"),
    [("mail", "issue"), ("copies", "issue"), ("mail", "screen"), ("check", "public")],
)
def test_a_damaged_or_missing_issue_goes_to_no_one(ed, command, file):
    kept = ed.root / f"issues/1/{file}.pdf"
    kept.write_bytes(kept.read_bytes()[:-200])
    assert f"{file}.pdf is damaged" in ed.refused(command)
    kept.unlink()
    assert f"{file}.pdf: This published file is missing" in ed.refused(command)
