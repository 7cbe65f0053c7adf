import sys
import zipfile
from datetime import date

from editor import Editor, tool

from zine.actions.backup import KEPT, back_up
from zine.source.backups import PUBLISHED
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
    for backup in (name, f"backups/0002-{date.today()}-issue-1-before-withdrawal.zip"):
        restored = Editor(tmp_path_factory.mktemp("restored"))
        tool(sys.executable, "-m", "zipfile", "-e", ed.root / backup, restored.root)
        restored.ok("check")
        assert (restored.balances(), restored.json("game", "show", "alba")) == (balances, game)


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
