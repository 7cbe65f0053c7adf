import io
import os
import shutil
import time
from unittest.mock import patch

import pytest
from editor import CHECKOUT, pages
from long_run import IS_LONG_RUN
from PIL import Image

from zine.typeset import stylesheets, templates
from zine.typeset.progress import following

pytestmark = pytest.mark.laid_out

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
    "price": lambda ed, n: ed.edit("zine.yaml", "americas: ", "americas: 1"),
    "template": lambda ed, n: ed.write("templates/colophon.html", f"<p>Colophon {n}</p>"),
    "font": font,
    "payment": lambda ed, n: ed.ok("pay", "ann-example", n + 1),
    # A map is slow to set, and so comes last.
    "map": lambda ed, n: ed.edit("zine.yaml", "house rules: {map: none}", ""),
    "orders": lambda ed, n: ed.orders(England=f"F Lon-{('Nth', 'Eng', 'Wal')[n % 3]}"),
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


def built_clean(ed):
    """With nothing remembered, on disk or in memory. All of that is then put back."""
    build, aside = ed.root / "build", ed.root.with_name(f"{ed.root.name}-build")
    build.rename(aside)
    with (
        patch.object(stylesheets, "_kept", {}),
        patch.object(templates, "_COMPILED", templates._Compiled()),
    ):
        outputs = built(ed)
    shutil.rmtree(build)
    aside.rename(build)
    return outputs


STEPS = [(name, 1) for name in EDITS]
# This undoes an earlier one, and so meets what the cache kept from before.
STEPS.insert(-2, ("picture", 0))


def test_any_edits_give_the_bytes_of_a_clean_build(zine):
    """Each edit must change what is built. A long run compares that with a clean build too."""
    # Few orders, and not on the page of contents, which is set three times.
    zine.game("phase: S1901M\nunits: {England: [F lon], France: [A par]}")
    zine.append("issues/1/issue.yaml", "#\n  - {game: alba, new page: yes}\nfillers: [f.md]\n")
    zine.append("zine.yaml", "house rules: {map: none}\n")
    zine.write("templates/extra.css", ".tagline, .heading { background: url(rule.png) }")
    for name in ("filler", "picture in a style", "font"):
        EDITS[name](zine, 0)
    last = built(zine)
    for step in STEPS:
        name, number = step
        EDITS[name](zine, number)
        before, last = last, built(zine)
        shown_in = OUTPUTS.index("labels.pdf" if name == "payment" else "issue.pdf")
        assert last[2][shown_in] != before[2][shown_in], name
        if IS_LONG_RUN or step == STEPS[-1]:
            assert last == built_clean(zine), name


def test_a_fault_in_a_style_is_reported_every_time(zine):
    zine.write("templates/extra.css", "p { colour: red }")
    for _ in range(2):
        assert "colour" in zine.ok("build", "--only", "a.md").err


@pytest.mark.parametrize("when", ["Setting page 1", "Drawing the pages"])
def test_an_abandoned_build_leaves_no_trace(zine, when):
    def show(words):
        if words == when:
            raise InterruptedError

    with following(show):
        zine.refused("build")
    assert built(zine) == built_clean(zine)


def test_only_what_changed_is_done_again(zine):
    first = built(zine)
    assert not is_laid_out(zine, "zine.actions.build.build")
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
