import pytest
from writing.writer import outline


@pytest.mark.parametrize(
    "nested",
    [
        "[ 4) Units [ a) Spy Seen: [ i) x ii) y ] Powers: [ i) x ii) y ] Dies. b) Decoy ] ]",
        "[ g) Herd Text. h) Scout Seen: [ i) x ii) y ] Text. i) Band Text. Text. ]",
        "[ 4) Units [ a) Spy Text. b) Decoy Text. ] 5) Areas Text: [ i) x ii) y ] Text. ]",
        "[ 4) Units [ a) Spy Seen: [ i) x ii) y ] Text. ] 5) Areas ]",
        "[ 5) Order Thus: [ 1. x 2. x 3. x 4. x 5. x ] Text. 6) Victory ]",
        "[ 1) w Thus: [ 1) x 2) y ] Text. 2) z ]",
        "[ 1) w [ a) x Text. c) y ] 2) z ]",
        "[ 1) w 2) x ] Again: [ 1) w 2) x 3) y ] Text.",
    ],
)
def test_blocks_typed_at_the_margin_go_to_their_rule(w, nested):
    blocks = []
    for word in nested.replace("[", "").replace("]", "").split():
        after_number = blocks and (blocks[-1][-1] == ")" or blocks[-1][:-1].isdigit())
        blocks.append(f"{blocks.pop()} {word}" if after_number else word)
    assert outline(w.html("\n\n".join(blocks))) == nested


def test_tables_and_bullets_stay_in_their_rule(w):
    typed = "1) w\n\n|a|\n|-|\n|b|\n\n- c\n- d\n\ne\n\n2) x"
    assert outline(w.html(typed)) == "[ 1) w a b [ c d ] e 2) x ]"


@pytest.mark.parametrize("end", ["## Next", "* * *", "::: divider X", "::: signed\nAnn\n:::"])
def test_the_last_titled_rule_takes_paragraphs_up_to_a_division(w, end):
    html = w.html(f"1) Start\n\na\n\n2) Finish\n\nb\n\n{end}\n\nc")
    assert "<p>b</p></li></ol>" in html
    assert html.endswith("<p>c</p>")


def test_a_broad_table_is_free_to_cross_the_columns(w):
    blocks = w.read("1) w\n\na\tb\tc\td\te\n1\t2\t3\t4\t5\n\n2) x").body.blocks
    assert [block.table for block in blocks] == [False, True, False]


def test_typed_stars_end_the_rules_in_plain_text(w):
    html = w.html("1) Start\n\na\n\n2) Finish\n\nb\n\n* * *\n\nc", "a.txt")
    assert html.endswith("<p>b</p></li></ol><p>* * *</p><p>c</p>")


def test_notes_stay_out_of_the_last_rule(w):
    assert '</li></ol><ol class="notes">' in w.html("1) Start\n\na^[n]\n\n2) Finish\n\nb")


@pytest.mark.parametrize("title", ["Special units", "Fleets.", "Isle of the Pirates."])
def test_a_title(w, title):
    assert w.html(f"1) {title}\na) x\n2) Alone").startswith(
        f'<ol><li data-number="1)" class="titled"><p class="rule-title">{title}</p>'
    )
    assert w.html(f"1) {title}\n2) Alone").count("title") == 0


@pytest.mark.parametrize("words", ["Fleets never retreat.", "A spy is seen", "Spies die if:", "x"])
def test_a_sentence_is_no_title(w, words):
    assert "title" not in w.html(f"1) {words}\na) x")
