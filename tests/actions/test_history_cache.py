"""What is remembered of old issues, games and letters changes no result."""

import os
import shutil
from collections import Counter
from pathlib import Path
from random import Random
from types import SimpleNamespace
from unittest.mock import patch

import pytest
from long_run import cases
from no_layout import without_layout
from postroom.office import FRANCE, ITALY, Office

from zine.accounts import ledger_parts
from zine.desk.previews import News
from zine.play.game import Game
from zine.play.letters import Post
from zine.source import file_cache, scan
from zine.source.document import Document
from zine.source.file_cache import Sources, read_once
from zine.source.folder import Folder
from zine.source.mistakes import Mistake

SEAL, RECORD = "games/heron/seals/S1901M.yaml", "issues/1/published.yaml"
RUNNING_SEAL = "games/ibis/seals/S1905M.yaml"
TURN, LETTER = "games/heron/turns/S1901M.yaml", "post/0001/letter.txt"
# Each file, with some of its words and others of the same length.
EDITS = [
    (SEAL, "A par - bur", "A par - pic"),
    (RECORD, "charge: 0.50", "charge: 0.40"),
    ("ledger.yaml", "amount: 5.00", "amount: 6.00"),
    (LETTER, "Bur", "Pic"),
    ("post/0002/letter.yaml", "span: 0-", "span: 1-"),
    (TURN, "letter: 1", "letter: 9"),
    ("games/heron/game.yaml", "ada-quill", "ada-quilt"),
    ("subscribers.yaml", "id: ben-inkpen", "id: bob-inkpot"),
    ("games/heron/notices.yaml", "id: 1", "id: 7"),
    (RUNNING_SEAL, "Spring", "Sprung"),
]


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    """Heron is over and in print, and Ibis goes on."""
    with without_layout():
        office = Office(tmp_path_factory.mktemp("model")).open()
        for who in ("Ada Quill", "Ben Inkpen", "Cleo Vellum"):
            office.ok("pay", who, "5")
        office.receive(FRANCE)
        office.receive(ITALY, sender="ben@example.org")
        office.ok("adjudicate", "heron", "--seal")
        office.ok("game", "end", "heron", "All agreed to stop")
        office.ok("publish", "--yes")
        office.issue(2, "game: ibis")
        office.ok("adjudicate", "ibis", "--seal")
    return office


@pytest.fixture
def office(model, tmp_path, monkeypatch):
    """With a warm cache, which trusts a file's times as soon as the clock has moved on."""
    monkeypatch.setattr(file_cache, "SETTLING_NS", 0)
    monkeypatch.setattr(ledger_parts, "ENTRIES_TO_A_PART", 2)
    office = model.copy(tmp_path / "zine")
    office.ok("status")
    return office


def edit_keeping_times(office, name, old, new):
    before = (path := office.root / name).stat()
    path.write_bytes(path.read_bytes().replace(old.encode(), new.encode(), 1))
    # Windows has no other time by which to tell, as the manual says.
    if os.name != "nt":
        os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


def without_the_cache(office, *command):
    cache = office.root / "build/.cache"
    aside = cache.rename(cache.with_name(".aside"))
    ran = office.run(*command)
    shutil.rmtree(cache, ignore_errors=True)
    aside.rename(cache)
    return ran


def test_nothing_old_is_parsed_again_even_in_a_copy_of_the_folder(office, tmp_path):
    copy = office.copy(tmp_path / "copy")
    with (
        patch.object(Document, "__init__", autospec=True, side_effect=Document.__init__) as parsed,
        patch.object(Post, "_load") as letters,
    ):
        assert "Ibis" in copy.ok("status").out
    paths = {call.args[1].relative_to(copy.root).as_posix() for call in parsed.call_args_list}
    assert "games/ibis/game.yaml" in paths
    assert not letters.called and not [e for e in paths if "heron" in e or e == RECORD]


def test_a_running_game_parses_a_seal_only_to_use_it_and_as_it_was_when_read(office):
    with patch.object(Game, "read_seal", autospec=True, side_effect=Game.read_seal) as read:
        game = Game(Folder(office.root), "ibis")
        assert game.open_turn.id == "F1905M"
        assert not read.called
    (office.root / RUNNING_SEAL).unlink()
    assert game.sealed[0].played[-1].after.units == game.now.state.units


def test_kept_turns_are_those_that_a_replay_gives(ed):
    def stages():
        game = Game(Folder(ed.root), "alba")
        return [
            (e.after, e.state, e.roster, e.proposals, e.last and (e.last.seal, e.last.played))
            for e in game.stages.values()
        ]

    def compare():
        resumed = stages(), stages()
        shutil.rmtree(ed.root / "build/.cache")
        assert resumed == (stages(),) * 2

    ed.readers()
    ed.game()
    for orders in ("A Par - Bur, A Mar - Pie", "A Pie - Tyr", "A Bur - Mun, A Tyr S A Bur - Mun"):
        ed.ok("orders", "alba", "France", stdin=orders)
        ed.ok("adjudicate", "alba", "--seal")
        compare()
    assert stages()[-1][1].dislodged
    ed.write(
        "games/alba/notices.yaml",
        "notices:\n"
        "  - {id: 1, after: S1901M, kind: resignation, powers: [France]}\n"
        "  - {id: 2, after: S1902M, kind: draw, powers: [France, Italy]}\n",
    )
    assert stages()[-1][3] and stages()[1][2]["France"].vacant
    compare()


def test_a_lost_seal_stops_a_running_game(office):
    office.ok("adjudicate", "ibis", "--seal")
    office.ok("status")
    (office.root / RUNNING_SEAL).unlink()
    assert "does not follow from the turns before it" in office.refused("adjudicate", "ibis")


def test_an_old_record_is_kept_through_a_long_wait_between_issues(office):
    (kept,) = office.root.glob("build/.cache/record-*")
    os.utime(kept, (0, 0))
    office.ok("build")
    assert kept.exists()


@pytest.mark.parametrize(("name", "old", "new"), EDITS)
def test_an_edit_that_keeps_size_and_time_is_noticed(office, name, old, new):
    before = office.run("status")
    edit_keeping_times(office, name, old, new)
    assert before != office.run("status") == without_the_cache(office, "status")


@pytest.mark.parametrize("name", [SEAL, RECORD, LETTER, "ledger.yaml", "games/heron/game.yaml"])
def test_a_lost_file_is_reported(office, name):
    (office.root / name).unlink()
    assert name.removesuffix("/published.yaml") in office.refused("status")


def test_a_finished_game_whose_issue_is_withdrawn_is_live_again(office):
    assert "Heron" not in office.ok("status").out
    office.ok("withdraw", "--yes")
    assert "Heron" in office.ok("status").out


@pytest.mark.parametrize("seed", range(cases(2, 40)))
def test_results_are_the_same_with_and_without_it(office, model, seed):
    random = Random(seed)

    def act():
        office.run(
            *random.choice(
                [
                    ("pay", random.choice(["Ada Quill", "Eve Spare"]), random.randint(1, 99)),
                    (
                        "post",
                        "add",
                        office.write("build/a.txt", "A Bud H\nHello"),
                        "--from",
                        "ada-quill",
                    ),
                    ("post", "dismiss", random.choice(["1.1", "2.1", "3"])),
                    ("game", "rename", *random.sample(["heron", "egret"], 2)),
                    ("adjudicate", "ibis", "--seal"),
                    ("game", "end", "ibis", "Abandoned"),
                    ("publish", "--yes"),
                    ("withdraw", "--yes"),
                ]
            )
        )

    def damage():
        name, old, new = random.choice(EDITS)
        if not (path := office.root / name).exists():
            return
        if random.random() < 0.6:
            edit_keeping_times(office, name, old, new)
        else:
            path.rename(path.with_name(random.choice([".gone", f"{path.stem}.yml"])))

    def put_back():
        for name, *_ in EDITS:
            if (office.root / name).parent.exists():
                shutil.copy2(model.root / name, office.root / name)

    def spoil_the_cache():
        path = random.choice(sorted(office.root.glob("build/.cache/*.json")))
        content = path.read_bytes()
        path.write_bytes(random.choice([content[:-9], content.replace(b"1", b"2"), b""]))

    for _ in range(8):
        random.choice([act, act, act, damage, damage, put_back, spoil_the_cache])()
        other = random.choice([("credit",), ("credit", "Ada Quill"), ("post", "list")])
        for command in (("status",), other):
            assert office.run(*command) == without_the_cache(office, *command)


def test_a_change_within_one_tick_of_a_coarse_clock_is_seen(tmp_path):
    path = tmp_path / "a.txt"
    path.write_text("one")
    stopped = path.stat()

    def read():
        sources = Sources(str(tmp_path), [path.name])
        return read_once(tmp_path, "t", ["a"], lambda _: sources, lambda _: path.read_text())["a"]

    with patch.object(scan, "os", SimpleNamespace(stat=lambda _: stopped)):
        assert read() == "one"
        path.write_text("two")
        assert read() == "two"


def test_what_is_saved_while_it_is_being_read_is_not_kept(tmp_path):
    path, sources = tmp_path / "a.txt", Sources(str(tmp_path), ["a.txt"])

    def interrupted(_):
        path.write_text("two")
        return path.read_text()

    path.write_text("one")
    read_once(tmp_path, "t", ["a"], lambda _: sources, interrupted)
    path.write_text("one")
    assert read_once(tmp_path, "t", ["a"], lambda _: sources, lambda _: "one") == {"a": "one"}


@pytest.mark.parametrize(
    "entry",
    [
        "- {date: 2026-01-0N, reader: ada-quill, amount: N}\n",
        "  # A note\n  - date: 2026-01-0N\n\n    reader: Ada Quill\n    amount: N\n",
        '- date: 2026-01-0N\n  reader: ada-quill\n  amount: N\n  note: "one\n- two\n- three"\n',
    ],
)
def test_a_ledger_in_parts_is_read_and_added_to_as_a_whole_one(ed, monkeypatch, entry):
    monkeypatch.setattr(ledger_parts, "ENTRIES_TO_A_PART", 2)
    ed.write("subscribers.yaml", "subscribers:\n  - name: Ada Quill\n")
    text = "# Mine\nentries:\n" + "".join(entry.replace("N", str(n)) for n in range(1, 6))
    ed.write("ledger.yaml", text.encode())
    ed.ok("pay", "Ada Quill", "7")
    assert ed.read("ledger.yaml").startswith(text) and ed.balances() == {"Ada Quill": "22.00"}
    ed.edit("ledger.yaml", "amount: 4", "amount: four")
    line = text[: text.index("amount: 4")].count("\n") + 1
    assert f"ledger.yaml:{line}:" in ed.refused("credit")


def test_the_deadline_screen_is_drawn_again_only_after_a_change(office, client, desk_room):
    desk_room.root = office.root.resolve()
    first = client.get("/").text
    with patch("zine.desk.screens.deadline.status_of") as drawn:
        assert client.get("/").text == first and not drawn.called
    edit_keeping_times(office, *EDITS[0])
    assert "edited by hand" in client.get("/").text


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda letter: (letter / "letter.txt").write_text("A Par - Pic"), "has been edited"),
        (lambda letter: (letter / "letter.yaml").unlink(), "is missing"),
        (lambda letter: (letter / "letter (conflicted copy).yaml").touch(), "a second copy"),
        (lambda letter: (letter / "decisions.yaml").write_text("decisions: 5"), "decisions.yaml"),
        (lambda letter: shutil.copytree(letter, letter.with_name("0001 2")), "a second copy"),
    ],
)
def test_a_reload_sees_a_change_to_an_old_letter(office, client, desk_room, change, words):
    desk_room.root = office.root.resolve()
    assert words not in client.get("/").text
    change(office.root / "post/0001")
    assert words in client.get("/").text


def test_the_desk_does_not_say_that_a_damaged_old_letter_stops_publishing(
    office, client, desk_room
):
    desk_room.root = office.root.resolve()
    edit_keeping_times(office, LETTER, "Bur", "Pic")
    page = client.get("/").text
    assert "has been edited" in page and LETTER in page and "must be done first" not in page
    assert "has been edited" in office.ok("publish", "--yes").err


def test_the_last_builds_mistakes_are_not_shown_while_the_next_is_under_way(
    office, client, desk_room
):
    desk_room.root, mistakes = office.root.resolve(), (Mistake("Its seal is gone."),)
    for changes, is_shown in ((1, True), (2, False)):
        desk_room.news = News(changes=changes, built=1, mistakes=mistakes)
        page = client.get("/").text
        assert ("seal is gone" in page) == ("cannot be set" in page) == is_shown


def test_a_changed_payment_is_reported_once(office):
    edit_keeping_times(office, *EDITS[2])
    ran = office.run("status")
    assert (ran.out + ran.err).count("counted an entry") == 1


def test_the_deadline_screen_lists_a_letters_folder_once(office, client, desk_room):
    desk_room.root = office.root.resolve()
    with (
        patch("os.scandir", side_effect=os.scandir) as scanned,
        patch("os.listdir", side_effect=os.listdir) as named,
    ):
        client.get("/")
        client.get("/")
    listed = Counter(Path(e.args[0]) for e in scanned.call_args_list + named.call_args_list)
    assert listed[desk_room.root / "post/0001"] == 1


def test_what_another_command_did_is_seen_once_the_lock_is_taken(office):
    folder, letter = Folder(office.root), str(office.root / "post/0001")
    before = folder.scan.letter_stamp(letter)
    Path(letter, "decisions.yaml").touch()
    with folder.locked():
        assert folder.scan.letter_stamp(letter) != before


def test_a_broken_record_of_fetching_is_shown_once_and_stops_publishing(office, client, desk_room):
    desk_room.root = office.root.resolve()
    office.write("post/fetched.yaml", "bounces: 5\n")
    page = client.get("/").text
    assert "fetched.yaml" in office.refused("publish", "--yes")
    assert 'class="mistake' in page and 'class="warning' not in page
