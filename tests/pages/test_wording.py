"""What an issue says of its prices and games, and its quotation marks."""

import pytest
from no_layout import without_layout


@pytest.fixture(autouse=True)
def _text_only():
    with without_layout():
        yield


@pytest.mark.parametrize(
    ("prices", "printed"),
    [
        ("{elsewhere: cost}", "at cost."),
        ("{elsewhere: 0.50}", "$0.50."),
        ("{US: postage, elsewhere: cost + postage}", "postage only; Elsewhere at cost + postage."),
    ],
)
def test_prices_read_as_english(ed, prices, printed):
    ed.edit("zine.yaml", "\n  americas: 0.50\n  elsewhere: 0.75", f" {prices}\nprinting: 0.50")
    ed.append("zine.yaml", "postage: {bands: [{up to: 1 oz, cost: 0.70}]}\n")
    ed.issue(1, "notice: Hello.")
    assert f"Per issue: {printed}" in ed.printed().replace("United States ", "")


def test_an_anonymous_game_is_billed_as_gunboat(ed):
    ed.game(None, "--anonymous")
    ed.issue(1, "game: alba")
    assert "Gunboat Diplomacy" in ed.printed()


def test_titles_and_press_have_their_sections_quotation_marks(ed):
    ed.append("zine.yaml", 'language: German\ntagline: Das "Blatt"\n')
    ed.game()
    ed.ok("press", "alba", "Italy", stdin='Ho detto "pace" ieri.')
    ed.write("issues/1/a.md", "Text.")
    ed.issue(
        1,
        '{article: a.md, title: Ein "Titel"}',
        '{article: a.md, by: Le "Chef", language: French}',
        "{game: alba, language: Italian}",
    )
    printed = ed.printed()
    for words in ("Das „Blatt“", "Ein „Titel“", "Le « Chef »", "detto «pace»"):
        assert words in printed
