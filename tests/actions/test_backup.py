import re
import shutil
import sys
import zipfile
from datetime import date

import pytest
from editor import Editor, tool

from zine.actions import publish
from zine.actions.backup import KEPT, back_up
from zine.source.backups import ON_REQUEST, PUBLISHED
from zine.source.folder import Folder


def test_a_backup_is_private_and_restores_as_the_docs_say(ed, tmp_path_factory):
    ed.readers()
    ed.game()
    ed.orders(England="F Lon-Nth")
    ed.issue(1, "game: alba")
    name = f"backups/0001-{date.today()}-issue-1-published.zip"
    assert name in ed.ok("publish", "--yes").out
    assert (ed.root / name).stat().st_mode & 0o077 == 0
    balances, game = ed.balances(), ed.json("game", "show", "alba")
    ed.ok("withdraw", "--yes")
    restored = Editor(tmp_path_factory.mktemp("restored"))
    latest = ed.root / f"backups/0002-{date.today()}-issue-1-before-withdrawal.zip"
    tool(sys.executable, "-m", "zipfile", "-e", latest, restored.root)
    ed.ok("restore", "--all", "--from", "1", "--yes")
    for each in (restored, ed):
        each.ok("check")
        assert (each.balances(), each.json("game", "show", "alba")) == (balances, game)
    assert all(path.stat().st_mode & 0o077 == 0 for path in ed.root.glob("backups/editions/*"))


PDF = "issues/1/issue.pdf"


def published(ed):
    """Returns the backup and the issue's PDF."""
    ed.write("issues/1/a.md", "Words.")
    ed.issue(1, "article: a.md")
    ed.ok("publish", "--yes")
    return next(ed.root.glob("backups/*.zip")), (ed.root / PDF).read_bytes()


def holding_the_pdf(ed):
    def holds(path):
        with zipfile.ZipFile(path) as archive:
            return PDF in archive.namelist()

    return [path.name for path in sorted(ed.root.glob("backups/*.zip")) if holds(path)]


def test_only_the_latest_and_the_renamed_hold_the_pdfs_and_pruning_loses_none(ed):
    first, pdf = published(ed)
    back_up(Folder(ed.root), "", ON_REQUEST).rename(ed.root / "backups/mine.zip")
    ed.write(PDF, b"%PDF- spoilt")
    ed.ok("accept", "--yes")
    made = [back_up(Folder(ed.root), "", ON_REQUEST) for _ in range(KEPT + 1)]
    assert holding_the_pdf(ed) == [made[-1].name, "mine.zip"]
    ed.ok("restore", "--all", "--from", first, "--yes")
    assert (ed.root / PDF).read_bytes() == pdf


def test_a_backup_stays_whole_while_a_shared_pdf_that_it_would_need_is_damaged(ed):
    first, _ = published(ed)
    next(ed.root.glob("backups/editions/1-issue-*.pdf")).write_bytes(b"rot")
    (ed.root / PDF).unlink()
    ed.ok("accept", "--yes")
    ed.ok("backup")
    assert holding_the_pdf(ed) == [first.name]
    ed.ok("restore", PDF, "--yes")
    ed.ok("backup")
    assert first.name not in holding_the_pdf(ed)


def numbered(ed, serial):
    return next(ed.root.glob(f"backups/{serial:04}-*.zip"))


def listed(ed):
    return [re.split(r"\.zip +", e)[1] for e in ed.ok("restore").out.splitlines() if ".zip" in e]


def test_an_older_backup_restores_in_an_empty_folder_or_says_what_it_lacks(ed, tmp_path_factory):
    _, pdf = published(ed)
    ed.ok("backup")
    first, other = numbered(ed, 1), Editor(tmp_path_factory.mktemp("other"))
    own = other.write("games/chess.txt", "Mine.")
    assert "empty" in other.refused("restore", "--all", "--from", first, "--yes")
    shutil.rmtree(own.parent)
    alone = other.write("old.zip", first.read_bytes())
    ran = other.run("restore", "--all", "--from", alone, "--yes")
    assert ran.code and "and 4 more files cannot be put back" in ran.out
    assert other.read("issues/1/a.md") == "Words." and not (other.root / PDF).exists()
    other.ok("restore", "--all", "--from", first, "--yes")
    assert (other.root / PDF).read_bytes() == pdf
    other.ok("check")


def test_a_damaged_backup_is_named_and_never_skipped_in_silence(ed):
    published(ed)
    ed.write("issues/2/b.md", "Later.")
    ed.ok("backup")
    latest = numbered(ed, 2)
    ed.write(latest, latest.read_bytes().replace(b"Later.", b"Rotten"))
    assert listed(ed) == ["partial", "damaged"]
    shutil.rmtree(ed.root / "issues/2")
    assert f"{latest.name}: This backup is damaged" in ed.ok("check").err
    assert f"{latest.name} is damaged" in ed.ok("restore", "--all", "--yes").out
    assert ed.read("issues/2/b.md") == "Later."
    ed.ok("backup")
    ed.write(numbered(ed, 4), b"PK")
    next(ed.root.glob("backups/editions/*.waiting")).unlink()
    assert "0004-" in ed.refused("restore", "--all", "--yes")


@pytest.fixture(params=["with digests", "as an earlier release wrote it"])
def record_kind(request, monkeypatch):
    if request.param != "with digests":
        text = publish.record_text
        old = {"digests": {}, "format": 3}
        monkeypatch.setattr(publish, "record_text", lambda e: text(e.model_copy(update=old)))


@pytest.mark.usefixtures("record_kind")
def test_a_spoilt_edition_is_noticed_and_the_good_one_outlasts_it(ed):
    _, pdf = published(ed)
    for harm, part in (
        (lambda: ed.write(PDF, pdf + b"% Another.\n"), PDF),
        ((ed.root / PDF).unlink, "issues/1"),
    ):
        harm()
        assert f"zine restore {PDF}" in ed.refused("check")
        assert "takes a good copy" in ed.ok("backup").err
        with zipfile.ZipFile(max(ed.root.glob("backups/*.zip"))) as archive:
            assert archive.read(PDF) == pdf
        ed.ok("restore", part, "--yes")
        assert (ed.root / PDF).read_bytes() == pdf
    ed.write("issues/1/issue.txt", ed.read("issues/1/issue.txt").replace("\n", "\r\n").encode())
    ed.ok("check")


@pytest.mark.usefixtures("record_kind")
def test_a_record_is_never_left_with_another_publications_editions(ed):
    published(ed)
    ed.ok("withdraw", "--yes")
    ed.write("issues/1/a.md", "A second thought.")
    ed.ok("publish", "--yes")
    ed.ok("check")
    shutil.rmtree(ed.root / "backups/editions")
    ed.ok("restore", "issues/1", "--from", "1", "--yes")
    assert "Words." in ed.read("issues/1/issue.txt")
    ed.ok("check")
    ed.ok("restore", "--all", "--from", "3", "--yes")
    for lost in ("backups/editions", "issues/1/withdrawn"):
        shutil.rmtree(ed.root / lost)
    for path in ed.root.glob("backups/000[2-9]*"):
        path.unlink()
    ed.refused("restore", "--all", "--from", "1", "--yes")
    assert not (ed.root / "issues/1/issue.txt").exists()
    assert "issue.txt: This published file is missing" in ed.refused("check")


def test_a_backup_says_what_has_gone_since_the_last(ed):
    published(ed)
    ed.write("issues/1/a.md", "")
    assert "issues/1/a.md" in ed.ok("backup").err
    assert "differs is 0001-" in ed.ok("restore", "issues/1/a.md", "--yes").out


def test_a_partial_backup_says_so_and_can_be_saved_whole(ed, tmp_path_factory):
    _, pdf = published(ed)
    stick = tmp_path_factory.mktemp("stick")
    ed.ok("backup", "--to", stick)
    numbered(ed, 2).unlink()
    assert numbered(ed, 1).name.endswith("-partial.zip")
    assert "latest backup is partial" in ed.ok("check").err
    ed.ok("backup", "--from", "1")
    assert "already" in ed.refused("backup", "--from", "1")
    for whole in (*stick.iterdir(), *ed.root.glob("backups/whole-*")):
        with zipfile.ZipFile(whole) as archive:
            assert archive.read(PDF) == pdf
    numbered(ed, 1).rename(ed.root / "backups/first-year.zip")
    assert sorted(listed(ed)) == ["partial", "whole"]


def test_the_record_that_was_changed_is_the_one_named(ed):
    ed.readers()
    published(ed)
    ed.issue(2, "notice: Hello")
    ed.ok("publish", "--yes")
    balances = ed.balances()
    ed.edit("issues/1/published.yaml", "charge: 0.50", "charge: 0.25")
    ed.ok("backup")
    assert "zine restore issues/1/published.yaml" in ed.refused("credit")
    ed.ok("restore", "issues/1/published.yaml", "--yes")
    assert ed.balances() == balances


def test_a_plain_zip_as_earlier_releases_made_restores(ed):
    _, pdf = published(ed)
    with zipfile.ZipFile(old := ed.root / "old.zip", "w") as archive:
        for path in (ed.root / "zine.yaml", *ed.root.glob("issues/**/*.*")):
            archive.write(path, path.relative_to(ed.root))
    shutil.rmtree(ed.root / "backups")
    shutil.rmtree(ed.root / "issues")
    ed.ok("restore", "--all", "--from", old, "--yes")
    assert (ed.root / PDF).read_bytes() == pdf


def test_it_holds_the_zine_and_what_the_zine_names_and_nothing_else(ed):
    ours = ["templates/theme.css", "assets/fonts/a.ttf", "art/logo.png", "art/cat.png"]
    for name in (*ours, "build/1/issue.pdf", ".git/HEAD", ".venv/x", "tax.txt", "games/.x.1.draft"):
        ed.write(name, "x")
    ed.append("zine.yaml", f"logo: art/logo.png\nmotto: {'long ' * 100}\n")
    ed.write("issues/1/issue.yaml", "contents: [../../rules.md, ../../..]\n")
    ed.write("issues/2/issue.yaml", "contents: [never closed\n")
    ed.write("rules.md", "![A cat](art/cat.png)")
    (ed.root / "issues/round").symlink_to(ed.root / "issues")
    with zipfile.ZipFile(back_up(Folder(ed.root), "1", PUBLISHED)) as archive:
        issues = ["issues/1/issue.yaml", "issues/2/issue.yaml"]
        assert sorted(archive.namelist()) == sorted([*ours, *issues, "zine.yaml", "rules.md"])


def test_only_the_latest_are_kept_and_none_is_overwritten(ed):
    own = ed.write("backups/keep this.zip", "x")
    made = [back_up(Folder(ed.root), "1", PUBLISHED) for _ in range(KEPT + 2)]
    assert sorted(ed.root.glob("backups/*.zip")) == [*made[2:], own]
