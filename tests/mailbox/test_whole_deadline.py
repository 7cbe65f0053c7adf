"""One deadline, played by mail from the first letter to the next issue."""

from datetime import date

from mailbox_fixtures import bounce_of, mail, reply_to, text_of

ORDERS = {
    "ada": "Hello,\n\nA Vie-Gal, A Bud-Ser, F Tri-Alb\n\nAda",
    "ben": "F Lon-Nth\nF Edi-Nwg\nA Lvp-Yor\n\nPress:\nLONDON: We rule the waves.",
    "cleo": "A Par-Bur, A Mar-Spa, F Bre-Nor",
    "dov": "A Mun-Ruh, A Ber-Kie, F Kie-Den",
}


def test_seven_players(mailed, tls):
    sent = {who: mail(who, text) for who, text in ORDERS.items()}
    assert "Filed 4 letters" in mailed.fetch(*sent.values()).out
    assert mailed.outbox.got == [] and mailed.waiting() == ["F Bre-Nor"]

    receipts = mailed.sends("post", "reply")
    assert list(receipts) == list(ORDERS)
    assert all(receipts[who]["In-Reply-To"] == sent[who]["Message-ID"] for who in ORDERS)
    assert 'What did you mean by "F Bre-Nor"?' in text_of(receipts["cleo"])
    assert "We rule the waves" in text_of(receipts["ben"])

    revision = mail("dov", "A Mun-Bur, A Ber-Kie, F Kie-Hol", "Second thoughts")
    mailed.fetch(reply_to(receipts["cleo"], "Sorry!\n\nF Bre-Mao\n\nCleo"), revision)
    assert "F Bre-Nor" not in mailed.waiting()
    again = mailed.sends("post", "reply")
    assert list(again) == ["cleo", "dov"] and "What did" not in text_of(again["cleo"])

    reminders = mailed.sends("post", "remind")
    assert list(reminders) == ["eve", "fay", "gus"] and mailed.sends("post", "remind") == {}
    holiday = reply_to(
        reminders["fay"], "I am in Sevastopol until Monday.", Auto_Submitted="auto-replied"
    )
    eve = reply_to(reminders["eve"], "A Ven H, A Rom-Apu, F Nap-Ion")
    said = mailed.fetch(holiday, bounce_of(reminders["gus"]), eve).out
    assert "Gus Margin: A reminder to gus@example.org bounced (550 5.1.1 No such user here)" in said
    assert list(mailed.sends("post", "reply")) == ["eve"]
    assert "Gus Margin: A reminder" in mailed.ok("status").out

    mailed.ok("subs", "change", "Gus Margin", "--email", "angus@example.org")
    assert "bounced" not in mailed.ok("status").out
    (gus,) = mailed.sends("post", "remind").values()
    mailed.fetch(reply_to(gus, "A Con-Bul, F Ank-Bla, A Smy-Con"))
    assert list(mailed.sends("post", "reply")) == ["angus"]

    read = mailed.json("adjudicate", "alba")["turns"][0]["read"]
    assert sorted(read["France"]) == ["A mar - spa", "A par - bur", "F bre - mao"]
    assert sorted(read["Germany"]) == ["A ber - kie", "A mun - bur", "F kie - hol"]
    assert {power: len(orders) for power, orders in read.items()} == dict.fromkeys(
        ["Austria", "England", "France", "Germany", "Italy", "Turkey"], 3
    )
    mailed.write(
        "issues/2/issue.yaml", f"number: 2\ndate: {date.today()}\ncontents:\n- game: alba\n"
    )
    mailed.ok("publish", "--yes")
    printed = mailed.read("issues/2/issue.txt")
    assert "We rule the waves" in printed and "until Monday" not in printed
    assert mailed.sends("post", "reply") == {}
    mailed.ok("check")
