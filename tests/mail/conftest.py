"""A published issue to send."""

import shutil

import pytest
from editor import SETTINGS, Editor

PEOPLE = """\
subscribers:
  - {id: ann, name: Ann Example, email: ann@example.org}
  - {id: bob, name: Bob Sample, email: bob@example.org}
  - {id: cy, name: Cy Trader, email: cy@example.org, status: trade}
  - {id: di, name: Di Paper, address: 5 Quiet Street, email: di@example.org}
"""


@pytest.fixture(scope="session")
def published(tmp_path_factory):
    ed = Editor(tmp_path_factory.mktemp("published"))
    ed.write("zine.yaml", SETTINGS + "house rules: {map: none}\n")
    ed.write("subscribers.yaml", PEOPLE)
    for who, amount in (("ann", "7.00"), ("bob", "0.50"), ("di", "3.00")):
        ed.ok("pay", who, amount)
    ed.game(None, "--anonymous")
    ed.edit("games/alba/game.yaml", "England:", "England: ann")
    ed.edit("games/alba/game.yaml", "France:", "France: di")
    ed.orders(England="F Lon-Nth")
    ed.issue(1, "game: alba")
    ed.append("issues/1/issue.yaml", 'personal notes:\n  ann: "Tea & <cake>?\\n.\\nYes"\n')
    ed.ok("publish", "--yes")
    ed.write("zine.yaml", SETTINGS)
    shutil.rmtree(ed.root / "build")
    return ed.root


@pytest.fixture
def ed(published, tmp_path):
    return Editor(shutil.copytree(published, tmp_path / "zine"))
