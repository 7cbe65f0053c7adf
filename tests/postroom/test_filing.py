"""Letters in: each is kept once and whole, as its writer's, whatever it came in."""

import errno
import io
import shutil
import zipfile
from itertools import count
from pathlib import Path
from unittest.mock import patch

import pytest
from postroom.office import FRANCE, FRENCH, ITALIAN, ITALY, mail

AUSTRIA = "A Bud-Rum, A Ser S A Bud-Rum, F Gre H"
AUSTRIAN = ["A bud - rum", "A ser S A bud - rum", "F gre H"]
AT_WORK = "Ada Quill <quill@work.example>"


def senders(office):
    return [each["from"] for each in office.json("post", "list")]


def word_file(*paragraphs):
    body = "".join(f"<w:p><w:r><w:t>{each}</w:t></w:r></w:p>" for each in paragraphs)
    space = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        archive.writestr(
            "word/document.xml",
            f'<w:document xmlns:w="{space}"><w:body>{body}</w:body></w:document>',
        )
    return data.getvalue()


def mailbox(*messages):
    return b"".join(b"From x Sun Jan 10 00:00:00 2027\n" + bytes(each) + b"\n" for each in messages)


def test_an_email_filed_twice_is_one_letter(office):
    office.receive(message := mail(FRANCE))
    before = office.sources()
    assert "on file already" in office.receive(message).out
    assert "on file already" in office.ok("orders", "heron", "France", stdin=bytes(message)).err
    assert office.sources() == before
    assert office.sources()[office.root / "post/0001/original.eml"] == bytes(message)


def test_so_is_one_with_no_message_id(office):
    del (message := mail(FRANCE))["Message-ID"]
    office.receive(message)
    assert "on file already" in office.receive(message).out
    del (later := mail(FRANCE))["Message-ID"]
    office.receive(later)
    assert len(senders(office)) == 2


def test_other_words_under_the_same_message_id_are_a_new_letter(office):
    office.receive(message := mail(FRANCE))
    message.set_content("A Par H, A Mar H, F Bre H")
    office.receive(message)
    assert office.read_for("France") == ["A mar H", "A par H", "F bre H"]


def test_text_pasted_again_is_a_new_letter(office):
    for text in (FRANCE, "A Par H, A Mar H, F Bre H", FRANCE):
        office.ok("post", "add", "--from", "Ada Quill", stdin=text)
    assert senders(office) == ["ada-quill"] * 3
    assert office.read_for("France") == FRENCH


def test_a_mailbox_is_filed_earliest_first_and_each_letter_once(office):
    first, second = mail("A Par H, A Mar H, F Bre H"), mail(FRANCE)
    box = mailbox(second, mail(ITALY, "ben@example.org"), first, second)
    office.ok("post", "add", office.write("inbox.mbox", box))
    assert senders(office) == ["ada-quill", "ada-quill", "ben-inkpen"]
    assert (office.read_for("France"), office.read_for("Italy")) == (FRENCH, ITALIAN)
    assert office.waiting() == []


def test_a_word_file_is_read_and_kept(office):
    data = word_file("Dear Hattie,", FRANCE, "Ada")
    office.ok("post", "add", office.write("Ada.docx", data), "--from", "ada-quill")
    assert office.read_for("France") == FRENCH
    assert (office.root / "post/0001/original.docx").read_bytes() == data


def test_attachments_are_kept_and_their_orders_read(office):
    files = {"heron.txt": FRANCE.encode(), "ibis.docx": word_file(AUSTRIA), "map.pdf": b"%PDF-1.4"}
    message = mail("Dear Hattie,\n\nAda")
    for name, content in files.items():
        message.add_attachment(content, "application", "octet-stream", filename=name)
    office.receive(message)
    kept = office.root.glob("post/0001/attachments/*")
    assert {path.name: path.read_bytes() for path in kept} == files
    assert (office.read_for("France"), office.read_for("Austria", "ibis")) == (FRENCH, AUSTRIAN)
    assert ["map.pdf" in each for each in office.waiting()] == [True]


def test_one_letter_serves_two_games_and_a_later_turn(office):
    later = "Fall 1901:\nA Bur-Bel, A Spa H, F Mao-Por"
    office.receive(f"Ibis\n{AUSTRIA}\n\nHeron\nSpring 1901:\n{FRANCE}\n\n{later}\n\nAda")
    assert (office.read_for("France"), office.read_for("Austria", "ibis")) == (FRENCH, AUSTRIAN)
    office.ok("adjudicate", "heron", "--seal")
    assert office.read_for("France") == ["A bur - bel", "A spa H", "F mao - por"]
    assert (senders(office), office.waiting()) == (["ada-quill"], [])


def test_orders_kept_for_a_turn_that_is_passed_over_wait(office):
    office.receive(FRANCE)
    office.ok("post", "move", "1", "--turn", "S1901R")
    assert office.waiting() == []
    for _ in ("Spring", "Fall"):
        office.ok("adjudicate", "heron", "--seal")
        assert office.waiting() == [FRANCE]


def test_an_unknown_sender_waits_is_suggested_and_is_remembered(office):
    office.receive(f"{FRANCE}\n\nPress:\nPARIS: Wine.", sender=AT_WORK)
    office.receive(AUSTRIA, sender=AT_WORK)
    assert (senders(office), office.read_for("France"), office.press()) == ([None, None], [], [])
    assert "Perhaps Ada Quill" in office.ok("post", "list").out

    office.ok("post", "from", "1", "Ada Quill")
    assert (office.read_for("France"), office.read_for("Austria", "ibis")) == (FRENCH, AUSTRIAN)
    assert (office.press(), office.waiting()) == (["France: PARIS Wine."], [])

    for address in ("QUILL@Work.example", "ada@example.org"):
        office.receive("Lovely issue.", sender=address)
    assert senders(office) == ["ada-quill"] * 4


def test_a_nameless_letter_is_known_by_its_units(office):
    office.receive(ITALY, sender="x42@example.net")
    assert "Perhaps Ben Inkpen." in office.ok("post", "list").out


def test_a_sender_named_wrongly_can_be_named_again(office):
    office.receive(FRANCE, "--from", "Ben Inkpen", sender=AT_WORK)
    office.ok("post", "from", "1", "Ada Quill")
    assert (office.read_for("France"), office.read_for("Italy")) == (FRENCH, [])
    assert "ben-inkpen" not in office.read("post/senders.yaml")


def test_a_borrowed_address_stays_its_owners(office):
    office.receive(FRANCE, "--from", "Ada Quill", sender="ben@example.org")
    office.receive(ITALY, sender="ben@example.org")
    assert senders(office) == ["ada-quill", "ben-inkpen"]


def test_an_unknown_writer_is_given_no_seat_by_guess(office):
    office.receive("PARIS: Wine.", sender="x42@example.net")
    assert "--seat" in office.refused("post", "mark", "1.1", "press", "--game", "heron")


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("senders: [", "post/senders.yaml:"),
        ("senders:\n  - {address: quill@work.example}\n", "post/senders.yaml:2: `reader`"),
        ("senders:\n  - {address: quill@work.example, reader: ada-quil}\n", "post/senders.yaml:2"),
    ],
)
def test_a_mistake_among_the_senders_is_pointed_out(office, typed, said):
    office.write("post/senders.yaml", typed)
    assert said in office.refused("check")
    before = office.sources()
    assert said in office.refused("post", "add", stdin=bytes(mail(FRANCE, AT_WORK)))
    assert office.sources() == before


def test_a_sender_may_be_typed_in_by_name(office):
    office.write(
        "post/senders.yaml", "senders:\n- {address: quill@work.example, reader: Ada Quill}"
    )
    office.receive(FRANCE, sender=AT_WORK)
    assert senders(office) == ["ada-quill"]


def forward(sender, is_attached):
    if is_attached:
        message = mail("See this.", sender, "Fwd: orders")
        message.add_attachment(mail(FRANCE))
        return message
    head = "From: Ada Quill <ada@example.org>\nDate: Sun, 10 Jan 2027 at 09:00\nSubject: orders"
    text = f"---------- Forwarded message ---------\n{head}\nTo: <hattie@example.org>\n\n{FRANCE}"
    return mail(text, sender, "Fwd: orders")


@pytest.mark.parametrize("is_attached", [False, True])
def test_what_the_editor_forwards_is_its_writers_letter_once(office, is_attached):
    message = forward("hattie@example.org", is_attached)
    office.receive(message)
    office.receive(message)
    assert (senders(office), office.read_for("France")) == (["ada-quill"], FRENCH)


@pytest.mark.parametrize("is_attached", [False, True])
def test_what_a_rival_forwards_is_no_ones_orders(office, is_attached):
    office.receive(forward("ben@example.org", is_attached))
    assert senders(office) == ["ben-inkpen"]
    assert office.read_for("France") == office.read_for("Italy") == []


def test_bad_files_are_named_and_keep_no_good_one_out(office):
    bad = {"empty.txt": b" \n", "old.msg": b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600)}
    for name, content in {**bad, "good.eml": bytes(mail(FRANCE))}.items():
        office.write(name, content)
    said = office.refused("post", "add", *bad, "absent.eml", "good.eml")
    assert all(name in said for name in (*bad, "absent.eml")) and "good.eml" not in said
    assert office.read_for("France") == FRENCH


def with_disk_full(office, step, *command):
    """The write of this number fails, and all after it."""
    steps, rename = count(), Path.replace

    def failing(source, target):
        if next(steps) >= step:
            raise OSError(errno.ENOSPC, "No space left on device")
        return rename(source, target)

    with patch.object(Path, "replace", failing):
        return office.run(*command)


def test_an_interrupted_filing_loses_and_doubles_nothing(office, tmp_path):
    office.receive("Press:\nPARIS: Old.", subject="Heron")
    text = f"Ibis\n{AUSTRIA}\n\nHeron\n{FRANCE}\n\nPress:\nPARIS: New."
    path = office.write("ada.eml", bytes(mail(text)))
    for step in count():
        trial = office.copy(tmp_path / str(step))
        if not with_disk_full(trial, step, "post", "add", path).code:
            break
        assert (senders(trial), trial.read_for("France")) == (["ada-quill"], [])
        trial.ok("post", "add", path)
        assert (trial.read_for("France"), trial.read_for("Austria", "ibis")) == (FRENCH, AUSTRIAN)
        assert (trial.press(), trial.waiting()) == (["France: PARIS New."], ["PARIS: Old."])
        assert len(senders(trial)) == 2
    assert step > 5


def test_an_interrupted_naming_can_be_repeated(office, tmp_path):
    office.receive(FRANCE, sender=AT_WORK)
    office.receive(AUSTRIA, sender=AT_WORK)
    command = ("post", "from", "1", "Ada Quill")
    for step in count():
        trial = office.copy(tmp_path / str(step))
        if not with_disk_full(trial, step, *command).code:
            break
        trial.ok(*command)
        assert (trial.read_for("France"), trial.read_for("Austria", "ibis")) == (FRENCH, AUSTRIAN)
    assert step > 3


@pytest.mark.parametrize(
    ("damage", "said"),
    [
        (shutil.rmtree, "Letter 1 is missing"),
        (lambda path: (path / "letter.txt").write_text("A Par H\n"), "has been edited"),
    ],
    ids=["deleted", "edited"],
)
def test_a_damaged_letter_is_reported_and_keeps_no_other_out(office, damage, said):
    office.receive(FRANCE)
    damage(office.root / "post/0001")
    office.receive(AUSTRIA.replace("Bud-Rum", "Bud-Gal"), sender="eve@example.org")
    for command in ("check", "post list", "post show 1", "adjudicate heron"):
        error = office.refused(*command.split())
        assert said in error and "post/0001/letter." in error, command


def test_money_apart_from_a_hand_run_games_orders_waits(office):
    office.ok("game", "new", "rails", "--variant", "manual", "--seats", "Red, Blue")
    office.ok("player", "add", "rails", "Red", "Eve Spare")
    office.receive("Bid $40 for York.\n\nI enclose $6.\n\nEve", sender="eve@example.org")
    assert office.waiting() == ["I enclose $6."]
    assert "Bid $40 for York." in office.ok("receipt", "rails", "Red").out
    assert "Book this payment" in office.ok("post", "list").out


def test_orders_are_not_dropped_when_their_games_folder_is_renamed(office):
    office.receive(FRANCE)
    (office.root / "games/heron").rename(office.root / "games/HERON")
    assert office.read_for("France") == FRENCH
    (office.root / "games/HERON").rename(office.root / "games/egret")
    assert "filed for games/heron" in office.refused("adjudicate", "egret")


def test_orders_kept_for_a_turn_count_when_an_edit_brings_that_turn_on(office):
    office.receive(FRANCE)
    office.ok("post", "move", "1", "--turn", "S1902M")
    office.ok("adjudicate", "heron", "--seal")
    later = office.write("later.yaml", "phase: S1902M")
    office.ok("game", "edit", "heron", "--from", later, "--why", "A year is lost")
    assert office.read_for("France") == FRENCH


def test_naming_a_sender_leaves_alone_what_was_filed_as_press(office):
    office.ok("press", "heron", "Turkey", "--grey", stdin=bytes(mail("PARIS: Wine.", AT_WORK)))
    office.receive(FRANCE, sender=AT_WORK)
    office.ok("post", "from", "2", "Ada Quill")
    assert (senders(office), office.press()) == ([None, "ada-quill"], ["Anon: PARIS Wine."])
