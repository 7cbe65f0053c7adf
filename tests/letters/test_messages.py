"""Mail, mailboxes, text and Word files, as they are sent and saved."""

import base64
import random
import subprocess
import sys
from contextlib import suppress
from datetime import datetime
from email.message import EmailMessage
from pathlib import Path

import pytest
from writing.writer import docx, para, png, run

from zine.letters.message import messages_in
from zine.letters.quoting import ATTACHMENT_LINE, own_words
from zine.source.mistakes import Refusal
from zine.source.text import tidy_text

ORDERS = "A Ven-Tyr\nF Nap-Ion\n"
BOB = "Bob Birch <bob@example.org>"
OLE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"


def mail(text=ORDERS, sender=BOB, subject="My orders", **content):
    message = EmailMessage()
    message["From"] = sender
    message["To"] = "Doug <doug@example.org>"
    message["Date"] = "Sat, 30 Jan 2027 12:00:00 +0100"
    message["Subject"] = subject
    message.set_content(text, **content)
    return message


def read(data, name="letter.eml"):
    data = data.encode() if isinstance(data, str) else bytes(data)
    (message,) = messages_in(data, Path(name) if name else None)
    return message


def own(message):
    return own_words(message.text)[0].strip()


def at(text):
    return datetime.fromisoformat(text)


def test_the_headers():
    sent = mail(sender='"Björk, Åsa" <asa@example.org>', subject="Ordres d’été " * 9)
    sent["Cc"] = "cy@example.org"
    sent["Message-ID"] = "<1@example.org>"
    message = read(sent, None)
    assert (message.name, message.address) == ("Björk, Åsa", "asa@example.org")
    assert message.recipients == ("doug@example.org",)
    assert message.subject == ("Ordres d’été " * 9).strip()
    assert (message.sent, message.message_id) == (at("2027-01-30 11:00Z"), "<1@example.org>")
    assert (message.text, message.original, message.suffix) == (ORDERS, bytes(sent), ".eml")


@pytest.mark.parametrize(
    ("label", "encoding", "text"),
    [
        ("iso-8859-1", "cp1252", "We’ll pay €5"),
        ("us-ascii", "utf-8", "We’ll pay €5"),
        ("iso-8859-1", "utf-8", "We’ll pay €5"),
        ("utf-8", "cp1252", "We’ll pay €5"),
        ("unknown-8bit", "cp1252", "We’ll pay €5"),
        ("", "utf-8", "We’ll pay €5"),
        ("hex", "utf-8", "We’ll pay €5"),
        ("utf-16", "utf-16", "We’ll pay €5"),
        ("iso-8859-8-i", "iso-8859-8", "שלום"),
        ("iso-8859-2", "iso-8859-2", "Łódź"),
        ("koi8-r", "koi8-r", "Москва"),
        ("iso-2022-jp", "iso-2022-jp", "東京"),
        ("gb2312", "gbk", "朱镕基"),
    ],
)
def test_charsets(label, encoding, text):
    coded = base64.b64encode(text.encode(encoding)).decode()
    message = read(
        f"Subject: =?{label or 'x'}?B?{coded}?=\nContent-Type: text/plain; charset={label}\n"
        f"Content-Transfer-Encoding: base64 \n\n{coded}"
    )
    assert (message.subject, message.text) == (text, f"{text}\n")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
def test_a_mail_saved_again_by_a_text_editor(encoding, line_end):
    saved = f"From: Zoë <zoe@example.org>\nMIME-Version: 1.0\n\nCafé\n{ORDERS}"
    message = read(saved.replace("\n", line_end).encode(encoding), "saved.txt")
    assert (message.name, message.text) == ("Zoë", f"Café\n{ORDERS}")


def test_flowed_text_is_unwrapped():
    text = "A Ven S \nA Vie-Tyr\n From me\n> A Rom \n> H \nNo\n-- \nBob\n"
    whole = "A Ven S A Vie-Tyr\nFrom me\n> A Rom H \nNo\n-- \nBob\n"
    assert read(mail(text, params={"format": "flowed"})).text == whole
    assert read(mail("Ty \nr\n", params={"format": "flowed", "delsp": "yes"})).text == "Tyr\n"


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ("<style>p {color: red}</style><p>A&nbsp;Ven<br>F-&gt;Ion</p>", "A Ven\nF->Ion"),
        ("<div><div>a</div></div>b<div>c<br></div><div><br></div><div>d</div>", "a\nb\nc\n\nd"),
        ("<p>a</p><p>b</p>", "a\n\nb"),
        (
            "<p class=MsoNormal>a<o:p></o:p></p>\n<p class=MsoNormal>b</p>\n"
            "<p class=MsoNormal><o:p>&nbsp;</o:p></p>\n<p class=MsoNormal>c</p>",
            "a\nb\n\nc",
        ),
        ("<p style='margin:0'>a</p><p style='margin:0'>b</p>", "a\nb"),
        ("<style><!-- P {margin-top:0;margin-bottom:0} --></style><p>a</p><p>b</p>", "a\nb"),
        ("<ol><li>a</li><li><p>b</p><ul><li>c</ul></ol>", "a\nb\nc"),
        ("<p><![if !supportLists]><span style='mso-list:Ignore'>1.</span><![endif]>a</p>", "a"),
        (
            "<table><tr><td>A Ven<td>- Tyr<tr><td><p>F Nap</p><td><p>H</p></table>",
            "A Ven - Tyr\nF Nap H",
        ),
        ("<table><tr><td><img src=x></td><td>a<br>b</td></tr></table>", "a\nb"),
        ("<pre>a\n<b>b\nc</b></pre>", "a\nb\nc"),
        ("a<div style='display:none'>x<br>y</div><span hidden>z</span><!-- w -->b", "ab"),
        ("<div style='font-size:0'>x<div style='font-size:12px'>a</div></div>", "a"),
        ("a&#1;&#xfdd2;<hr>b", f"a\n{'_' * 32}\nb"),
        ("<body>a</body></html><div>b</div>", "a\nb"),
        ("R&amp;copy; &amp;lt;", "R&copy; &lt;"),
        (
            "A Ven <s>Pie </s>Tyr <del>a</del><strike><b>b</b> c</strike>",
            "A Ven ~~Pie~~ Tyr ~~ab c~~",
        ),
        ("<div style='text-decoration: line-through'>a<br>b ~ c</div>", "~~a~~\n~~b ∼ c~~"),
        ("<style>span.s1 {text-decoration: line-through}</style><span class=s1>a</span>", "~~a~~"),
        ("a<blockquote>b</blockquote>", "a\nb"),
        ("a<blockquote style='margin:0 0 0 40px;border:none'>b</blockquote>", "a\nb"),
        (
            "a<blockquote type=cite>b<blockquote type=cite>c</blockquote></blockquote>d",
            "a\n> b\n> > c\nd",
        ),
        ("a<blockquote style='border-left:1px solid rgb(0, 0, 0)'>b</blockquote>", "a\n> b"),
        ("a<blockquote style='border-left:1px solid rgb( 0 0 0 )'>b</blockquote>", "a\n> b"),
        ("a<div class='ydp1yahoo_quoted'><div>b</div></div>", "a\n> b"),
        ("a<div name=quote style='border-left:2px solid #C3D9E5'>b</div>", "a\n> b"),
        (
            "<div class=gmail_quote>a<blockquote class=gmail_quote>b</blockquote>c</div>",
            "a\n> b\nc",
        ),
        ("<font>a<br>" * 300, "\n".join("a" * 300)),
    ],
)
def test_html(html, text):
    assert read(mail(html, subtype="html")).text == f"{text}\n"


@pytest.mark.parametrize(
    ("plain", "html", "text"),
    [
        ("*A Ven*", "<b>A Ven</b>", "*A Ven*"),
        ("", "A Ven", "A Ven"),
        ("A Ven Pie Tyr", "A Ven <s>Pie</s> Tyr", "A Ven ~~Pie~~ Tyr"),
        ("A Ven-TyrF Nap-Ion", "<div>A Ven-Tyr</div><div>F Nap-Ion</div>", ORDERS.strip()),
        ("*a*\nb", "<b>a</b><blockquote type=cite>b</blockquote>", "a\n> b"),
        ("a\n\nb\n\n \n\nc", "a<br>b<br><br>c", "a\nb\n\nc"),
    ],
)
def test_html_is_preferred_where_the_plain_part_has_lost_something(plain, html, text):
    message = mail(plain)
    message.add_alternative(html, subtype="html")
    assert read(message).text == f"{text}\n"


def test_text_after_a_picture_is_kept():
    message = mail("Before")
    message.add_attachment(png(), "image", "png", filename="map.png", disposition="inline")
    message.add_attachment("After", disposition="inline")
    assert read(message).text == "Before\n\nAfter\n\n[Attachment, not read: map.png]\n"


def test_attachments_follow_the_body():
    message = mail("See these.")
    other = {"maintype": "application", "subtype": "octet-stream"}
    message.add_attachment("Café\n" + ORDERS, filename="été.txt", charset="cp1252")
    message.add_attachment(docx(para("A Rom H")), filename="more.docx", **other)
    message.add_attachment(docx(para("A Rom H"))[:99], filename="cut.docx", **other)
    message.add_attachment(OLE, filename="old.doc", **other)
    message.add_attachment(b"%PDF-1.4", "text", "plain", filename="scan.pdf")
    message.add_attachment(png(), "image", "png", cid="<logo>", disposition="inline")
    message.add_attachment(b"0", "application", "pkcs7-signature", filename="smime.p7s")
    message.add_attachment("BEGIN:VCARD", subtype="vcard", filename="bob.vcf")
    found = read(message)
    assert found.text == (
        f"See these.\n\n[Attachment: été.txt]\nCafé\n{ORDERS}\n[Attachment: more.docx]\nA Rom H\n\n"
        "[Attachment, not read: cut.docx]\n\n[Attachment, not read: old.doc]\n\n"
        "[Attachment, not read: scan.pdf]\n"
    )
    assert len(found.attachments) == 8
    assert found.attachments[5] == ("attachment.png", png())
    line = ATTACHMENT_LINE.fullmatch(found.text.splitlines()[-1])
    assert line["unread"] and line["name"] == "scan.pdf"


def test_attachments_names_are_safe_and_distinct():
    message = mail()
    for name in ("../../a.jpg", "C:\\b\\A.JPG", "con.tar.gz", "..", 'a:b?"c. ', "é" * 300 + ".jpg"):
        message.add_attachment(b"x", "image", "jpeg", filename=name)
    assert [each.name for each in read(message).attachments] == [
        *("a.jpg", "A-2.JPG", "con-.tar.gz", "attachment.jpg", "a_b__c", "é" * 40 + ".jpg")
    ]


def test_an_attached_message_is_forwarded_and_quoted():
    outer = mail("", "doug@example.org")
    outer.add_attachment(mail())
    message = read(outer)
    assert own(message) == "[Attachment: message.eml]"
    assert "> A Ven-Tyr" in message.text
    (inner,) = message.forwarded
    assert (inner.address, inner.text, inner.original) == ("bob@example.org", ORDERS, bytes(mail()))


GMAIL = (
    f"---------- Forwarded message ---------\nFrom: {BOB}\nDate: Fri, 29 Jan 2027 at 21:15\n"
    "Subject: Alba\nTo: <doug@example.org>\n\n\n" + ORDERS
)
OUTLOOK = (
    f"Von: {BOB}\nGesendet: Freitag, 29. Januar 2027 21:15\nAn: Doug\nBetreff: Alba\n\n{ORDERS}"
)
APPLE = (
    f"> From: {BOB}\n> Subject: Alba\n> Date: 29 January 2027 at 20:15:00 GMT\n> To: Doug\n>\n"
    "> A Ven-Tyr\n> F Nap-Ion\n"
)


@pytest.mark.parametrize("note", ["", "For the file.\n\n"])
@pytest.mark.parametrize(
    ("subject", "text"),
    [
        ("Fwd: Alba", GMAIL),
        ("Bob's orders", GMAIL),
        ("WG: Alba", OUTLOOK),
        ("FW: Alba", f"________________________________\n{OUTLOOK}"),
        ("Fwd: Alba", f"Begin forwarded message:\n\n{APPLE}"),
        ("Fwd: Alba", f"> Begin forwarded message:\n>\n{APPLE}"),
        ("FW: Alba", f"On 29/01/2027, 21:15, {BOB} wrote:\n\n{ORDERS}"),
        ("Fwd: Alba", f"Από: {BOB}\nΗμ.: 29.01.2027 21:15\nΘέμα: Alba\n\n{ORDERS}"),
    ],
)
def test_a_forward_in_line(note, subject, text):
    message = read(mail(note + text, "doug@example.org", subject))
    (inner,) = message.forwarded
    assert (inner.address, inner.subject, inner.text) == ("bob@example.org", "Alba", ORDERS)
    assert (inner.sent, inner.original) == (at("2027-01-29 20:15Z"), message.original)
    assert own(message).strip("_") == note.strip()


def test_a_forward_in_html():
    html = f"<div class=gmail_quote>{GMAIL.replace('<', '&lt;').replace(chr(10), '<br>')}</div>"
    message = read(mail(html, "doug@example.org", "Fwd: Alba", subtype="html"))
    assert (own(message), message.forwarded[0].text) == ("", ORDERS)


def test_what_is_attached_to_a_forward_is_the_inner_writers():
    outer = mail(GMAIL, "doug@example.org", "Fwd: Alba")
    outer.add_attachment("A Rom H", filename="more.txt")
    message = read(outer)
    assert own(message) == "[Attachment: more.txt]"
    assert own(message.forwarded[0]) == f"{ORDERS}\n[Attachment: more.txt]\nA Rom H"
    assert message.forwarded[0].attachments == message.attachments


def test_a_forwarded_letter_may_open_with_a_dateline():
    text = OUTLOOK.replace("Alba\n\n", "Alba\nROME: Rain.\n")
    inner = read(mail(text, "doug@example.org", "WG: Alba")).forwarded[0]
    assert inner.text == f"ROME: Rain.\n{ORDERS}"


@pytest.mark.parametrize(
    "text", [OUTLOOK, f"Thanks.\n\n{OUTLOOK}", f"Thanks.\n\n{OUTLOOK}\n{GMAIL}"]
)
def test_a_reply_forwards_nothing(text):
    message = read(mail(text, "doug@example.org", "AW: Alba"))
    assert not message.forwarded and "Ven" not in own(message)


@pytest.mark.parametrize(
    ("written", "sent"),
    [
        ("Friday, January 29, 2027 9:15 PM", "2027-01-29 21:15+01:00"),
        ("Jan 29, 2027, at 12:15\u202fAM EST", "2027-01-29 00:15-05:00"),
        ("Fri, 29 Jan 2027 21:15:07 -0800 (PST)", "2027-01-29 21:15:07-08:00"),
        ("1/29/27  3:52 PM  (GMT-06:00)", "2027-01-29 15:52-06:00"),
        ("2027-01-29T21:15:00Z", "2027-01-29 21:15Z"),
        ("mar. 2 févr. 2027 à 21:15", "2027-02-02 21:15+01:00"),
        ("2 de febrero de 2027, 9:15:00 p. m. GMT+3", "2027-02-02 21:15+03:00"),
        ("Montag, 1. März 2027 um 12:15", "2027-03-01 12:15+01:00"),
        ("maandag 1 februari 2027 21:15", "2027-02-01 21:15+01:00"),
        ("wtorek, 2 lutego 2027 21:15", "2027-02-02 21:15+01:00"),
        ("пн, 1 февр. 2027 г. в 21:15", "2027-02-01 21:15+01:00"),
        ("2027年2月1日 下午9:15", "2027-02-01 21:15+01:00"),
        ("01.02.27 21:15", "2027-02-01 21:15+01:00"),
        ("01/02/2027 21:15", None),
        ("Friday 21:15", None),
        ("31 February 2027 21:15", None),
    ],
)
def test_a_written_date_counts_if_it_has_one_reading(written, sent):
    text = GMAIL.replace("Fri, 29 Jan 2027 at 21:15", written)
    assert read(mail(text, subject="Fwd: Alba")).forwarded[0].sent == (sent and at(sent))


def test_a_paste_keeps_its_own_headers():
    text = f"From: {BOB}\nDate: 29 Jan 2027 21:15 GMT\nSubject: Alba\n\n{ORDERS}"
    message = read(text, None)
    assert (message.text, message.suffix, message.subject) == (text, ".txt", "Alba")
    assert (message.name, message.address) == ("Bob Birch", "bob@example.org")
    assert message.sent == at("2027-01-29 21:15Z")
    assert read(f"Game: Alba\nDate: 29 Jan 2027\n{ORDERS}", None).sent is None


def test_a_word_file():
    def cell(text):
        return f"<w:tc>{para(text)}</w:tc>"

    struck = para("A Ven ", run("P", "strike"), run("ie", "dstrike"), " Tyr", run("x", "vanish"))
    table = f"<w:tbl><w:tr>{cell('F Nap')}{cell('Ion')}</w:tr></w:tbl>"
    message = read(docx(para("Dear Doug,"), para(), struck, table, para("a\nb")), None)
    assert message.text == "Dear Doug,\n\nA Ven ~~Pie~~ Tyr\nF Nap Ion\na\nb\n"
    assert message.suffix == ".docx"


def test_word_paragraphs_that_are_spaced_apart():
    styles = (
        '<w:docDefaults><w:pPrDefault><w:pPr><w:spacing w:after="160"/></w:pPr></w:pPrDefault>'
        '</w:docDefaults><w:style w:type="paragraph" w:styleId="List">'
        "<w:pPr><w:contextualSpacing/></w:pPr></w:style>"
    )
    body = para("a"), para("b", style="List"), para("c", style="List"), para(), para("d")
    assert read(docx(*body, styles=styles), "a.docx").text == "a\n\nb\nc\n\nd\n"


@pytest.mark.parametrize("name", ["Inbox", "bag.mbox", None])
@pytest.mark.parametrize("line_end", [b"\n", b"\r\n"])
def test_one_bad_message_in_a_mailbox_loses_no_other(name, line_end):
    bad = b"Content-Type: multipart/mixed\n\nlost\n"
    parts = bytes(mail("a\n>From here\nFrom 10:15 on\nROME: x\n")), bad, bytes(mail())
    data = b"".join(b"From 1@xxx Sat Jan 30 12:00:00 +0000 2027\n%b\n" % each for each in parts)
    messages = messages_in(data.replace(b"\n", line_end), name and Path(name))
    assert [each.text for each in messages] == [
        "a\nFrom here\nFrom 10:15 on\nROME: x\n",
        "[Attachment, not read: message-2.eml]\n",
        ORDERS,
    ]
    assert b"lost" in messages[1].attachments[0].content
    assert read(messages[0].original).text == messages[0].text


@pytest.mark.parametrize(
    ("data", "name", "reason"),
    [
        (OLE + "__substg1.0_".encode("utf-16-le"), "letter", "Outlook's own .msg"),
        (OLE, "letter.MSG", "Outlook's own .msg"),
        (OLE, "letter.doc", "old Word file"),
        (rb"{\rtf1 A Ven H}", "letter.doc", "RTF"),
        (b"%PDF-1.7", "letter.pdf", "PDF"),
        (png(), "letter.txt", "picture"),
        (b"\0\0\0\x18ftypheic", "letter.heic", "picture"),
        (b"PK\x03\x04", "letters.zip", "zip file"),
        (docx(para("a"))[:99], "letter.docx", "damaged"),
        (b"A Ven H", "letter.eml", "not a saved e-mail"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_other_files_are_refused_for_the_true_reason(data, name, reason):
    with pytest.raises(Refusal, match=reason) as refusal:
        read(data, name)
    assert refusal.value.mistakes[0].file == Path(name)


def test_limits():
    def photo(megabytes, encode):
        head = b"Content-Type: image/jpeg\nContent-Transfer-Encoding: base64\n\n"
        return head + encode(bytes(megabytes * 2**20))

    largest = photo(35, base64.encodebytes)
    assert read(largest).text == "[Attachment, not read: attachment.jpg]\n"
    long = b"x" * (2**21 + 1)
    many = b"Content-Type: multipart/mixed; boundary=b\n\n" + b"--b\n\na\n" * 2000
    for data, reason in [
        # One line is quicker to parse than half a million.
        (photo(36, base64.b64encode), "35 MB"),
        (long, "2 MB"),
        (b"MIME-Version: 1.0\n\n" + long, "2 MB"),
        (many, "1000 parts"),
    ]:
        with pytest.raises(Refusal, match=reason):
            read(data, None)


def test_plain_text_loads_no_reader_of_word_or_html():
    code = (
        "import sys; from zine.letters.message import messages_in; messages_in(b'A Ven H', None);"
        "assert not {'mammoth', 'lxml', 'inscriptis'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


DAMAGE = [
    *(b"Date: yesterday", b"Date: 1 Jan 0001 00:00 +2300", b"Date: 31 Dec 9999 23:59 -2300"),
    *(b"From: <", b'From: "a\xff" <b\xfe@>, ;:;', b"From: a@[", b"To: " + b"(" * 2000),
    *(b"Subject: =?utf-8?q?=ED=A0=80=00?= \xff", b"Subject: =?utf-8?b?a?= =?x?q?\xe9?="),
    *(b"Content-Type: multipart/mixed", b"Content-Type: text/html; x*", b"Content-Type: \xff"),
    *(b"Content-Type: message/rfc822", b"Content-Type: message/delivery-status"),
    *(
        b"Content-Disposition: attachment; filename*=hex''%00%ff",
        b"Content-Transfer-Encoding: base64",
    ),
    *(b"Content-Transfer-Encoding: x-uuencode", b"From a Sat Jan 30 12:00:00 2027", b"\x00\xa0"),
    *(
        b"<![x",
        b"&#1;&#xd800;&#xfdd2;&#12;",
        b"<style>a:b(, p:nth-child(){margin:0}",
        b"<a \x01=b>",
    ),
    *(b"<tr><td><blockquote type=cite>", b"<hr><pre>", b"<head>", b"<frameset>", b"<div>" * 1200),
]


def damaged(chance):
    message = mail(GMAIL, subject="Fwd: Alba")
    message.add_alternative("<p>A Ven\n<s>Pie</s>\n</p>\n", subtype="html")
    message.add_attachment(mail())
    message.add_attachment("A Rom H", filename="more.txt")
    for number, part in enumerate(each for each in message.walk() if each.is_multipart()):
        part.set_boundary(f"b{number}")
    samples = [
        bytes(message),
        bytes(mail("a\nb\n", subtype="html")),
        GMAIL.encode(),
        docx(para("a")),
    ]
    while True:
        lines = chance.choice(samples).split(b"\n")
        for _ in range(chance.randrange(5)):
            place = chance.randrange(len(lines) + 1)
            piece = chance.choice([chance.choice(DAMAGE), chance.randbytes(4), b""])
            lines[place : place + chance.randrange(2)] = [piece]
        yield b"\n".join(lines)[: chance.choice([None, None, chance.randrange(1500)])]


def check(message):
    assert message.text == tidy_text(message.text)
    assert message.text in ("", message.text.rstrip() + "\n")
    assert message.sent is None or message.sent.utcoffset() is not None
    (message.text + message.subject + message.name + message.address).encode()
    for each in message.forwarded:
        check(each)


def test_no_bytes_give_a_traceback():
    chance = random.Random(1)
    for _, data in zip(range(600), damaged(chance), strict=False):
        with suppress(Refusal):
            for message in messages_in(data, chance.choice([None, Path("a.eml"), Path("a.mbox")])):
                check(message)
