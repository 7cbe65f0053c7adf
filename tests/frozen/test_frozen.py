"""Zines as earlier releases stored them. Each must open whole, and go on. Never edit one."""

import json
import re
import shutil
from pathlib import Path

import pytest
from editor import Editor, pages
from frozen.answers import answers

from zine.source.document import newest_format

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/answers.json"))


@pytest.fixture(params=RELEASES, ids=lambda path: path.name)
def release(request):
    return request.param


@pytest.fixture
def ed(release, tmp_path):
    return Editor(shutil.copytree(release / "zine", tmp_path / "zine"))


def assert_holds(then, now, where="answers"):
    """JSON may gain keys, but never lose or change one."""
    if isinstance(then, dict):
        for key, value in then.items():
            assert_holds(value, now[key], f"{where}.{key}")
    elif isinstance(then, list):
        for number, pair in enumerate(zip(then, now, strict=True)):
            assert_holds(*pair, f"{where}.{number}")
    else:
        assert now == then, where


def test_it_opens_unchanged_and_gives_the_same_answers(ed, release):
    before = ed.sources()
    assert "seal" not in ed.ok("check").err
    assert_holds(json.loads((release / "answers.json").read_text("utf-8")), answers(ed))
    assert "sent" in ed.ok("mail", "87", "--dry-run").out
    assert ed.sources() == before


def test_a_published_issue_is_reprinted_as_it_was(ed):
    ed.ok("build", "87")
    for name in ("issue.pdf", "issue.html", "issue.txt"):
        kept, again = (ed.root / folder / "87" / name for folder in ("issues", "build"))
        assert again.read_bytes() == kept.read_bytes()
    assert "Zoë Specimen" in pages(ed.root / "build/87/labels.pdf")[0]
    assert "Rohan" in "".join(pages(ed.root / "build/87/slips.pdf"))


def test_a_damaged_pdf_is_found_by_the_check(ed):
    kept = ed.root / "issues/87/issue.pdf"
    kept.write_bytes(kept.read_bytes()[:50_000])
    shutil.rmtree(ed.root / "issues/90")
    assert "87/issue.pdf: The published issue.pdf is damaged" in ed.refused("check")


def test_every_game_goes_on_and_an_issue_can_be_withdrawn(ed):
    for game in ("albatross", "tarn", "bittern", "curlew", "dunlin", "shadow", "ring", "dodo"):
        was = ed.json("game", "show", game)["phase"]
        ed.ok("adjudicate", game, "--seal")
        assert ed.json("game", "show", game)["phase"] != was
    assert ed.balances()["Ed Electronic"] == "6.70"
    ed.ok("withdraw", "88-89", "--yes")
    assert ed.balances()["Ed Electronic"] == "6.90"


@pytest.mark.parametrize(
    ("command", "files"),
    [
        ("pay ann-example 1", "zine.yaml"),
        ("subs suspend ann-example", "subscribers.yaml"),
        ("pay ann-example 1", "ledger.yaml"),
        ("waiting add regular bob-sample", "games/waiting.yaml"),
        ("credit", "issues/87/published.yaml"),
        ("mail 87 --dry-run", "issues/87/mailed.yaml"),
        ("game show tarn", "games/tarn/variant/*.yaml"),
        ("game hold albatross", "games/albatross/notices.yaml"),
        ("game deadline albatross 2027-05-01", "games/albatross/turns/F1905M.yaml"),
        ("check", "records/*.yaml assets/variants/*.yaml issues/90/*.yaml games/*/game.yaml"),
        ("post show 1", "post/0001/letter.yaml"),
        ("post show 1", "post/0001/decisions.yaml"),
        ("check", "post/senders.yaml"),
        ("check", "games/[bcr]*/seals/*.yaml"),
    ],
)
@pytest.mark.parametrize("release", RELEASES[-1:], ids=["newest"])
def test_a_file_in_a_later_format_is_refused_and_left_alone(ed, command, files):
    paths = [path for pattern in files.split() for path in ed.root.glob(pattern)]
    for path in paths:
        text = re.sub(r"format: \d\n", "", path.read_text("utf-8"))
        path.write_text(f"format: {newest_format(path) + 1}\nnovelty: yes\n{text}", "utf-8")
    before = ed.sources()
    said = ed.refused(*command.split())
    assert paths and "novelty" not in said
    for path in paths:
        later = newest_format(path) + 1
        assert f"{path.relative_to(ed.root)}:1: This file is in format {later}" in said
    assert ed.sources() == before
