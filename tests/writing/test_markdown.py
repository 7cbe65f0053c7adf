import pytest
from writing.writer import outline, png, shown, whole

from zine.edition.prose import picture_body, typographic


def test_the_first_heading_is_the_title_unless_one_was_given(w):
    assert w.read('## A "Tale"\nwords', title=True).title == "A “Tale”"
    assert w.html("# Tale\n## Tale\n## Note 1\n^[x]").startswith(
        '<h1 id="a-tale">Tale</h1><h2 id="a-tale-2">Tale</h2><h2 id="a-note-1-2">'
    )
    noted = w.read("# Tale[^1]\n[^1]: Reprinted.", title=True)
    assert (noted.title, shown(whole(noted))) == ("Tale", "1 1. Reprinted.")


def test_markup_is_printed_as_typed(w):
    assert w.html("<b>x</b> &c") == "<p>&lt;b&gt;x&lt;/b&gt; &amp;c</p>"
    assert w.html("[x](file:///notes)") == "<p><a>x</a> (file:///notes)</p>"


def test_notes_are_numbered_by_their_calls_and_come_last(w):
    text = w.read('One[^b] two^["so"]\n::: continued\nthree[^b]\n[^b]: Bee.')
    call = '<sup class="note-call"><a href="#a-note-{0}">{0}</a></sup>'.format
    assert whole(text) == (
        f"<p>One{call(1)} two{call(2)}</p><p>three{call(1)}</p>"
        '<ol class="notes"><li id="a-note-1" data-number="1.">Bee.</li>'
        '<li id="a-note-2" data-number="2.">“so”</li></ol>'
    )
    assert "Bee" in text.rest.__html__()


def test_no_note_vanishes(w):
    assert w.mistakes("a[^1]\nb[^2]\n\n[^1]: x\n[^1]: y\n[^3]: z") == [
        "2: This note has no text. Add a line that begins [^2]:",
        "5: There is already a note [^1]. Give this one another label.",
        "6: Nothing calls this note. Put [^3] in the text, or delete it.",
    ]


@pytest.mark.parametrize(
    ("typed", "nested"),
    [
        ("4) w\na) x\ni) y\nii) y\nb) x\n5) w", "[ 4) w [ a) x [ i) y ii) y ] b) x ] 5) w ]"),
        ("h) w\ni) x\nj) y", "[ h) w i) x j) y ]"),
        ("h) w\n- i) x\n- ii) y\n\ni) z", "[ h) w [ i) x ii) y ] i) z ]"),
        ("1. w\n   1. x\n   2. y\n2. z", "[ 1. w [ 1. x 2. y ] 2. z ]"),
        ("(4) w\n        (a) x\n                (iv) y", "[ (4) w [ (a) x [ (iv) y ] ] ]"),
        ("viii) w\n  ix) x\n   x) y", "[ viii) w ix) x x) y ]"),
        ("4) a) w\nb) x\n5) y", "[ 4) [ a) w b) x ] 5) y ]"),
        ("4) w\n4a) x\n4b) y\n5) z", "[ 4) w [ 4a) x 4b) y ] 5) z ]"),
        ("2. W\n2.1 X\n2.2 Y\n3. Z", "[ 2. W [ 2.1 X 2.2 Y ] 3. Z ]"),
        ("1°/ Été\n\n2°/ Hiver", "[ 1°/ Été 2°/ Hiver ]"),
        ("A. w\nB. x", "[ A. w B. x ]"),
        ("Été\n1)\xa0w\n2)\xa0x", "Été [ 1) w 2) x ]"),
        ("- w\n  - x\n- y\n\n1) z", "[ w [ x ] y ] [ 1) z ]"),
        ("1) w\n- x\n- y\n2) z", "[ 1) w [ x y ] 2) z ]"),
        ("1) w\n\na) x\n\nmore\n\nb) y\n\nafter", "[ 1) w [ a) x more b) y ] ] after"),
        ("1) w\n\n   more\n\nafter\n\n1) x", "[ 1) w more ] after [ 1) x ]"),
        ("Either:\na) w\nb) x", "Either: [ a) w b) x ]"),
        ("A. Editor wrote\n\nI. think", "A. Editor wrote I. think"),
        ("2.1 million\n\n2.2 million", "2.1 million 2.2 million"),
        ("as in (rule\nb) of\n1901. Then", "as in (rule b) of 1901. Then"),
    ],
)
def test_rules_keep_their_numbers(w, typed, nested):
    assert outline(w.html(typed)) == nested


def test_a_bullet_before_a_number_is_dropped(w):
    assert w.html("- ii) x") == '<ol><li data-number="ii)">x</li></ol>'


@pytest.mark.parametrize(
    ("typed", "html"),
    [
        (
            "::: Verse\n*a\n  b*\n\n- c\n:::",
            '<div class="verse"><p><span class="line" data-indent="0"><em>a</em></span>'
            '<span class="line" data-indent="1"><em>b</em></span></p>'
            '<p><span class="line" data-indent="0">- c</span></p></div>',
        ),
        (
            "a\n:::plug Read *it*\n- b\n::: signed\nc\nd\n:::\n:::\ne",
            '<p>a</p><aside class="plug short"><p class="box-title">Read <em>it</em></p>'
            '<ul><li>b</li></ul><div class="signature"><p>c<br>d</p></div></aside><p>e</p>',
        ),
        (
            "::: columns 4\nNth\tNorth Sea *\nOpen sea\n:::",
            '<div class="dense" data-columns="4"><p class="entry"><b class="code">Nth</b> '
            'North Sea *</p><p class="entry">Open sea</p></div>',
        ),
        ("::: center\na\nb\n:::", '<div class="centred"><p>a<br>b</p></div>'),
        ("::: divider NMR", '<div class="divider" data-words="NMR" role="separator"></div>'),
        ("* * *\n\n---", '<hr class="ornament"><hr>'),
    ],
)
def test_parts(w, typed, html):
    assert w.html(typed) == html


def test_a_long_box_may_break(w):
    assert '"box"' in w.html(f"::: box\n{'word ' * 120}\n:::")
    assert '"box"' in w.html("::: box\n![](dog.png)\n:::")


def test_mistakes_in_parts_come_together(w):
    found = w.mistakes(":::\n::: vers\n:::\n::: wide open\n:::\n::: box\n::: continued")
    assert [each.split(".")[0] for each in found] == [
        "1: This ::: closes nothing",
        "2: There is no part called 'vers'",
        "4: Words after '::: wide' would not print",
        "6: This '::: box' is never closed",
    ]
    assert "Did you mean 'verse'?" in found[1]
    assert "only once" in w.mistakes("a\n::: continued\nb\n::: continued\nc")[0]
    assert "Too many" in w.mistakes(f"{'>' * 200} a")[0]


def test_blocks(w):
    table = "| a | b c |\n|-|-|\n| dd | e |\n"
    text = f'a\n\nb\n\n{table}\n::: wide\nc\n\n{table}:::\nd\n![](dog.png "wide")'
    assert [(block.wide, block.table) for block in w.read(text).body.blocks] == [
        (False, False),
        (False, True),
        (True, False),
        (True, True),
        (False, False),
        (True, False),
    ]


def test_tables(w):
    html = w.html("| | |\n|:-:|-|\n| 1 | 2.50 |\n| 2 | $3* |\n| 3 | inf. |\nTable: Dues")
    pad = '<span class="pad" aria-hidden="true" data-pad="{}"></span>'.format
    assert html.startswith('<table class="short"><caption>Dues</caption><tbody><tr>')
    assert f'<td class="centre">1</td><td class="figure">2.50{pad("*")}</td>' in html
    assert f'<td class="figure">$3*{pad(".00")}</td>' in html
    assert pad(",0") in w.html("Table: x\n| a |\n|-|\n| 1.000 |\n| 2,5 |")
    assert pad(".0") in w.html("| a |\n|-|\n| 1,000 |\n| .5 |")
    assert w.mistakes("| a |\n|-|\n| b | c |")[0].startswith("3: This row has more cells")


@pytest.mark.parametrize(
    "data",
    [
        b'Dues\n\nName,Owed\n"Zo\xeb, *Jr*",2\n,\nBob\n',
        "sep=;\r\nDues;;\r\nName;Owed;\r\nZoë, *Jr*;2;\r\nBob;;\r\n".encode("utf-8-sig"),
        "Dues\nName\tOwed\nZoë, *Jr*\t2\nBob\t".encode("utf-16"),
    ],
)
def test_a_table_from_a_spreadsheet(w, data):
    path = w.write("My Dues.csv", data)
    text = w.read("![](my dues.csv)")
    assert whole(text) == (
        '<table class="short"><caption>Dues</caption><thead><tr><th>Name</th>'
        '<th class="figure">Owed</th></tr></thead><tbody><tr><td>Zoë, *Jr*</td>'
        '<td class="figure">2</td></tr><tr><td>Bob</td><td class="figure"></td></tr>'
        "</tbody></table>"
    )
    assert [each.samefile(path) for each in text.files] == [True]
    assert w.read(data, "b.csv", title=True).title == "Dues"


def test_a_spreadsheet_that_cannot_be_printed(w):
    (w.root / "readers.csv").write_text("Name,Address\nAnn,2 Hidden Road\n")
    assert "might be private" in w.mistakes("![](../../readers.csv)")[0]
    assert "might be private" in w.mistakes("a,b", "../../b.csv")[0]
    assert w.mistakes('a,b\n"c,d\ne,f', "b.csv")[0].startswith('2: A " opens here')
    assert "empty" in w.mistakes("", "b.csv")[0]


def test_pictures(w):
    path = w.write("my dog (1).png", png())
    text = w.read('*a ![Rex "II"](my dog (1).png "Small left gray") b*')
    assert text.files == (path,)
    assert whole(text) == (
        f'<p><em>a </em></p><figure class="picture small left"><img data-picture '
        f'src="{path.as_uri()}" alt="Rex “II”" data-size="small" data-finish="grey">'
        "<figcaption>Rex “II”</figcaption></figure><p><em> b</em></p>"
    )
    assert shown(w.html('![Rex](..\\1\\DOG.png "by Ann")')) == "Rex (by Ann)"
    assert not w.warnings
    assert shown(w.html('![](dog.png "wide ditherd")')) == "wide ditherd"
    assert "Did you mean 'dithered'?" in w.warnings[0]
    assert "<td><img data-picture" in w.html("| a |\n|-|\n| ![Rex](dog.png) |")
    assert w.mistakes("a\n![](cat.png)")[0].startswith("2: There is no picture 'cat.png'")
    assert picture_body(path, "").blocks[0].wide
    assert "figcaption" not in picture_body(path, "").__html__()


def test_page_references(w):
    text = w.read("[post](Letters.md) [p.](alba) [four](house rules#Rule 4) [up](#top)")
    assert whole(text) == (
        '<p><a class="see" href="#post">post</a> <a class="see" href="#alba"></a> '
        '<a class="see" href="#rules-rule-4">four</a> <a class="see" href="#a-top">up</a></p>'
    )
    assert [name for name, _ in text.references] == ["rules-rule-4", "a-top"]
    assert "Did you mean 'letters.md'?" in w.mistakes("[x](leters.md)")[0]


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("'Tis '01, so 'stab 'em all'", "’Tis ’01, so ‘stab ’em all’"),
        (
            "It was late - far too late... Bob - I think",
            "It was late – far too late… Bob – I think",
        ),
        ("The Rhine - Ruhr side - is shut", "The Rhine – Ruhr side – is shut"),
        ("That year - 1901 - went well", "That year – 1901 – went well"),
        ("Try Paris - Burgundy. Well - maybe", "Try Paris - Burgundy. Well – maybe"),
        ("A Paris - Burgundy - a blunder", "A Paris - Burgundy – a blunder"),
        ("A Par - Bur, A(Vie)-Bud, a par - bur, F North Sea - norway", None),
        ("Paris - Burgundy, army paris - burgundy, F Spa(sc) - wes, 3 - 1", None),
    ],
)
def test_quotes_and_dashes(w, typed, printed):
    assert typographic(typed) == shown(w.html(typed)) == (printed or typed)


@pytest.mark.parametrize(
    ("language", "printed"),
    [("de", "„a“"), ("fr-CA", "«\xa0a\xa0»"), ("es", "«a»"), ("pl", "„a”"), ("sv", "”a”")],
)
def test_quotation_marks_by_language(w, language, printed):
    assert w.html('"a"', language=language) == f"<p>{printed}</p>"
