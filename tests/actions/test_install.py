import os
import re
import shutil
import subprocess
import sys
from importlib import import_module

import pytest
from editor import Editor
from typer.main import get_command, get_group

from zine.cli.app import DAILY, MODULES, app


def python(script, cwd):
    return subprocess.run([sys.executable, "-c", script], cwd=cwd, capture_output=True, text=True)


def test_the_sample_is_sound_and_its_seals_are_the_judges(tmp_path):
    ed = Editor(tmp_path)
    ed.ok("init", ".", "--sample")
    assert ed.ok("check").err == ""
    assert "already here" in ed.refused("init", ".")


def test_a_new_zine_is_empty_and_builds(tmp_path):
    Editor(tmp_path).ok("init", "odd: name")
    ed = Editor(tmp_path / "odd: name")
    assert ed.json("credit") == []
    assert "Odd: Name" in ed.printed()
    assert Editor(ed.root / "issues/1").ok("check").out == "No mistakes.\n"
    shutil.rmtree(ed.root / "issues")
    ed.ok("status")
    assert "no issue yet" in ed.refused("build")


def test_a_zine_started_in_this_folder_is_named_in_full(tmp_path):
    assert f"Your zine is in {tmp_path.resolve()}.\n" in Editor(tmp_path).ok("init", ".").out


def test_missed_turns_are_counted_in_words(ed):
    ed.append("zine.yaml", "house rules: {civil disorder: never}\n")
    ed.game()
    ed.ok("adjudicate", "alba", "--seal")
    assert "missed the last turn" in ed.ok("player", "list", "alba").out
    ed.ok("adjudicate", "alba", "--seal")
    assert "missed the last 2 turns" in ed.ok("player", "list", "alba").out


def test_outside_a_zine_the_message_says_what_to_do(tmp_path):
    assert "zine init" in Editor(tmp_path).refused("build")


@pytest.mark.parametrize("args", [["--help"], ["judge", os.devnull]])
def test_light_commands_import_nothing_heavy(tmp_path, args):
    ran = python(
        "import atexit, sys; from zine.cli import run\n"
        "atexit.register(lambda: print('heavy', {'weasyprint', 'jinja2'} & {*sys.modules}))\n"
        f"sys.argv = ['zine', *{args}]; run()",
        tmp_path,
    )
    assert ran.stdout.endswith("heavy set()\n")


def test_the_help_fits_a_screen_and_names_every_command(ed):
    lines = ed.ok("--help").out.splitlines()
    assert len(lines) < 24 and max(map(len, lines)) <= 80
    assert {*get_command(app).commands} <= {*re.findall(r"\w+", "\n".join(lines))}
    assert "For every issue" in ed.run().out


def test_the_tables_of_commands_agree_with_their_modules():
    for module, names in MODULES.items():
        assert {*get_group(import_module(f"zine.cli.{module}").commands).commands} == {
            *names.split()
        }
    commands = get_command(app).commands
    assert {name: commands[name].get_short_help_str(66) for name in DAILY} == DAILY


def test_a_missing_pango_gives_advice(ed, tmp_path_factory, monkeypatch):
    ed.issue(1)
    # So that it is missing for the worker too.
    site = tmp_path_factory.mktemp("site")
    (site / "sitecustomize.py").write_text(
        "import cffi\n"
        "def dlopen(*_, **__): raise OSError('cannot load library')\n"
        "cffi.FFI.dlopen = dlopen\n"
    )
    monkeypatch.setenv("PYTHONPATH", str(site), prepend=os.pathsep)
    ran = python("import sys, zine.cli; sys.argv = ['zine', 'build']; zine.cli.main()", ed.root)
    assert (ran.returncode, ran.stdout) == (1, "")
    assert ran.stderr.startswith("Typesetting needs the Pango library")


def test_a_bad_scenario_stops_no_other(tmp_path):
    ran = Editor(tmp_path).run("judge", stdin='oops\n{"id": "b", "turns": []}\n')
    assert ran.code == 1
    assert ran.out.splitlines()[1] == '{"id": "b", "turns": []}'
