"""Every change at the desk comes back exactly, and no undo loses or falsifies a later one."""

import random
import shutil
import stat
from functools import partial
from pathlib import Path
from unittest.mock import Mock

import pytest
from mailbox_fixtures import mail

from zine.actions import undo as undoing
from zine.desk.forms import stamp
from zine.source import journal
from zine.source.folder import Folder
from zine.source.merging import without_change

ANN, BOB = "/readers/one?who=ann-example", "/readers/one?who=bob-sample"


def contents(ed):
    paths = (p for p in ed.root.rglob("*") if not {"build", "backups"} & set(p.parts))
    return {path: (path.is_file() and path.read_bytes(), path.stat().st_mode) for path in paths}


def undo(client, reply):
    return client.post(reply["undo"]["action"], **reply["undo"]["fields"])


def refusal(ed, client, reply):
    before, answer = contents(ed), undo(client, reply)
    assert contents(ed) == before
    return answer["mistakes"][0]["message"]


def pay(client, reader, amount):
    return client.form(reader, "book")(amount=amount)


def paste(client, text="A Par-Bur"):
    return client.form("/games/alba?seat=France", "letter")(text=text)


def take_out(client):
    return client.form("/issue", "move")(action="/issue/remove")


def import_one(client):
    send = partial(client.form("/readers/import", "import"), file=("l.csv", b"Name,Credit\nEd,1\n"))
    preview = send(action="/readers/import/preview")["html"]
    return send(seen=preview.split('name="seen" value="')[1].split('"')[0])


def test_each_kind_of_change_comes_back_exactly_and_can_be_done_again(ed, client):
    ed.readers()
    ed.game()
    ed.write("issues/1/post.md", "# Post\n\nWords.\n")
    ed.issue(1, "{letters: post.md, by: Ann}", "notice: Mind the gap")
    ed.append("issues/1/issue.yaml", "cover: post.md\n")
    (ed.root / "subscribers.yaml").chmod(0o600)
    acts = [
        # The letter column, the notice and the cover.
        *[lambda: take_out(client)] * 3,
        lambda: pay(client, ANN, "5"),
        lambda: paste(client),
        lambda: client.form("/games/alba/results", "seal")(),
        lambda: client.form(BOB, "leave")(action="/readers/remove"),
        lambda: import_one(client),
        lambda: client.form("/settings", "look")(page_limit="12"),
        lambda: client.form("/games", "new")(name="brio"),
        lambda: client.form("/games/alba/particulars", "delete")(),
        lambda: client.form("/issue", "upload")(file=("more.md", b"# More\n")),
    ]
    for act in acts:
        before, reply = contents(ed), act()
        after = contents(ed)
        assert after != before, reply
        undone = undo(client, reply)
        assert undone["said"] == [f"Undone: {reply['said'][0]}"]
        assert contents(ed) == before
        assert undo(client, undone)["said"] == [f"Done again: {reply['said'][0]}"]
        assert contents(ed) == after
    assert "has been undone" in refusal(ed, client, reply)


def test_one_payment_of_several_is_undone_unless_it_has_been_reversed_or_counted(ed, client):
    ed.readers()
    ed.issue(1, "notice: Hello")
    first, second = pay(client, ANN, "5"), pay(client, BOB, "3")
    ed.ok("pay", "ann-example", "1")
    assert "said" in undo(client, first)
    assert (ed.balances()["Ann Example"], ed.balances()["Bob Sample"]) == ("3.00", "3.75")
    third = pay(client, ANN, "7")
    client.ok(ANN, "reverse-3")
    assert "rests on it: “Reversed" in refusal(ed, client, third)
    assert "undo" not in client.form("/post", "publish")()
    assert "rests on it: “Published" in refusal(ed, client, second)
    assert "can be withdrawn" in ed.refused("undo", "--yes")


def test_what_later_work_rests_on_stays(ed, client):
    ed.readers()
    ed.game()
    added = client.form("/readers", "add")(name="Flo New", email="flo@example.org")
    ed.ok("player", "add", "alba", "France", "flo-new")
    assert "flo-new" in refusal(ed, client, added)
    letter, sealed = paste(client), client.form("/games/alba/results", "seal")()
    assert sealed["said"][0].removesuffix(".") in refusal(ed, client, letter)
    later = paste(client, "A Bur-Mun")
    assert later["said"][0].removesuffix(".") in refusal(ed, client, sealed)
    setting = client.form("/settings", "look")(page_limit="12")
    ed.edit("zine.yaml", "page limit: 12", "page limit: 16")
    assert "zine.yaml has been changed away from the desk" in refusal(ed, client, setting)


def test_dice_stand(ed, client):
    ed.ok("game", "new", "rails", "--variant", "manual", "--seats", "Red,Blue")
    assert "undo" not in client.form("/games/rails/dice", "roll")(dice="2d6", purpose="Building")
    assert "Dice stand" in ed.refused("undo", "--yes")


@pytest.mark.parametrize(
    ("before", "after", "now", "merged"),
    [
        ("e:\n- a\n", "e:\n- a\n- b\n", "e:\n- a\n- b\n- b\n", "e:\n- a\n- b\n"),
        ("e:\n- a\n- b\n", "e:\n- a\n", "e:\n- a\n- c\n", "e:\n- a\n- b\n- c\n"),
        ("a: 1\nb: 1\n", "a: 2\nb: 1\n", "a: 2\nb: 3\n", "a: 1\nb: 3\n"),
        ("a: 1\n", "a: 2\n", "a: 3\n", None),
        ("", "format: 1\ne:\n- a\n", "format: 1\ne:\n- a\n- b\n", "format: 1\ne:\n- b\n"),
        ("", "name: x\ne:\n- a\n", "name: x\ne:\n- a\n- b\n", None),
        # The address would pass to the reader above.
        ("e:\n- n: a\n", "e:\n- n: a\n- n: b\n", "e:\n- n: a\n- n: b\n  at: x\n", None),
    ],
)
def test_a_change_is_taken_out_of_a_file_only_if_the_rest_keeps_its_meaning(
    before, after, now, merged
):
    texts = (each.encode() for each in (before, after, now))
    assert without_change(Path("a.yaml"), *texts) == (merged and merged.encode())


def test_the_journal_is_private_bounded_and_outlasts_damage(ed, client, monkeypatch):
    ed.readers()
    monkeypatch.setattr(journal, "KEPT", 3)
    for amount in "1234":
        pay(client, ANN, amount)
    kept = sorted((ed.root / "backups/changes").iterdir())
    assert [each.name for each in kept] == ["2.zip", "3.zip", "4.zip"]
    assert {stat.S_IMODE(each.stat().st_mode) for each in kept} == {0o600}
    kept[0].write_bytes(kept[0].read_bytes()[:90])
    shutil.rmtree(ed.root / "build")
    assert [line.split()[0] for line in ed.ok("undo", "--list").out.splitlines()] == ["4", "3"]
    ed.ok("undo", "--yes")
    ed.ok("undo", "--yes")
    assert ed.balances()["Ann Example"] == "5.00"
    assert ed.ok("check").err == ""
    monkeypatch.setattr(journal, "LARGEST_MB", 0)
    assert "undo" not in pay(client, ANN, "5")
    assert "too large" in client.page("/changes").text_content()


@pytest.mark.parametrize("failure", [KeyboardInterrupt, OSError])
def test_an_undo_that_is_cut_short_can_be_repeated(ed, client, monkeypatch, failure):
    ed.game()
    before, reply = contents(ed), paste(client)
    after = contents(ed)

    def remove_one(path):
        monkeypatch.undo()
        undoing.remove(path)
        raise failure

    monkeypatch.setattr(undoing, "remove", remove_one)
    ed.refused("undo", "--yes")
    assert (contents(ed) == after) == (failure is OSError)
    undo(client, reply)
    assert contents(ed) == before


def test_random_acts_and_undos_lose_nothing_later_and_end_where_they_began(ed, client):
    ed.readers()
    ed.issue(1, "notice: Hello")
    chance, start, standing, gone = random.Random(1), contents(ed), {}, set()
    acts = [
        lambda word: client.form(chance.choice([ANN, BOB]), "book")(amount="1", note=word),
        lambda word: client.form("/readers", "add")(name=word, email=f"{word}@example.org"),
        lambda word: client.form("/issue", "write")(title=word),
    ]
    for step in range(14):
        if standing and chance.random() < 0.35:
            word = chance.choice(sorted(standing))
            assert "said" in undo(client, standing.pop(word))
            gone.add(word)
        else:
            standing[word] = chance.choice(acts)(word := f"word{step}x")
        text = b"".join(content or b"" for content, _ in contents(ed).values()).decode()
        assert [word for word in (*standing, *gone) if word in text] == list(standing)
    for reply in chance.sample(list(standing.values()), len(standing)):
        assert "said" in undo(client, reply)
    assert contents(ed) == start


def test_a_broken_folder_is_restored_at_the_desk(ed, client):
    ed.readers()
    ed.write("issues/index.yaml", "format: 1\npublished: []\n")
    assert "on-request.zip" in client.ok("/backups", "back-up")
    sound = contents(ed)
    ed.write("zine.yaml", "title: [")
    ed.write("records/later.yaml", "a: 1\n")
    broken = contents(ed)
    assert client.page("/readers").xpath("//main//a[@href='/backups']")
    send = client.form("/backups", "restore")
    asked = send(yes=False)["ask"]
    assert "replace the settings" in asked
    assert "remove the record later" in asked
    restored = send()
    assert contents(ed) == sound
    undo(client, restored)
    assert contents(ed) == broken
    send(part="zine.yaml", file=("a.zip", min(ed.root.glob("backups/*.zip")).read_bytes()))
    assert "The Test Gazette" in ed.read("zine.yaml")
    assert (ed.root / "records/later.yaml").exists()


def test_the_whole_zine_goes_back_to_before_its_first_issue(ed, client):
    ed.readers()
    ed.issue(1, "notice: Hello")
    # As renaming a game leaves it.
    ed.write("issues/index.yaml", unlisted := "format: 1\n")
    client.ok("/backups", "back-up")
    balances = ed.balances()
    client.ok("/post", "publish")
    pay(client, ANN, "20")
    send = partial(client.form("/backups", "restore"), backup=min(ed.root.glob("backups/0*")).name)
    asked = send(yes=False)["ask"]
    assert "Issue 1 will no longer be published" in asked and ".yaml" not in asked
    assert "Ann Example paid $20.00" in asked
    assert "Ann Example paid $20.00" in " ".join(send()["said"])
    assert ed.balances() == balances
    ed.write("issues/index.yaml", unlisted)
    assert "Accepted" in client.ok("/backups", "accept")
    assert ed.balances() == balances


def test_changes_are_listed_in_the_editors_words(ed, client):
    ed.game()
    client.post("/files/issues/1/chat.md", text="# Idle Chat\n", seen=stamp(""))
    client.ok("/games/alba/particulars", "rename", title="Merlin")
    listed = client.page("/changes").get_element_by_id("main").text_content()
    assert "Saved “Idle Chat” in issue 1." in listed and "Alba is now called Merlin." in listed
    assert ".yaml" not in listed


def test_a_loss_is_accepted_at_the_desk(ed, client):
    ed.readers()
    ed.issue(1, "notice: Hello")
    client.ok("/post", "publish")
    ed.edit("ledger.yaml", "2.00", "3.00")
    ed.refused("check")
    assert "Accepted" in client.ok("/backups", "accept")
    ed.ok("check")


def test_fetched_mail_stays_and_so_does_a_letter_that_has_had_a_receipt(mailed, client):
    mailed.inbox.deliver(mail("cleo", "A Par-Bur, A Mar-Spa, F Bre-Mid"))
    assert "undo" not in client.form("/", "fetch")()
    assert "Fetched mail is kept" in mailed.refused("undo", "--yes")
    pasted = client.form("/postroom/all", "paste")(text="A Vie-Gal", sender="ada-quill")
    assert "undo" not in client.form("/mailbox", "send-receipts")()
    assert "e-mail has been sent since" in refusal(mailed, client, pasted)


@pytest.mark.parametrize("has_links", [True, False])
def test_the_trial_of_an_undo_changes_nothing_in_the_zine(ed, client, monkeypatch, has_links):
    ed.readers()
    ed.game()
    ed.ok("orders", "alba", "England", stdin="F Lon - Nth")
    paste(client)
    pay(client, ANN, "5")
    if not has_links:
        monkeypatch.setattr(Path, "symlink_to", Mock(side_effect=OSError))
    before, whole_copy = contents(ed), Mock(side_effect=undoing.backed_up_names)
    monkeypatch.setattr(undoing, "backed_up_names", whole_copy)
    seen = []
    serial = undoing.recent_changes(Folder(ed.root))[1].change.serial
    undoing.undo_change(Folder(ed.root), serial, lambda _: seen.append(contents(ed)))
    assert seen == [before] and not (ed.root / "post/0002").exists()
    assert whole_copy.called != has_links
