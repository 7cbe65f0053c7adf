import pytest
from writing.writer import shown, whole


@pytest.mark.parametrize(
    ("text", "title", "body"),
    [
        ("Words.\n\n## Part\n\nMore.", "", "Words. Part More."),
        ("- Item\n\n### Part\n\nMore.", "", "Item Part More."),
        ("## Title\n\nWords.", "Title", "Words."),
        ("![](dog.png)\n\n## Title\n\nWords.", "Title", "Words."),
        ("An epigraph.\n\n# Title\n\nWords.", "Title", "An epigraph. Words."),
    ],
)
def test_a_lesser_heading_is_the_title_only_before_the_text(w, text, title, body):
    finished = w.read(text, title=True)
    assert (finished.title, shown(whole(finished))) == (title, body)


def test_all_of_a_long_reply_is_marked_to_be_set_quietly(w):
    html = w.html(f"## Ann\n\nMine ((no)) ((Well.\n\n{'word ' * 20}*so*)) mine", letters=True)
    assert html.count('class="editor"') == 1
    assert html.count('class="editor long"') == 4
