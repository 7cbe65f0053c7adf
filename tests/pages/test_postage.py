import pytest
from editor import word_boxes

from zine.accounts.prices import postage_words
from zine.source.settings import Postage, Settings

BANDS = [{"up to": "2 oz", "cost": "1.07"}, {"up to": "1 oz", "cost": "0.78"}]


@pytest.mark.parametrize(
    ("paper", "pages", "postage", "words"),
    [
        # A sheet of 80 gsm A4 weighs 5 g.
        ("a5", 20, {}, "5 sheets and weighs 25 g."),
        ("a4", 9, {"bands": BANDS}, "5 sheets and weighs 25 g: $0.78 to post, up to 28 g."),
        ("a4", 9, {"bands": BANDS, "wrapper": "5 g"}, "30 g: $1.07 to post, up to 57 g."),
        ("a4", 9, {"printed": "booklet"}, "3 sheets and weighs 15 g."),
        ("a4", 40, {"bands": BANDS}, "100 g, which is over your last postage band."),
    ],
)
def test_weight_and_band(paper, pages, postage, words):
    settings = Settings.model_construct(
        postage=Postage.model_validate(postage), paper=paper, country="US", currency="USD"
    )
    assert postage_words(settings, pages).endswith(words)


def test_past_the_page_limit_it_says_what_to_cut(ed):
    for name, paragraphs in (("Short", 1), ("Middling", 8), ("Long", 20)):
        ed.write(f"issues/1/{name}.md", f"# {name}\n\n" + f"{'some words ' * 60}\n\n" * paragraphs)
    ed.issue(1, "article: Short.md", "article: Middling.md", "article: Long.md")
    ed.ok("build")
    pages = len(word_boxes(ed.root / "build/1/issue.pdf"))
    ed.append("zine.yaml", f"page limit: {pages}\n")
    assert ed.ok("build").err == ""
    ed.edit("zine.yaml", f"limit: {pages}", f"limit: {pages - 1}")
    first_choice = ed.ok("build").err.partition("perhaps from: ")[2].split()[0]
    assert first_choice != "Long"
    ed.edit("issues/1/issue.yaml", f"  - article: {first_choice}.md\n", "")
    assert ed.ok("build").err == ""


def test_extra_css_is_added_to_the_theme(ed):
    ed.issue(1)
    widths = []
    for css in ("", "html { font-size: 12pt }"):
        ed.write("templates/extra.css", css)
        ed.ok("build")
        words = word_boxes(ed.root / "build/1/issue.pdf")[0]
        widths += [right - left for word, left, _, right, _ in words if word == "Circulation"]
    assert widths[1] > widths[0] * 1.2
