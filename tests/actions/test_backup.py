import shutil
import sys
import zipfile
from datetime import date

from editor import Editor, tool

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
    made = [back_up(Folder(ed.root), "", ON_REQUEST) for _ in range(KEPT + 1)]
    assert holding_the_pdf(ed) == [made[-1].name, "mine.zip"]
    ed.ok("restore", PDF, "--from", first, "--yes")
    assert (ed.root / PDF).read_bytes() == pdf


def test_a_backup_stays_whole_while_a_shared_pdf_that_it_would_need_is_damaged(ed):
    first, _ = published(ed)
    next(ed.root.glob("backups/editions/1-issue-*.pdf")).write_bytes(b"rot")
    (ed.root / PDF).unlink()
    ed.ok("backup")
    assert holding_the_pdf(ed) == [first.name]
    ed.ok("restore", PDF, "--yes")
    ed.ok("backup")
    assert first.name not in holding_the_pdf(ed)


def test_an_older_backup_restores_elsewhere_and_says_what_it_lacks(ed, tmp_path_factory):
    first, pdf = published(ed)
    ed.ok("backup")
    other = Editor(tmp_path_factory.mktemp("other"))
    other.write("zine.yaml", ed.read("zine.yaml"))
    alone = other.write("taken/old.zip", first.read_bytes())
    said = other.ok("restore", "--all", "--from", alone, "--yes").out
    assert "and 4 more files cannot be put back" in said
    assert other.read("issues/1/a.md") == "Words." and not (other.root / PDF).exists()
    other.ok("restore", "--all", "--from", first, "--yes")
    assert (other.root / PDF).read_bytes() == pdf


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
