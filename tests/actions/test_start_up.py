"""What the daily commands load, and how a command's own process ends."""

import subprocess
import sys

import pytest

SLOW = {"weasyprint", "jinja2", "pikepdf", "PIL", "flask", "rich", "lxml", "zine.typeset"}
SLOW |= {"zine.records.catalogue", "zine.variants.schema"}
EDITION = {"markdown_it", "zine.edition.assemble"}
CUTTER = {"zine.letters.cutter"}
GAMES = {"zine.play.game", "zine.gamekit"}


def python(ed, *args):
    return subprocess.run([sys.executable, *args], cwd=ed.root, capture_output=True, text=True)


@pytest.mark.parametrize(
    ("command", "needed", "not_needed"),
    [
        ("status", EDITION, {"typer", "filelock", *CUTTER}),
        ("post add letter.txt --from ann-example", CUTTER, {"typer", "dateutil", *EDITION}),
        ("post list", GAMES, EDITION),
        ("orders alba France letter.txt", CUTTER, EDITION),
        ("adjudicate alba", GAMES, {"filelock", *CUTTER, *EDITION}),
        ("pay ann-example 5.00", {"filelock"}, {"dateutil", *GAMES, *EDITION}),
        ("credit", {"zine.accounts.books"}, {"filelock", "dateutil", *GAMES, *EDITION}),
    ],
)
def test_a_daily_command_imports_only_what_it_needs(ed, command, needed, not_needed):
    ed.readers()
    ed.game()
    ed.issue(1, "game: alba")
    ed.write("letter.txt", "A Par - Bur\n")
    ed.ok("orders", "alba", "England", stdin="F Lon - Nth")
    ran = python(ed, "-X", "importtime", "-m", "zine", *command.split())
    assert ran.returncode == 0, ran.stderr
    imported = {line.rpartition("|")[2].strip() for line in ran.stderr.splitlines()}
    assert needed <= imported
    assert not imported & (SLOW | not_needed)


def test_leaving_early_keeps_the_status_the_output_and_the_libraries_clearing_up(ed):
    script = (
        "import atexit, sys, zine.cli\n"
        "def run():\n"
        "    atexit.register(print, 'cleared up', end='')\n"
        "    print('said')\n"
        "    sys.exit(3)\n"
        "zine.cli.run = run; zine.cli.main()"
    )
    ran = python(ed, "-c", script)
    assert (ran.returncode, ran.stdout) == (3, "said\ncleared up")


def test_a_crash_is_still_reported(ed):
    ran = python(ed, "-c", "import zine.cli; zine.cli.run = lambda: 1 / 0; zine.cli.main()")
    assert ran.returncode == 1 and "ZeroDivisionError" in ran.stderr
