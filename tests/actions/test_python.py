"""The public Python API. A released program relies on all that is asserted here."""

import inspect
import json
import re
from contextlib import chdir

import pytest
from editor import CHECKOUT, pages

import zine

pytestmark = pytest.mark.laid_out

MANUAL = (CHECKOUT / "docs/reference/programs.md").read_text("utf-8").partition("## Python")[2]


def test_the_manual_names_the_whole_api_with_its_arguments():
    documented = dict(re.findall(r"^\| `(\w+)(\(.*?\))?` \|", MANUAL, re.M))
    assert sorted(documented) == zine.__all__
    for name in ("judge", "check", "build"):
        actual = inspect.signature(getattr(zine, name)).parameters
        assert re.findall(r"(\w+)(?:=None)?", documented[name]) == list(actual)


def test_the_manuals_example_runs(ed, capsys):
    ed.ok("init", "gazette")
    with chdir(ed.root):
        exec(re.search(r"```python\n(.*?)```", MANUAL, re.S)[1], {})
    issue = ed.root / "gazette/build/1/issue.pdf"
    assert str(issue) in capsys.readouterr().out.splitlines()
    assert pages(issue)


def test_judge_gives_what_the_command_gives(ed):
    ed.ok("variant", "new", "ours", "--extends", "standard")
    turn = {"phase": "S1901M", "orders": {"Italy": ["A Ven-Tri", "what?"]}}
    scenario = {"id": 7, "variant": "ours", "turns": [turn]}
    printed = json.loads(ed.ok("judge", stdin=json.dumps(scenario)).out)
    assert zine.judge(scenario, folder=ed.root) == printed
    with pytest.raises(zine.Refusal, match="no variant 'ours'"):
        zine.judge(scenario)
    with pytest.raises(zine.Refusal, match="`turns` must be a list"):
        zine.judge({})


def test_mistakes_come_with_file_and_line(ed):
    assert zine.check(ed.root) == []
    ed.edit("zine.yaml", "paper: letter", "paper: leter")
    ed.issue(3)
    for job in (lambda: zine.check(str(ed.root)), lambda: zine.build(ed.root, 3)):
        with pytest.raises(zine.Refusal) as raised:
            job()
        [mistake] = raised.value.mistakes
        assert (mistake.file, mistake.line) == (ed.root / "zine.yaml", 8)
        assert "'letter'" in mistake.message
    with pytest.raises(zine.Refusal, match="no such folder"):
        zine.check(ed.root / "elsewhere")
