from datetime import date

import pytest

from zine.jobs.next_issue import interval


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
    ed.ok("issue", "new")
    assert ed.read("issues/7/issue.yaml") == (
        "format: 1\nnumber: 7\ndate: 2027-02-06\ndeadline: 2027-03-13\ncontents:\n"
        "  - article: editorial.md\n  - game: alba\n  - page: house rules\n  - letters: "
        "letters.md\n"
    )
    assert "Fall 1901" in ed.printed(7)
