import io
import os
import random
import shutil
import time
from unittest.mock import patch

import pytest
from editor import CHECKOUT, pages
from PIL import Image

OUTPUTS = ("issue.pdf", "booklet.pdf", "labels.pdf", "issue.html", "issue.txt")
FONTS = ("Oswald-Regular", "CourierPrime-Regular", "CourierPrime-Bold")


def picture(ed, name, shade):
    Image.linear_gradient("L").rotate(shade).save(file := io.BytesIO(), "PNG")
    ed.write(name, file.getvalue())


def font(ed, number):
    source = CHECKOUT / f"assets/fonts/{FONTS[number % 3]}.ttf"
    ed.write("assets/fonts/Oswald-SemiBold.ttf", source.read_bytes())


EDITS = {
    "text": lambda ed, n: ed.append("issues/1/a.md", f"\n\nParagraph {n}."),
    "picture": lambda ed, n: picture(ed, "issues/1/p.png", n * 20),
    "picture in a style": lambda ed, n: picture(ed, "rule.png", n * 20),
    "filler": lambda ed, n: ed.write("issues/1/f.md", f"Filler {n}."),
    "template": lambda ed, n: ed.write("templates/colophon.html", f"<p>Colophon {n}</p>"),
    "font": font,
    "orders": lambda ed, n: ed.orders(England=f"F Lon-{('Nth', 'Eng', 'Wal')[n % 3]}"),
    "price": lambda ed, n: ed.edit("zine.yaml", "americas: ", "americas: 1"),
    "payment": lambda ed, n: ed.ok("pay", "ann-example", n + 1),
}


@pytest.fixture
def zine(ed):
    ed.readers()
    ed.write("issues/1/a.md", "# Title\n\n![A caption](p.png)\n\nSee [the other](b.md).")
    ed.write("issues/1/b.md", "# Other\n\nMore words.")
    picture(ed, "issues/1/p.png", 0)
    ed.issue(1, "article: a.md", "article: b.md")
    return ed


def built(ed):
    ran = ed.ok("build")
    return ran.out, ran.err, [(ed.root / "build/1" / name).read_bytes() for name in OUTPUTS]


def is_laid_out(ed, what):
    with patch(what, side_effect=RuntimeError):
        try:
            ed.ok("build")
        except RuntimeError:
            return True
    return False


@pytest.mark.parametrize("seed", range(2))
def test_any_edits_give_the_bytes_of_a_clean_build(zine, seed):
    zine.game()
    zine.append("issues/1/issue.yaml", "#\n  - game: alba\nfillers: [f.md]\n")
    zine.write("templates/extra.css", ".tagline, .heading { background: url(rule.png) }")
    EDITS["filler"](zine, 0)
    EDITS["picture in a style"](zine, 0)
    built(zine)
    # Between them the seeds make every edit, each alone against what the cache holds.
    names = random.Random(0).sample(list(EDITS), len(EDITS))[seed::2]
    for number, name in enumerate(names, 1):
        EDITS[name](zine, number)
        cached = built(zine)
        shutil.rmtree(zine.root / "build")
        assert cached == built(zine), name


def test_only_what_changed_is_done_again(zine):
    first = built(zine)
    assert not is_laid_out(zine, "zine.jobs.build.build")
    zine.ok("pay", "ann-example", "5")
    assert not is_laid_out(zine, "zine.typeset.issue.Typesetting.pages")
    assert "$6.50" in pages(zine.root / "build/1/labels.pdf")[0]
    assert built(zine)[2][0] == first[2][0]
    zine.append("issues/1/b.md", " And more.")
    assert is_laid_out(zine, "zine.typeset.issue.Typesetting.pages")


def test_a_damaged_cache_or_output_is_made_again(zine):
    first = built(zine)
    zine.write("build/1/issue.pdf", "scribble")
    assert built(zine) == first
    for path in filter(lambda path: path.is_file(), (zine.root / "build/.cache").rglob("*")):
        path.write_bytes(path.read_bytes()[:-9])
    assert built(zine) == first


def test_an_old_cache_is_pruned(zine):
    old = zine.write("build/.cache/pages-old", "stale")
    os.utime(old, (time.time() - 40 * 86400,) * 2)
    built(zine)
    assert not old.exists()


def test_one_section_is_proofed_whatever_is_wrong_with_the_rest(zine):
    zine.append("issues/1/issue.yaml", "#\n  - article: unwritten.md\n")
    zine.write("ledger.yaml", "entries: [")
    zine.ok("build", "--only", "a.md")
    (text,) = pages(zine.root / "build/1/proof.pdf")
    assert "See the other (page ?)." in " ".join(text.split())
    assert "More words" not in text
    assert not (zine.root / "build/1/issue.pdf").exists()
    assert "There is no file 'unwritten.md'" in zine.refused("build", "--only", "unwritten.md")


@pytest.mark.parametrize(("name", "words"), [("alba", "Spring 1901"), ("Ferry", "More words")])
def test_a_game_or_a_subzine_is_proofed_by_its_name(zine, name, words):
    zine.game()
    zine.issue(1, "article: a.md", "game: alba", "{subzine: Ferry, contents: [article: b.md]}")
    zine.ok("build", "--only", name)
    assert words in pages(zine.root / "build/1/proof.pdf")[0]
    assert "Did you mean 'alba'?" in zine.refused("build", "--only", "albaa")
