from pathlib import Path

import pytest
from editor import READERS


@pytest.mark.parametrize(
    ("name", "content", "command", "limit"),
    [
        ("ledger.yaml", "a: &a [x, x]\nb: [*a, *a]\n", ["credit"], "cannot begin with *, &"),
        ("ledger.yaml", f"entries: [{'a, ' * 1000}]", ["credit"], "1,000 keys and values"),
        ("issues/1/a.csv", "a,b,c,d\n" * 5001, ["check"], "20,000 cells"),
        ("a.csv", READERS + "Jo\n" * 20_000, ["subs", "import", "a.csv"], "20,000 rows"),
        ("issues/1/a.md", "word " * 200_001, ["check"], "1,000,000 characters"),
    ],
    ids=["aliases", "values", "cells", "rows", "characters"],
)
def test_a_file_past_a_limit_is_refused_by_name(ed, monkeypatch, name, content, command, limit):
    monkeypatch.setattr("zine.source.yaml_tree.MOST_VALUES", 1000)
    ed.issue(1, f"article: {Path(name).name}")
    ed.write(name, content)
    said = ed.refused(*command)
    assert said.startswith(name) and limit in said
