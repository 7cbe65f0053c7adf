import re
import shutil
import zipfile
from dataclasses import replace
from unittest.mock import patch

import pikepdf
import pypdfium2
import pytest
from editor import SETTINGS, Editor, pages, tool, word_boxes
from no_layout import without_layout
from PIL import Image

from zine.actions.print_run import make_edition
from zine.source.folder import Folder
from zine.source.mistakes import Findings
from zine.typeset.page_cache import issue_pages
from zine.typeset.rendering import Renderer

ACCENT, GREEN = (160, 32, 32), (0, 160, 0)
# Balancing columns would take most of the time.
ONE_COLUMN = "* { columns: auto !important }"


def colours(pdf, page):
    """Those that are not greys."""
    with pypdfium2.PdfDocument(pdf) as opened:
        picture = opened[page].render().to_pil().convert("RGB")
    return {rgb for _, rgb in picture.getcolors(2**20) if max(rgb) - min(rgb) > 20}


def picture(ed, name):
    Image.new("RGB", (400, 100), GREEN).save(ed.root / "issues/1" / name)


def layouts(ed, *command):
    with patch.object(Renderer, "render", autospec=True, side_effect=Renderer.render) as render:
        assert "Typesetting" not in ed.ok(*command).err
    return [call.args[1] for call in render.call_args_list]


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    ed = Editor(tmp_path_factory.mktemp("screen"))
    ed.write("zine.yaml", SETTINGS + "accent: '#a02020'\n")
    ed.write("templates/extra.css", ONE_COLUMN)
    ed.game()
    ed.orders(France="A Par-Bur, A Mar-Bur")
    ed.write("issues/1/a.md", "# Lawns\n\nSee <https://example.org/lawn>.\n\n![](lawn.png)\n")
    ed.write("issues/1/filler.md", "Filling from <https://example.org/filler>.")
    ed.write("issues/1/cutting.md", "A cutting stands here.")
    picture(ed, "lawn.png")
    ed.issue(1, "article: a.md", "{game: alba, new page: yes}")
    ed.append("issues/1/issue.yaml", "fillers: [filler.md]\nbeside panel: cutting.md\n")
    ed.laid_out = layouts(ed, "build", "--screen")
    return ed, ed.root / "build/1/issue.pdf", ed.root / "build/1/screen.pdf"


def test_it_is_the_paper_layout_without_the_panel(built):
    ed, paper, screen = built
    assert len(set(ed.laid_out)) == len(ed.laid_out)
    assert not any("#a02020" in html for html in ed.laid_out), "It was laid out in colour."
    *front, back = zip(word_boxes(paper), word_boxes(screen), strict=True)
    assert sorted(front[0][0]) == sorted(front[0][1])
    panel = {word for word, *_ in set(back[0]) - set(back[1])}
    assert {"Stamp", "renew"} <= panel and "cutting" not in panel


def test_only_the_screen_edition_is_in_colour(built):
    _, paper, screen = built
    assert not colours(paper, 0) | colours(paper, 1)
    assert {ACCENT, GREEN} <= colours(screen, 0)
    # The accent's tints are all red.
    assert any(blue > red for red, _, blue in colours(screen, 1))


def test_it_has_links_bookmarks_and_tags(built):
    _, _, screen = built
    with pikepdf.open(screen) as pdf:
        links = [link for page in pdf.pages for link in page.get("/Annots", ())]
        addresses = {str(link.A.URI) for link in links if "/A" in link}
        assert addresses == {"https://example.org/lawn", "https://example.org/filler"}
        targets = pikepdf.NameTree(pdf.Root.Names.Dests)
        reached = {targets[str(link.Dest)][0].objgen for link in links if "/Dest" in link}
        assert reached == {page.obj.objgen for page in pdf.pages[:2]}
        assert [each.title for each in pdf.open_outline().root] == ["Lawns", "Alba"]
        tags = [each for each in pdf.objects if isinstance(each, pikepdf.Dictionary)]
        described = {str(each.Alt) for each in tags if "/Alt" in each}
        assert described == {"Picture, Lawns", "Map, Alba, Spring 1901"}
    structure = tool("pdfinfo", "-struct-text", screen)
    assert "H1" in structure and "Filling" in structure and "Stamp" not in structure


def test_a_screen_reader_gets_the_words_and_no_ornament(built):
    _, _, screen = built
    structure = tool("pdfinfo", "-struct-text", screen)
    said = "".join(re.findall(r'^ *"(.*)"$', structure, re.M))
    assert "A Par-Bur" in said and ", A Mar-Bur" in said and ". . ." not in said
    with pikepdf.open(screen) as pdf:
        tags = [each for each in pdf.objects if isinstance(each, pikepdf.Dictionary)]
        assert "A Par-Bur (fails) " in {str(each.get("/ActualText")) for each in tags}
        heads = [str(each.A.Scope) for each in tags if each.get("/S") == "/TH"]
        assert heads.count("/Row") >= 7 and "/Column" in heads
        # The masthead's and the game's heading are tables only to the eye.
        assert sum(each.get("/S") == "/Table" for each in tags) == 1
        parents = pikepdf.NumberTree(pdf.Root.StructTreeRoot.ParentTree)
        links = [link for page in pdf.pages for link in page.get("/Annots", ())]
        assert {str(parents[int(link.StructParent)].S) for link in links} == {"/Link"}
        assert {"Lawns", "Alba Spring 1901"} <= {str(link.Contents) for link in links}
        assert "The Test Gazette" in pdf.open_metadata()["dc:title"]


def test_it_is_the_same_from_cached_pages_in_any_folder(built, tmp_path):
    ed, _, screen = built
    other = Editor(shutil.copytree(ed.root, tmp_path / "zine", ignore=lambda *_: ["build"]))
    other.ok("build")
    assert not (other.root / "build/1/screen.pdf").exists()
    # The issue and its fillers, once each.
    assert len(layouts(other, "build", "--screen")) == 2
    assert (other.root / "build/1/screen.pdf").read_bytes() == screen.read_bytes()


def test_blank_pages_are_left_out_and_the_rest_keep_their_numbers(ed):
    ed.write("issues/1/a.md", "# Lawns\n\nGrass.")
    picture(ed, "lawn.png")
    ed.issue(1, "{picture: lawn.png, place: centre spread, title: Wide}", "article: a.md")
    ed.ok("build", "--screen")
    paper, screen = (ed.root / f"build/1/{name}.pdf" for name in ("issue", "screen"))
    with pikepdf.open(paper) as printed, pikepdf.open(screen) as shown:
        assert [page.label for page in printed.pages] == ["1", "Centre", "Centre", ""]
        assert [page.label for page in shown.pages] == ["1", "Centre", "Centre"]
        target = pikepdf.NameTree(shown.Root.Names.Dests)[str(shown.pages[0].Annots[0].Dest)]
        assert target[0].objgen == shown.pages[1].obj.objgen
    assert GREEN in colours(screen, 1) & colours(screen, 2)


@without_layout()
def test_it_is_made_when_the_desk_asks_for_it(ed):
    ed.issue(1, "notice: First words")
    (made,) = make_edition(Folder(ed.root), "1", "screen.pdf", Findings()).files
    assert "First words" in pages(made.path)[0]


def test_an_unprinted_filler_leaves_no_picture_in_the_file(ed):
    ed.write("templates/extra.css", ONE_COLUMN)
    ed.edit("zine.yaml", "paper: letter", "paper: letter\npanel: none")
    ed.write("issues/1/short.md", "Short.")
    ed.write("issues/1/long.md", "![](lawn.png)" + "\n\nLong." * 70)
    picture(ed, "lawn.png")
    ed.issue(1, "notice: Words")
    ed.append("issues/1/issue.yaml", "fillers: [long.md, short.md]\n")
    assert "Fillers used: 1 of 2" in ed.ok("build", "--screen").out
    with pikepdf.open(ed.root / "build/1/screen.pdf") as pdf:
        streams = [each for each in pdf.objects if isinstance(each, pikepdf.Stream)]
        assert "/Image" not in {str(each.get("/Subtype")) for each in streams}


def test_a_failure_to_tag_is_only_a_warning(ed):
    ed.issue(1, "notice: Still here")
    with patch("weasyprint.pdf.add_tags", side_effect=KeyError):
        assert "could not be tagged" in ed.ok("build", "--screen").err
    assert "Still here" in pages(ed.root / "build/1/screen.pdf")[0]


def test_no_address_or_balance_changes_a_byte_of_the_public_pdf(ed):
    ed.write("templates/extra.css", ONE_COLUMN)
    ed.append("zine.yaml", "web contacts: yes\nhouse rules: {addresses: always, map: none}\n")
    ann = "{id: ann, name: Ann Example, address: 2 Hidden Road, print: address}"
    ed.write("subscribers.yaml", f"subscribers: [{ann}]")
    ed.ok("pay", "ann", "0.50")
    ed.game()
    ed.edit("games/alba/game.yaml", "France:", "France: ann")
    ed.orders(France="A Par-Bur")
    ed.issue(1, "game: alba", "page: credit")
    ed.ok("publish", "--yes")
    screen, public = (ed.root / f"issues/1/{name}.pdf" for name in ("screen", "public"))
    for private in ("2 Hidden Road", "Time to renew", "What is left"):
        assert private in " ".join(pages(screen)) and private not in " ".join(pages(public))
    assert "A Par-Bur" in " ".join(pages(public))
    first = public.read_bytes()
    ed.ok("withdraw", "--yes")
    shutil.rmtree(ed.root / "build")
    ed.edit("subscribers.yaml", "2 Hidden Road", "3 Winding Way " * 12)
    ed.ok("pay", "ann", "40")
    ed.ok("publish", "--yes")
    assert public.read_bytes() == first


@without_layout()
def test_a_filler_that_found_no_room_on_paper_is_not_public(ed):
    def room_without_the_credit_page(edition, *others):
        is_public = not any(each.kind == "credit" for each in edition.sections)
        found = issue_pages(edition, *others)
        return replace(found, fillers=edition.fillers * is_public, screen=repr(edition).encode())

    ed.readers()
    ed.write("issues/1/filler.md", "Spare words.")
    ed.issue(1, "notice: Printed words", "page: credit")
    ed.append("issues/1/issue.yaml", "fillers: [filler.md]\n")
    with patch("zine.actions.build.issue_pages", room_without_the_credit_page):
        ed.ok("publish", "--yes")
    public = ed.read("issues/1/public.pdf")
    assert "Printed words" in public and "Spare words" not in public


@without_layout()
def test_it_is_kept_backed_up_reprinted_and_withdrawn(ed):
    ed.issue(1, "notice: First words")
    ed.ok("build", "--screen")
    ed.issue(1, "notice: Second words")
    ed.ok("build")
    assert not (ed.root / "build/1/screen.pdf").exists()
    ed.ok("publish", "--yes")
    kept = {"issues/1/screen.pdf", "issues/1/public.pdf"}
    with zipfile.ZipFile(next(ed.root.glob("backups/*.zip"))) as backup:
        assert kept <= set(backup.namelist())
    shutil.rmtree(ed.root / "build")
    ed.issue(1, "notice: Third words")
    ed.ok("build", "--screen")
    assert "Second words" in pages(ed.root / "build/1/screen.pdf")[0]
    ed.ok("withdraw", "--yes")
    assert not any((ed.root / name).exists() for name in kept)
    assert len(list(ed.root.glob("issues/1/withdrawn/1/*.pdf"))) == 3
