from datetime import date

import pytest

from zine.actions.issues import interval


@pytest.mark.parametrize(
    ("frequency", "day"),
    [
        ("Every five weeks", date(2027, 2, 13)),
        ("6-weekly", date(2027, 2, 20)),
        ("Six weekly, roughly", date(2027, 2, 20)),
        ("Monthly", date(2027, 2, 9)),
        ("every other month", date(2027, 3, 9)),
        ("Every fortnight", date(2027, 1, 23)),
        ("At least quarterly", date(2027, 4, 9)),
    ],
)
def test_frequencies(frequency, day):
    assert date(2027, 1, 9) + interval(frequency) == day


@pytest.mark.parametrize("frequency", ["", "Bimonthly", "bi-monthly", "twice monthly", "Sometimes"])
def test_an_unclear_frequency_is_not_guessed(frequency):
    assert interval(frequency) is None


def test_the_next_issue_follows_a_double_one_and_builds(ed):
    ed.append("zine.yaml", "frequency: Every four weeks\nhouse rules: {map: none}\n")
    ed.game()
    ed.ok("game", "new", "done")
    ed.ok("game", "end", "done", "Abandoned")
    ed.write("issues/5-6/post.md", "## Ann\nHello")
    ed.issue("5-6", "game: alba", "game: done", "letters: post.md", "page: house rules")
    assert "not published yet" in ed.refused("issue", "new")
    ed.ok("publish", "--yes")
    assert "dated before its orders are due" in ed.ok("issue", "new").err
    assert ed.read("issues/7/issue.yaml") == (
        "format: 1\nnumber: 7\ndate: 2027-02-06\ndeadline: 2027-03-13\ncontents:\n"
        "  - article: editorial.md\n  - game: alba\n  - letters: post.md\n"
        "  - page: house rules\n"
    )
    assert "Fall 1901" in ed.printed(7)


def test_the_next_issue_follows_a_number_typed_into_the_first(ed):
    ed.issue(1)
    ed.edit("issues/1/issue.yaml", "number: 1", "number: 87")
    ed.ok("publish", "--yes")
    assert "issues/88" in ed.ok("issue", "new").out


def test_what_the_next_issue_carries_over(ed):
    ed.append("zine.yaml", "frequency: monthly\n")
    ed.write("issues/1/once.md", "# Once\n\nOnly now.")
    ed.write("issues/1/rules.md", "# Rules\n\nSee [the letters](post.md).\n\n![](t.csv)")
    ed.write("issues/1/t.csv", "Fee,Price\nGame,3.00\n")
    ed.write("issues/1/post.md", "## Ann\nPrinted.\n\n## Bob (held over)\nLater, please.\n")
    ed.write("issues/1/brief.md", "A jest.")
    ed.write("issues/1/long.md", "# Saga\n\n" + "On and on. " * 900)
    ed.issue(
        1,
        "article: once.md",
        "{letters: post.md, columns: 3}",
        "{article: rules.md, Standing: yes}",
        "{subzine: Night Ferry, number: 7, standing: yes, contents: [article: once.md]}",
    )
    ed.append("issues/1/issue.yaml", "fillers: [brief.md, long.md]\n")
    assert "Later, please" not in ed.printed()
    ed.ok("publish", "--yes")
    ed.ok("issue", "new", "--double")
    text = ed.printed("2-3")
    for carried in ("Numbers 2 & 3", "Bob Later, please.", "Game 3.00", "Night Ferry 8"):
        assert carried in text
    for left in ("Only now", "Printed.", "A jest"):
        assert left not in text
    assert "long.md" in ed.read("issues/2-3/issue.yaml")
