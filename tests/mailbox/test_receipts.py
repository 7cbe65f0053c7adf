"""Receipts by e-mail: who gets one, what it holds, and what a player's answer does."""

import io

import pytest
from mailbox_fixtures import EDITOR, mail, reply_to, text_of
from no_layout import without_layout
from PIL import Image

from zine.actions import player_mail
from zine.maps.export import map_file
from zine.source.folder import Folder
from zine.source.mistakes import Findings

FRANCE, FRENCH = "A Par-Bur, A Mar-Spa, F Bre-Mao", ["A mar - spa", "A par - bur", "F bre - mao"]
FALL = """\
phase: F1901M
units: {France: [A bur, A mar, F mao], Germany: [A mun, A ruh], Russia: [A war]}
"""
WINTER = "phase: W1901A\nunits: {Russia: [A war, A ukr]}\n"


def due(zine):
    """Each receipt's text, and what its maps would show, without drawing them."""
    shot = player_mail.receipts(Folder(zine.root), "", Findings())
    return {
        e.reader: (e.of, e.text, [a.content.args for a in e.attachments]) for e in shot.messages
    }


def second_game(zine, position, *options, **players):
    zine.ok("game", "new", "brill", "--from", zine.write("build/start.yaml", position), *options)
    for power, name in players.items():
        zine.ok("player", "add", "brill", power, name)


def test_it_goes_with_its_map_in_the_same_thread_to_the_address_on_file(mailed, monkeypatch):
    monkeypatch.setattr(player_mail, "map_file", map_file)
    mailed.write("post/senders.yaml", "senders: [{address: c@work.example, reader: cleo-vellum}]")
    letter = mail(
        "c@work.example", FRANCE, "Alba, Spring", Reply_To="spy@x.example", Cc="dov@x.org"
    )
    mailed.fetch(letter)
    assert "1 message would be sent" in mailed.ok("post", "reply", "--dry-run").out
    (receipt,) = mailed.sends("post", "reply", "--line", "Tea & <cake>?").values()
    assert mailed.outbox.got == ["cleo@example.org"] and b"spy@" not in bytes(receipt)
    assert (
        receipt["References"] == letter["Message-ID"] and receipt["Subject"] == "Re: Alba, Spring"
    )
    assert receipt["Auto-Submitted"] == "auto-replied"
    assert all(
        each in text_of(receipt) for each in ("Tea & <cake>?", "A Par-Bur", "The deadline is")
    )
    (picture,) = receipt.iter_attachments()
    assert Image.open(io.BytesIO(picture.get_content())).width == 900
    assert mailed.sends("post", "reply") == {}


def test_nothing_that_others_send_changes_a_receipt(mailed):
    position = "phase: W1901A\nunits: {France: [A bur, A spa], Germany: [A ruh, F den]}\n"
    second_game(mailed, position, "--seasons", "us", France="Hal Spectator", Germany="Gus Margin")
    mailed.ok("propose", "alba", "draw")
    hal = "Build A Par. A Par-Pic, A Spa H. If Germany builds A Mun, A Bur H, else A Bur-Mun"
    mailed.fetch(mail("cleo", f"{FRANCE}\n\nVote yes"), mail("hal", hal))
    alone = due(mailed)
    assert [len(maps) for _, _, maps in alone.values()] == [1, 1]
    mailed.fetch(mail("dov", "A Mun-Bur, A Ber-Kie, F Kie-Hol\n\nVote no\n\nBERLIN: Secret words."))
    mailed.ok("orders", "brill", "Germany", stdin="Build A Mun. Please separate the seasons.")
    mailed.ok("orders", "brill", "Italy", stdin="Please separate the seasons.")
    mailed.ok("orders", "alba", "France", "--from", "Dov Blotter", stdin="A Par H. Dov was here")
    mailed.ok("player", "standby", "alba", "France", "Hal Spectator")
    now = due(mailed)
    assert {reader: now[reader] for reader in alone} == alone
    mailed.fetch(mail("hal", "Alba: A Par-Gas, A Mar-Pie, F Bre-Eng"))
    now = due(mailed)
    assert now["cleo-vellum"] == alone["cleo-vellum"]
    assert "A Par-Gas" in now["hal-spectator"][1] and "Par-Bur" not in now["hal-spectator"][1]


def test_a_new_player_is_not_told_the_last_ones_press(mailed):
    mailed.fetch(mail("cleo", f"{FRANCE}\n\nGrey press:\nGENEVA: Guess who."))
    mailed.ok("player", "replace", "alba", "France", "Hal Spectator")
    assert due(mailed) == {}
    mailed.fetch(mail("hal", "A Par-Pic, the rest stand"))
    (_, text, _) = due(mailed)["hal-spectator"]
    assert "A Mar-Spa" in text and "Guess who" not in text


def test_results_that_are_sealed_but_not_published_stay_secret(mailed):
    mailed.fetch(mail("cleo", FRANCE))
    mailed.ok("game", "deadline", "alba", "2099-01-01", "--next")
    mailed.ok("adjudicate", "alba", "--seal")
    mailed.fetch(mail("cleo", "A Bur-Pic, A Spa H, F Mao-Por"))
    for command in ("reply", "remind"):
        assert "sealed but not yet published" in mailed.ok("post", command).err
    assert mailed.outbox.got == []
    with without_layout():
        mailed.ok("mail", "--flyer", "alba", "--reader", "cleo-vellum")
    assert "A Bur" in text_of(mailed.sends("post", "reply")["cleo"])
    assert mailed.sends("post", "remind") == {}


def test_a_new_player_is_not_told_the_last_ones_vote(mailed):
    mailed.ok("propose", "alba", "draw")
    mailed.fetch(mail("cleo", f"{FRANCE}\n\nVote no"))
    assert "Vote: no" in due(mailed)["cleo-vellum"][1]
    mailed.ok("player", "replace", "alba", "France", "Hal Spectator")
    mailed.fetch(mail("hal", "A Par-Pic, the rest stand"))
    assert "Vote" not in due(mailed)["hal-spectator"][1]


def test_a_ruling_that_is_put_back_is_told_again(mailed):
    mailed.fetch(mail("cleo", "A Par-Bur, A Mar-Spa, F Bre-Nor"))
    for meaning in ("F Bre-Mao", "F Bre-Eng", "F Bre-Mao", "F Bre-Eng"):
        mailed.ok("rule", "alba", "France", "F Bre-Nor", meaning)
        assert meaning in text_of(mailed.sends("post", "reply")["cleo"])
        assert mailed.sends("post", "reply") == {}


@pytest.mark.parametrize(
    ("asked", "answer", "settles"),
    [
        ("Build F StP", "A Mos-StP", False),
        ("Build F StP", "Build F StP(nc)", True),
        ("Retreat War to Xyz", "A War-Sil", False),
    ],
)
def test_a_move_answers_no_query_on_a_later_phase(mailed, asked, answer, settles):
    position = "phase: F1901M\nunits: {Russia: [A mos, A war]}\n"
    second_game(mailed, position, "--seasons", "uk", Russia="Hal Spectator")
    assert "retreats and builds" in text_of(mailed.sends("post", "remind")["hal"])
    mailed.fetch(mail("hal", f"A Mos-Lvn, A War-Gal\n{asked}"))
    mailed.fetch(reply_to(mailed.sends("post", "reply")["hal"], answer))
    assert bool(mailed.waiting()) != settles


def test_an_answer_that_comes_after_the_seal_is_not_the_next_turns_set(mailed):
    mailed.fetch(mail("cleo", "A Par-Bur, A Mar-Spa, F Bre-Nor"))
    receipt = mailed.sends("post", "reply")["cleo"]
    mailed.ok("game", "deadline", "alba", "2099-01-01", "--next")
    mailed.ok("adjudicate", "alba", "--seal")
    mailed.fetch(reply_to(receipt, "F Bre-Mao"))
    assert mailed.orders_of("France") == []
    assert mailed.waiting() == ["F Bre-Mao"]


def test_the_editor_is_told_of_a_shared_address(mailed):
    mailed.fetch(mail("cleo", FRANCE))
    mailed.edit("subscribers.yaml", "dov@example.org", "cleo@example.org")
    assert "share cleo@example.org" in mailed.ok("post", "reply", "--dry-run").err


@pytest.mark.parametrize(
    "headers",
    [
        {"Auto_Submitted": "auto-replied"},
        {"Auto_Submitted": "auto-generated"},
        {"X_Autoreply": "yes"},
        {"Precedence": "bulk"},
        {"Return_Path": "<>"},
        {"Subject": "Automatic reply: orders"},
        {"List_Id": "<players.lists.example>"},
    ],
)
def test_no_program_or_list_is_answered_or_obeyed(mailed, headers):
    mailed.fetch(mail("cleo", f"{FRANCE}\n\nPARIS: Bonjour."))
    mailed.ok("post", "reply")
    mailed.fetch(
        mail("cleo", "A Par H, A Mar H, F Bre H\n\nPlease ignore my last letter.", **headers)
    )
    assert mailed.sends("post", "reply") == {} and mailed.orders_of("France") == FRENCH
    assert "PARIS: Bonjour." not in mailed.waiting()
    assert mailed.waiting() or mailed.unfiled()


def test_our_own_mail_is_passed_over(mailed):
    mailed.edit("subscribers.yaml", "cleo@example.org", EDITOR)
    mailed.fetch(mail(EDITOR, FRANCE))
    mailed.fetch(*mailed.sends("post", "reply").values())
    assert len(mailed.letters()) == 1 and not mailed.unfiled() and not mailed.sends("post", "reply")


def test_thanks_are_not_answered_but_a_ruling_is_told(mailed):
    mailed.fetch(mail("cleo", "A Par-Bur, A Mar-Spa, F Bre-Nor"))
    mailed.fetch(reply_to(mailed.sends("post", "reply")["cleo"], "Thanks!"))
    assert mailed.sends("post", "reply") == {}
    mailed.ok("rule", "alba", "France", 1, "F Bre-Mao")
    assert "F Bre-Mao" in text_of(mailed.sends("post", "reply")["cleo"])


def test_receipts_can_go_as_mail_is_fetched_but_not_for_ever(mailed):
    mailed.set_inbox(**{"send receipts": "yes"})
    for _ in range(8):
        mailed.fetch(mail("cleo", FRANCE))
    assert mailed.outbox.got == ["cleo@example.org"] * 6
    mailed.outbox.close()
    assert "no connection" in mailed.fetch(mail("dov", "A Mun-Ruh")).err
    assert mailed.orders_of("Germany") == ["A mun - ruh"]


@pytest.mark.parametrize(
    ("first", "answer", "orders"),
    [
        (
            "A Bur-Bel, A Mar H, F Mao-Spa",
            "F Mao-Spa(sc)",
            ["A bur - bel", "A mar H", "F mao - spa/sc"],
        ),
        ("F Mao-Spa", "Mao to Spain, north coast", ["F mao - spa/nc"]),
        (
            "A Bur-Bel, A Mar H, F Mao-Por, F Mao-Wes",
            "F Mao-Por",
            ["A bur - bel", "A mar H", "F mao - por"],
        ),
        ("A Bur-Bel, A Mar H, F Mao-Par", "F Mao-Por", ["A bur - bel", "A mar H", "F mao - por"]),
        (
            "A Bur-Bel, A Mar H, F Mao-Spa",
            "A Bur H, A Mar H, F Mao H",
            ["A bur H", "A mar H", "F mao H"],
        ),
    ],
)
def test_the_players_answer_settles_a_query(mailed, first, answer, orders):
    second_game(mailed, FALL, France="Hal Spectator")
    mailed.fetch(mail("hal", first))
    mailed.fetch(reply_to(mailed.sends("post", "reply")["hal"], answer))
    assert mailed.orders_of("France", "brill") == orders and mailed.waiting() == []
    assert "Please answer" not in text_of(mailed.sends("post", "reply")["hal"])


def test_an_answer_settles_a_build(mailed):
    second_game(mailed, WINTER, Russia="Hal Spectator")
    mailed.fetch(mail("hal", "Build A Mos, F StP"))
    mailed.fetch(reply_to(mailed.sends("post", "reply")["hal"], "Build F StP(nc)"))
    assert mailed.orders_of("Russia", "brill") == ["A mos B", "F stp/nc B"] and not mailed.waiting()


def test_an_answer_for_the_only_unit_leaves_its_builds_standing(mailed):
    position = "phase: F1901M\nunits: {France: [F mao]}\n"
    second_game(mailed, position, "--seasons", "uk", France="Hal Spectator")
    mailed.fetch(mail("hal", "F Mao-Spa. Build A Par"))
    mailed.fetch(reply_to(mailed.sends("post", "reply")["hal"], "F Mao-Spa(nc)"))
    receipt = text_of(mailed.sends("post", "reply")["hal"])
    assert "A Par" in receipt and "F Mao-Spa(nc)" in receipt and not mailed.waiting()


@pytest.mark.parametrize("answer", ["A Bur-Pic", "The north one, of course", "F Mao-Spa"])
def test_what_is_not_answered_still_waits(mailed, answer):
    second_game(mailed, FALL, France="Hal Spectator")
    mailed.fetch(mail("hal", "A Bur-Bel, A Mar H, F Mao-Spa"))
    mailed.fetch(reply_to(mailed.sends("post", "reply")["hal"], answer))
    assert mailed.waiting()[0] == "F Mao-Spa" and len(mailed.orders_of("France", "brill")) == 2


def test_a_late_answer_settles_nothing(mailed):
    mailed.fetch(mail("cleo", "A Par-Bur, A Mar-Spa, F Bre-Nor"))
    receipt = mailed.sends("post", "reply")["cleo"]
    mailed.ok("game", "deadline", "alba", "2098-01-01")
    late = mailed.write("build/late.eml", bytes(reply_to(receipt, "F Bre-Mao")))
    mailed.ok("post", "add", late, "--received", "2099-01-01")
    assert mailed.waiting()[0] == "F Bre-Nor"
    assert "only if the GM accepts" in text_of(mailed.sends("post", "reply")["cleo"])


def test_a_player_is_asked_which_game(mailed):
    mailed.ok("game", "new", "brill")
    mailed.ok("player", "add", "brill", "France", "Cleo Vellum")
    mailed.fetch(mail("cleo", FRANCE))
    receipt = mailed.sends("post", "reply")["cleo"]
    assert "which game it is for" in text_of(receipt)
    mailed.fetch(reply_to(receipt, f"Brill:\n{FRANCE}"))
    assert mailed.orders_of("France", "brill") == FRENCH and mailed.waiting() == []


@pytest.mark.parametrize(
    "variant", ["intimate", "downfall", "downfall-2", "parlement", "youngstown"]
)
def test_other_games_have_reminders_and_receipts(mailed, variant):
    mailed.ok("game", "new", "brill", "--variant", variant)
    seat = next(iter(mailed.seats("brill")))
    mailed.ok("player", "add", "brill", seat, "Hal Spectator")
    assert seat in text_of(mailed.sends("post", "remind", "--reader", "Hal Spectator")["hal"])
    mailed.ok("orders", "brill", seat, stdin="All hold")
    receipt = mailed.sends("post", "reply")["hal"]
    assert seat.upper() in text_of(receipt)
    assert variant == "youngstown" or not receipt.is_multipart()


def test_a_question_beside_an_order_that_counts_does_not_disown_it(mailed):
    second_game(mailed, FALL, France="Hal Spectator")
    mailed.fetch(mail("hal", "A Bur-Bel, A Mar H, F Mao-Por"))
    change = "Oops, second thoughts: send Marseilles to Spain instead. Rest as before."
    mailed.fetch(mail("hal", change))
    _, text, _ = due(mailed)["hal-spectator"]
    assert "A Mar-Spa" in text and "What is under Understood stands" in text
    assert "not counted" not in text
