"""Each W becomes a word that must print once, and each S one that must not."""

import re
from html import escape
from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from long_run import cases
from writing.writer import docx, para, run, whole

from zine.source.mistakes import Refusal

CONSTRUCTS = [
    *("W W", "*W* **W** `W`", "> W\n> W", "### W", "W\n===", "* * *", "```\nW\n```", "    W"),
    *("4) W", "a) W\nb) W", "- ii) W", "  - W", "2.1) W", "1°/ W", "A. W\nB. W", "W\n1901. W"),
    *("W[^N]\n\n[^N]: W", "W^[W]", "[[S[^N]]]\n\n[^N]: S", "W [[S\n\nS]] W", "((W\n\nW))"),
    *("::: verse\nW\n  W\n\nW\n:::", "::: columns\nW\tW\n1) W\nW\n:::", "::: divider W"),
    *("::: box W\nW\n::: signed\nW\nW\n:::\n:::", "::: wide\nW\n:::", "Table: W", "W\tW\nW\tW"),
    *("| W | W |\n|-|-|\n| W | ![W](dog.png) |", 'W ![W](dog.png "W") W', "[W](letters.md)"),
    *('![W](dog.png "wide")', "[W](https://example.org)", "W   W\nW   W"),
    *(
        "<u>W</u><br>W",
        "i) W\nii) W",
        "5) W",
        "W\tW\t\n\tW\tW\nW\t1\t2",
        "::: columns\n* W\nW\n:::",
    ),
]
MARKS = [
    *("W", " W ", "W W", " ", "  ", "\t", "\n", "\n", "\n\n", "*", "**", "_", "`", "```", "~~~"),
    *("#", "## ", "> ", "- ", "1. ", "a) ", "i) ", "(4) ", "|", "\n|-|-|\n", "---", "===", "\\"),
    *(":::", "\n:::\n", "\n::: box ", "\n::: verse\n", "\n::: columns\n", "\n::: continued\n"),
    *("[ ", " ]", "^[ ", "!", "(", ")", "((", "))", "[^1]", "\n[^1]: ", " ](dog.png)", '"', "'"),
    *("Table: ", "<", ">", "&", "-", " [[S]] ", "<u>", "</u>", "<br>", "\n::: end\n"),
]
KINDS = pytest.mark.parametrize("name", ["a.md", "a.txt", "a.docx"])


def check(w, name, pattern, letters):
    numbers = count()
    text = re.sub("[WS]", lambda found: f"{found[0].lower()}{next(numbers)}q", pattern)
    content = text
    if name == "a.docx":
        halves = ((line[: len(line) // 2], line[len(line) // 2 :]) for line in text.split("\n"))
        content = docx(*(para(run(left, "b"), run(right, "i")) for left, right in halves))
    manuscript = w.read(content, name, letters=letters, title=True)
    html = f"{escape(manuscript.title)} {whole(manuscript)}"
    assert not re.search("[\x00-\x08\x0e-\x1f]", html)
    printed = re.sub("<[^>]*>", "", re.sub('<div class="divider" data-words=', "", html))
    assert not re.findall(r"s\d+q", html + printed)
    return sorted(re.findall(r"w\d+q", printed)), sorted(re.findall(r"w\d+q", text))


@KINDS
def test_every_construct_beside_every_other(w, name):
    # Outside Markdown a note is ordinary text, and so prints though its call is cut.
    usable = [each for each in CONSTRUCTS if name == "a.md" or "]: S" not in each]

    @settings(max_examples=cases(30, 60))
    @given(st.lists(st.sampled_from([*usable, "## W"]), max_size=12), st.booleans())
    def holds(pieces, letters):
        pattern = "\n\n".join(piece.replace("N", str(n)) for n, piece in enumerate(pieces))
        printed, typed = check(w, name, pattern, letters)
        assert printed == typed

    holds()


@KINDS
def test_junk_is_printed_or_refused(w, name):
    @settings(max_examples=cases(60, 150))
    @given(st.lists(st.sampled_from(MARKS), max_size=25), st.booleans())
    def holds(pieces, letters):
        try:
            printed, typed = check(w, name, "".join(pieces), letters)
        except Refusal as refusal:
            assert all(mistake.file for mistake in refusal.mistakes)
        else:
            assert printed == typed

    holds()
