"""The one reader behind lists of readers, votes and printed tables."""

import pytest

from zine.source.mistakes import Refusal
from zine.source.spreadsheets import read_sheets


def rows_in(tmp_path, data, headings=lambda _: 0):
    (path := tmp_path / "a.csv").write_bytes(data)
    (sheet,) = read_sheets(path, headings)
    return sheet.rows


@pytest.mark.parametrize(
    ("data", "rows"),
    [
        (b"a;1,5\nb;2,5\n", [(1, ["a", "1,5"]), (2, ["b", "2,5"])]),
        (b"sep=|\n\na|b\n", [(3, ["a", "b"])]),
        (b'a,"b_x000D_\nc"\nd,e\n', [(1, ["a", "b\nc"]), (3, ["d", "e"])]),
        (b"a\nb\nc\nd\ne, f\n", [(1, ["a"]), (2, ["b"]), (3, ["c"]), (4, ["d"]), (5, ["e, f"])]),
    ],
    ids=["decimal commas", "named separator", "line break", "one column"],
)
def test_rows_keep_their_lines(tmp_path, data, rows):
    assert rows_in(tmp_path, data) == rows


def test_headings_outrank_regular_rows(tmp_path):
    rows = rows_in(tmp_path, b"Name,Note\na;b\nc;d\n", lambda rows: "Name" in rows[0].cells)
    assert [row.cells for row in rows] == [["Name", "Note"], ["a;b"], ["c;d"]]


@pytest.mark.parametrize(
    ("data", "says"),
    [(b'a,b\nc,"d\ne,f\n', ':2: A " opens here'), (b"\xd0\xcf\x11\xe0", "such as .xls")],
)
def test_what_cannot_be_read_is_named(tmp_path, data, says):
    with pytest.raises(Refusal, match=says):
        rows_in(tmp_path, data)
