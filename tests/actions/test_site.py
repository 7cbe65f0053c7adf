import re
import shutil
from datetime import datetime

import lxml.etree
import lxml.html
import pytest
from axe_playwright_python.sync_playwright import Axe
from editor import CHECKOUT, SETTINGS, Editor, pages
from PIL import Image

from zine.source.folder import Folder

ATOM = {"a": "http://www.w3.org/2005/Atom"}


@pytest.fixture(scope="module")
def two_issues(tmp_path_factory):
    """Issue 1 has Spring, and was published with everyone's details in its web page."""
    ed = Editor(tmp_path_factory.mktemp("zine"))
    ed.write("zine.yaml", SETTINGS + "web contacts: yes\nhouse rules: {addresses: always}\n")
    ed.readers()
    for name in ("Ann Example", "Bob Sample"):
        ed.edit("subscribers.yaml", f"name: {name}\n", f"name: {name}\n    print: [address]\n")
    ed.game()
    ed.ok("player", "add", "alba", "England", "Ann Example")
    ed.ok("player", "add", "alba", "France", "Bob Sample")
    ed.ok("game", "new", "masked", "--variant", "manual", "--seats", "Red, Blue")
    ed.append("games/masked/game.yaml", "anonymous: yes\n")
    ed.ok("player", "add", "masked", "Red", "Cy Trader")
    ed.write("games/masked/turns/1.yaml", "report: Red builds a viaduct.\n")
    ed.orders(England="F Lon-Nth")
    ed.ok("press", "alba", "England", "--grey", stdin="OSLO: Fog <b>lifts</b> & falls.")
    ed.write("issues/1/hello.md", "# Fish & Ships\n\nWelcome aboard.\n\n#### Small print\n\nNone.")
    ed.issue(1, "article: hello.md", "game: alba", "game: masked", "page: credit")
    ed.ok("publish", "--yes")
    ed.orders(England="F Nth-Nwy")
    ed.ok("press", "alba", "England", stdin="LONDON: Herring for all.")
    ed.issue(2, "game: alba")
    ed.edit("issues/2/issue.yaml", "2027-02-13", "2027-03-20")
    ed.ok("publish", "--yes")
    ed.ok("waiting", "add", "regular", "Di Lapsed")
    ed.ok("site")
    return ed.root


@pytest.fixture
def ed(two_issues, tmp_path):
    return Editor(shutil.copytree(two_issues, tmp_path / "zine"))


def on_disk(ed):
    return {each.name: each.read_bytes() for each in ed.root.glob("build/site/*")}


def site(ed):
    ed.ok("site")
    return on_disk(ed)


def page(ed, name):
    return lxml.html.fromstring(ed.read(f"build/site/{name}"))


def words(element):
    return " ".join(element.text_content().split())


def all_words(ed):
    made = sorted(ed.root.glob("build/site/*"))
    texts = [each.read_text("utf-8") for each in made if each.suffix in (".html", ".xml")]
    texts += [text for each in made if each.suffix == ".pdf" for text in pages(each)]
    return " ".join(" ".join(texts).split())


def centres(ed, power):
    return [td.text for td in page(ed, "game-alba.html").xpath(f"//tr[th='{power}']/td")]


def test_what_it_holds(ed):
    front = words(page(ed, "index.html"))
    assert "Deadline March 20, 2027" in front and "Regular: 1 waiting" in front
    assert "Welcome aboard." in words(page(ed, "issue-1.html"))
    assert on_disk(ed)["issue-1.pdf"] == (ed.root / "issues/1/public.pdf").read_bytes()
    spring, fall = page(ed, "game-alba.html").find_class("step")
    assert "F Lon-Nth" in words(spring) and "Fog <b>lifts</b> & falls." in words(spring)
    assert "F Nth-Nwy" in words(fall) and "Herring" in words(fall) and "Fog" not in words(fall)
    assert len(spring.xpath("figure/svg")) == len(fall.xpath("figure/svg")) == 1
    assert centres(ed, "England") == ["3", "4"]
    assert "Red builds a viaduct." in words(page(ed, "game-masked.html"))


def test_every_link_leads_somewhere_in_the_folder(ed):
    files = on_disk(ed)
    for name in (each for each in files if each.endswith(".html")):
        for link in page(ed, name).xpath("//@href | //@src"):
            file, _, anchor = link.partition("#")
            assert (file or name) in files
            assert not anchor or anchor in page(ed, file or name).xpath("//@id")
    assert {*re.findall(r'url\("(.*?)"', files["site.css"].decode())} <= files.keys()
    assert "Oswald-LICENSE.txt" in files
    assert "<script" not in all_words(ed)


def test_the_feed(ed):
    def feed():
        return lxml.etree.fromstring(site(ed)["feed.xml"])

    ids = feed().xpath("//a:id/text()", namespaces=ATOM)
    ed.append("zine.yaml", "website: example.org/gazette\n")
    now = feed()
    assert now.xpath("//a:id/text()", namespaces=ATOM) == ids and len(set(ids)) == 3
    assert now.findtext("a:author/a:name", namespaces=ATOM) == "A. Editor"
    for each in (now, *now.findall("a:entry", ATOM)):
        assert datetime.fromisoformat(each.findtext("a:updated", namespaces=ATOM)).tzinfo
        assert each.findtext("a:title", namespaces=ATOM).startswith("The Test Gazette")
    links = now.xpath("a:entry/a:link[@rel='alternate']/@href", namespaces=ATOM)
    assert links == [f"https://example.org/gazette/issue-{n}.html" for n in (2, 1)]
    assert "Fish & Ships" in now.xpath("a:entry/a:summary/text()", namespaces=ATOM)[1]


def test_no_reader_s_details_even_with_web_contacts(ed):
    kept, shown = ed.read("issues/1/issue.html"), all_words(ed)
    for private in ("Hidden Road", "Secret Lane", "to renew:", "Your Credit", "Cy Trader"):
        assert private in kept and private not in shown
    assert "Di Lapsed" not in shown


def test_nothing_done_since_publishing_changes_a_byte(ed):
    before = on_disk(ed)
    ed.edit("subscribers.yaml", "Hidden Road", "Other Road")
    ed.ok("pay", "Ann Example", 10)
    ed.edit("games/masked/game.yaml", "anonymous: yes", "anonymous: no")
    ed.edit("games/masked/turns/1.yaml", "viaduct", "tunnel")
    ed.edit("games/alba/turns/S1901M.yaml", "headline:", "headline: Never Printed #")
    ed.edit("issues/1/hello.md", "Welcome", "Farewell")
    ed.ok("rule", "alba", "England", "F Nth-Nwy", "F Nth-Ska", "--turn", "F1901M")
    ed.ok("game", "correct", "alba", "--why", "Misread.")
    ed.ok("propose", "alba", "draw", "England", "France", "--by", "France")
    ed.orders(England="F Ska-Swe")
    ed.ok("adjudicate", "alba", "--seal")
    ed.ok("game", "new", "later")
    ed.issue(3, "game: alba")
    assert site(ed) == before

    ed.ok("publish", "--yes")
    ed.ok("site")
    _, fall, spring = page(ed, "game-alba.html").find_class("step")
    assert lxml.html.tostring(fall.find("figure")) == lxml.html.tostring(
        lxml.html.fromstring(before["game-alba.html"]).find_class("step")[1].find("figure")
    )
    assert "Fall 1901 is corrected. Misread." in words(spring)
    assert centres(ed, "England") == ["3", "3"]


def test_a_held_back_issue_goes_with_its_turns(ed):
    ed.write("build/site/old/page.html", "Herring")
    ed.write("build/site/.git/HEAD", "the host's")
    ed.append("zine.yaml", "site holds back: 1\n")
    assert "Held back: issue 2." in ed.ok("site").out
    assert not list(ed.root.glob("build/site/issue-2*"))
    assert not (ed.root / "build/site/old").exists() and ed.read("build/site/.git/HEAD")
    assert "Herring" not in all_words(ed) and "Nth-Nwy" not in all_words(ed)
    assert centres(ed, "England") == ["3", "3"]
    assert "March 20, 2027" in words(page(ed, "index.html"))

    ed.edit("zine.yaml", "holds back: 1", "holds back: 3")
    ed.ok("site")
    assert [each.name for each in ed.root.glob("build/site/*.html")] == ["index.html"]


def test_a_game_s_start_and_end_and_the_names_that_its_end_reveals(ed):
    ed.ok("game", "end", "masked", "Red wins.")
    ed.ok("game", "new", "later")
    ed.issue(3, "{game: later, turn: start}", "game: masked")
    ed.ok("publish", "--yes")
    ed.ok("site")
    (start,) = page(ed, "game-later.html").find_class("step")
    assert "Game start" in words(start) and start.xpath("figure/svg")
    _, end = page(ed, "game-masked.html").find_class("step")
    assert "Red wins." in words(end) and "Cy Trader" in words(end)
    ed.append("zine.yaml", "site holds back: 1\n")
    assert "game-later.html" not in site(ed) and "Cy Trader" not in all_words(ed)


def test_a_withdrawn_issue_goes(ed):
    assert "The web site has this issue" in ed.ok("withdraw", "--yes").err
    assert not [name for name in site(ed) if name.startswith("issue-2")]
    assert "Herring" not in all_words(ed)


def test_a_link_in_its_place_is_not_followed(ed):
    precious = ed.write("precious/photo.txt", "mine")
    shutil.rmtree(ed.root / "build/site")
    (ed.root / "build/site").symlink_to(precious.parent)
    assert "This is a link" in ed.refused("site")
    assert precious.exists()


def test_an_address_in_the_editor_s_own_words_is_pointed_out(ed):
    assert ed.ok("site").err == ""
    ed.edit("issues/1/issue.html", "Welcome aboard.", "Bob is at 3 Secret Lane.")
    assert "the address of Bob Sample (issue 1)" in ed.ok("site").err


def test_a_lost_page_leaves_the_maps(ed):
    (ed.root / "issues/1/issue.html").unlink()
    assert "issue.html: This is missing" in ed.ok("site").err
    spring, _ = page(ed, "game-alba.html").find_class("step")
    assert spring.get("id") == "turn-S1901M" and spring.xpath("figure/svg")


def test_an_earlier_release_s_issues_have_pages_and_no_pdf(tmp_path):
    ed = Editor(shutil.copytree(CHECKOUT / "tests/frozen/0.2/zine", tmp_path / "zine"))
    ed.write("issues/87/public.pdf", "the editor's own")
    assert not [name for name in site(ed) if name.endswith(".pdf")]
    assert "Kept exactly as it was." in words(page(ed, "issue-87.html"))
    # It has been renamed since.
    assert page(ed, "game-railway.html").findtext(".//h1") == "Rails"
    # Its Fall is sealed, and in no issue.
    assert page(ed, "game-dunlin.html").xpath("//@id[starts-with(., 'turn-')]") == ["turn-S1901M"]
    shown, record = all_words(ed), Folder(ed.root).record("87")
    secrets = [line for each in record.briefings for note in each.notes for line in note.lines]
    assert secrets and not [line for line in secrets if line in shown]


def test_the_desk_s_button(ed, client):
    made = on_disk(ed)
    shutil.rmtree(ed.root / "build/site")
    assert "The web site has 2 issues." in client.ok("/post", "site")
    assert on_disk(ed) == made


def test_on_a_phone_from_the_disk(ed, browser):
    Image.new("RGB", (40, 20)).save(ed.root / "logo.png")
    ed.append("zine.yaml", "logo: logo.png\naccent: gold\ndisplay face: slab\n")
    assert str(ed.root).encode() not in b"".join(site(ed).values())
    home, phone = (ed.root / "build/site").as_uri(), {"width": 360, "height": 700}
    checked = browser.new_page(viewport=phone)
    for name in ("index.html", "issue-1.html", "game-alba.html"):
        checked.goto(f"{home}/{name}")
        results = Axe().run(checked, {"exclude": ["svg *"]})
        assert not results.violations_count, results.generate_report()
        assert checked.evaluate("document.documentElement.scrollWidth") == phone["width"]

    reader = browser.new_page(viewport=phone, java_script_enabled=False)
    reader.goto(f"{home}/game-alba.html")
    shown = reader.locator(".step").filter(visible=True)
    assert shown.get_attribute("id") == "turn-F1901M"
    reader.get_by_role("link", name="Earlier").click()
    assert shown.get_attribute("id") == "turn-S1901M"
    reader.goto(f"{home}/game-alba.html#every-turn")
    assert shown.count() == 2
