"""Follows the guide as it is printed."""

import re
import shlex

import pytest
from editor import CHECKOUT, Editor, pages
from no_layout import without_layout

GUIDE = (CHECKOUT / "docs/guide.md").read_text("utf-8")
# A block, with the line that leads up to it.
BLOCK = re.compile(r"([^\n]*)\n\n```(\w+)\n(.*?)```(?=\n)", re.S)


def squeezed(text):
    return " ".join(text.split())


def expanded(ed, args):
    """As the shell does with `*`."""
    for arg in args:
        yield from sorted(ed.root.glob(arg)) if "*" in arg else [arg]


def follow(ed, text):
    """Runs each `sh` block, and saves each that follows a file's name. Any other is output."""
    said = ""
    blocks = BLOCK.findall(text)
    assert 2 * len(blocks) == text.count("```")
    for lead, language, body in blocks:
        if language == "sh":
            said = ""
            for program, *args in map(shlex.split, body.splitlines()):
                if program == "cd":
                    ed.root = (ed.root / args[0]).resolve()
                else:
                    assert program == "zine"
                    said += ed.ok(*expanded(ed, args)).out
        elif not (file := re.search(r"`([^`]+)`:$", lead)):
            assert squeezed(body) in squeezed(said)
        elif "Fill in these lines" in lead:
            for line in body.splitlines():
                ed.edit(file[1], f"\n{line.split()[0]}\n", f"\n{line}\n")
        else:
            ed.write(file[1], body)


def test_the_guide_takes_a_game_from_its_start_to_its_end(tmp_path):
    ed = Editor(tmp_path)
    first_issue, rest = GUIDE.split("\n## Deadline night\n")
    follow(ed, first_issue)
    with without_layout():
        follow(ed, rest)

    def issue(number):
        return squeezed(" ".join(pages(ed.root / f"issues/{number}/issue.pdf"))).lower()

    assert "welcome to the first gazette" in issue(1)
    for words in ("great powers oversleep", "for swimming", "cy placeholder", "fine first issue"):
        assert words in issue(2)
    assert "after belgium" not in issue(2)
    assert "f bre-mao" in issue(2)
    assert "misread france" in issue(4) and "a draw between england and france" in issue(4)
    assert "never did get belgium" in issue(5)
    ended = ed.json("game", "show", "albatross")
    assert ended["phase"] is None and "A bel" in ended["units"]["France"]
    assert ed.balances() == {
        "Ann Example": "6.50",
        "Bob Sample": "5.25",
        "Cy Placeholder": "0.00",
        "Di Specimen": "4.00",
    }
    assert ed.ok("check").err == ""
    assert ed.ok("post", "list").out == "Nothing waits.\n"
    press = Editor(tmp_path / "practice").ok("post", "press").out
    assert "new management" in press and "lost her stamps" not in press


def test_the_guide_has_at_most_6000_words():
    assert len(GUIDE.split()) <= 6000


def test_every_picture_is_shown_described_and_small():
    shown = re.findall(r"!\[[^]]+\]\(pictures/(.*?)\)", GUIDE)
    pictures = list(CHECKOUT.glob("docs/pictures/*"))
    assert {each.name for each in pictures} == {*shown}
    assert max(each.stat().st_size for each in pictures) < 120_000


@pytest.mark.parametrize("page", ["guide.md", "reference/desk.md"])
def test_the_words_in_bold_are_the_desks_own(page):
    sources = [*CHECKOUT.glob("zine/desk/templates/**/*.html"), *CHECKOUT.glob("zine/**/*.py")]
    desk = "".join(path.read_text("utf-8") for path in sources)
    bold = re.findall(r"\*\*(.+?)\*\*", (CHECKOUT / "docs" / page).read_text("utf-8"))
    assert bold and [words for words in bold if words not in desk] == []


def test_the_samples_post_is_seen_to_and_its_bag_is_not_filed(tmp_path):
    ed = Editor(tmp_path)
    ed.ok("init", ".", "--sample")
    assert ed.ok("post", "list").out == "Nothing waits.\n"
    assert "Bon voyage" in ed.kept() and "new management" not in ed.ok("post", "press").out


def test_a_running_zine_starts_at_its_own_number(tmp_path):
    Editor(tmp_path).ok("init", ".", "--issue", 87)
    ed = Editor(tmp_path)
    assert "Issue 87 is in preparation" in ed.ok("status").out
    assert "number: 87" in ed.read("issues/87/issue.yaml")
    assert "its own issues" in ed.refused("init", "other", "--sample", "--issue", 87)


def test_first_players_are_named_once_each(ed):
    ed.readers()
    ed.game()
    ed.ok("player", "add", "alba", "england", "ann example")
    assert "named twice" in ed.refused("player", "add", "alba", "France", "ann-example")
    assert "not a power" in ed.refused("player", "add", "alba", "France-Italy", "Bob Sample")
    ed.ok("adjudicate", "alba", "--seal")
    assert ed.ok("game", "list").out == "alba  Fall 1901\n"
    assert "player replace" in ed.refused("player", "add", "alba", "England", "Bob Sample")
    assert "England  Ann Example" in ed.ok("player", "list", "alba").out


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("pay Ann Example 5", "double quotes"),
        ("new game alba", "Did you mean `zine game new`?"),
        ("biuld", "Did you mean 'build'?"),
        ("pay Nobody 5", "zine subs add"),
    ],
)
def test_a_newcomers_command_gets_advice(ed, typed, advice):
    assert advice in " ".join(ed.refused(*typed.split()).replace("│", "").split())


def test_a_newcomers_first_issue_gets_advice(tmp_path):
    Editor(tmp_path).ok("init", ".")
    ed = Editor(tmp_path)
    ed.readers()
    ed.edit("zine.yaml", "paper: letter", "paper: a5")
    ed.game()
    ed.ok("player", "add", "alba", "Austria-Hungary", "Ann Example")
    ed.append("issues/1/editorial.md", "\n#Thanks\n\n#1 again\n")
    ed.edit("issues/1/issue.yaml", "# - game: albatross", "  - game: alba\n  turn: start")
    assert "under the word after the dash" in ed.refused("check")
    ed.edit("issues/1/issue.yaml", "  turn: start", "    turn: start")
    said = ed.refused("publish")
    assert "still says 'Your Name'" in said and "'Write your first editorial here'" in said
    assert "no player for England, France," in said
    assert said.count("Put a space after") == 1 and "editorial.md:6: Put a space after #" in said
    assert "--booklet" in ed.ok("copies").out
