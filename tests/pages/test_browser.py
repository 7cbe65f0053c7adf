"""The web edition as a reader's browser shows it."""

import re
from collections import Counter

from PIL import Image

PHONE, DESK = 360, 1200

ARTICLE = f"""\
# A wide article

Write to {"unbroken" * 20} before the deadline.

| {" | ".join(f"Season{year}" for year in range(1901, 1913))} |
|{"--:|" * 12}
| {" | ".join(["1,234,567"] * 12)} |

![The harbour](harbour.png)
"""


def test_the_web_page_reads_well_on_a_phone_and_at_a_desk(ed, browser, subtests):
    ed.game()
    ed.orders(France="A Par-Bur", Germany="A Mun-Bur")
    ed.write("issues/1/wide.md", ARTICLE)
    Image.linear_gradient("L").resize((1600, 800)).save(ed.root / "issues/1/harbour.png")
    ed.issue(1, "article: wide.md", "game: alba")
    ed.ok("build")
    address = (ed.root / "build/1/issue.html").as_uri()

    for width in (PHONE, DESK):
        page = browser.new_page(
            viewport={"width": width, "height": 800}, is_mobile=width == PHONE, offline=True
        )
        requests = []
        page.on("request", lambda request, seen=requests: seen.append(request.url))
        page.goto(address)
        for check in (fits, is_legible, shows_the_map, shows_its_pictures, can_be_navigated):
            with subtests.test(check.__name__, width=width):
                check(page, width)
        assert [each for each in requests if not each.startswith("data:")] == [address]


def fits(page, width):
    assert page.evaluate("document.documentElement.scrollWidth") <= width


def is_legible(page, width):
    size = page.get_by_text("Write to").evaluate("p => parseFloat(getComputedStyle(p).fontSize)")
    assert size >= 16


def shows_the_map(page, width):
    drawing = page.get_by_role("img", name=re.compile("map of alba", re.I)).locator("svg")
    assert drawing.is_visible()
    box = drawing.bounding_box()
    assert min(0.8 * width, 500) <= box["width"] <= width
    assert 0.5 < box["height"] / box["width"] < 1.5


def shows_its_pictures(page, width):
    assert page.get_by_role("img", name="The harbour").is_visible()
    for picture in page.locator("img").all():
        natural = picture.evaluate("i => i.decode().then(() => i.naturalWidth / i.naturalHeight)")
        box = picture.bounding_box()
        assert abs(box["width"] / box["height"] - natural) < 0.05


def can_be_navigated(page, width):
    assert page.locator("html").get_attribute("lang")
    assert page.get_by_role("main").count() == 1
    ids = Counter(page.locator("[id]").evaluate_all("all => all.map(each => each.id)"))
    assert [each for each, count in ids.items() if count > 1] == []
    assert page.locator("nav a[href^='#']").count() >= 2
    links = page.locator("a[href^='#']")
    assert set(links.evaluate_all("all => all.map(a => decodeURI(a.hash.slice(1)))")) <= set(ids)
