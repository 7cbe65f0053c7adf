"""Keeping words, lines and paths changes nothing that the unchanged library would draw."""

import random

import pytest
from long_run import cases

from zine.source.bundled import BUNDLED
from zine.typeset.rendering import Renderer
from zine.typeset.weasyprint_caches import REPLACED
from zine.typeset.word_widths import Line, WordWidths

STYLE = """@page { size: 110mm 80mm; margin: 5mm } body { font-size: 7pt }
div { columns: 2; text-align: justify; hyphens: auto } p { text-indent: 1em; margin: 0 0 2pt }
i { position: relative; top: 2pt }
u { float: left; width: 9mm } b::after { content: leader(".") "1" }
a::after { content: target-counter(attr(href), page) }
s { display: inline-block; width: 20mm } td { vertical-align: bottom }
q { background: red; border-radius: 30% } q * { background: inherit } th { box-shadow: 1pt 1pt red }
li::first-line { background: blue } li { border: solid; border-start-end-radius: 4pt }
s { border: solid; border-image: linear-gradient(red, blue) 1 }"""
PIECES = (
    "<p>{0} {0}</p>",
    "<p>Raised <i>words</i> {0}</p>",
    "<p><u>Floated</u>{0}</p>",
    "<p><q>On a <em>tint</em></q> {0}</p>",
    "<p><b>Dotted</b></p>",
    "<p><s>in a box of their own</s> {0}</p>",
    '<svg width="20" height="9"><path d="M0 0q9 9 18 0z"/></svg>',
    "<ul><li>{0}</li></ul>",
    '<p>See <a href="#end">page </a></p>',
    "<table><thead><tr><th>Head</th></tr></thead>"
    + "<tr><td>a</td><td>{0}</td></tr>" * 3
    + "</table>",
)
PLAIN = "a an of To the AVATAR convoy sailed north, unfriendly office Bożena fjord. negotiations"
AWKWARD = (
    *("1901", "A.", "(", ")", "(aside)", "“Yes,”", "isn’t", "—", "so—and", "either/or", "!", "…"),
    *("Par-Bur", "no\xa0break", "soft\xadhyphenated", "Ωμέγα", "→", "שלום", "<br>", "W" * 30),
    *("<em>in another face</em>", "half<strong>bold</strong>", "<a href='#'>lined words</a>"),
)
FACES = ("SourceSerif4-Regular", "Oswald-Regular", "CourierPrime-Regular")
SETTINGS = (
    "text-align: justify; hyphens: auto",
    "text-align: justify; hyphens: auto; hyphenate-limit-chars: 6 3 3; overflow-wrap: anywhere",
    "text-align: left; hyphens: auto; font-variant-numeric: oldstyle-nums",
    "text-align: justify; columns: 2; column-gap: 2mm; text-indent: 1em",
    "text-align: center",
    "letter-spacing: 0.05em",
    "white-space: pre-line; text-decoration: underline",
)


def assert_as_unchanged(html, folder, monkeypatch):
    ours = Renderer().render(html, folder)
    drawn = ours.draw(None).pdf
    for owner, name, original in REPLACED:
        monkeypatch.setattr(owner, name, original)
    assert len(ours.leaves) > 1
    assert Renderer().render(html, folder).draw(None).pdf == drawn


def test_columns_are_those_of_the_unchanged_library(tmp_path, monkeypatch):
    dice, words = random.Random(1), ["an", "unfriendly", "convoy", "sailed", "north"]
    pieces = [each.format(" ".join(dice.choices(words, k=12))) for each in PIECES * 3]
    dice.shuffle(pieces)
    body = "".join(f"<div>{''.join(pieces[at : at + 10])}</div>" for at in (0, 10, 20))
    html = f'<html lang="en"><head><style>{STYLE}</style></head><body>{body}<p id="end">End'
    assert_as_unchanged(html, tmp_path, monkeypatch)


@pytest.mark.parametrize("seed", range(cases(1, 40)))
def test_lines_are_those_of_the_unchanged_library(seed, tmp_path, monkeypatch):
    dice, style, body = random.Random(seed), "@page { size: A6; margin: 5mm }", ""
    for face in FACES:
        address = (BUNDLED / "assets" / "fonts" / f"{face}.ttf").as_uri()
        style += f"@font-face {{ font-family: {face}; src: url({address}) }}"
        for setting in SETTINGS:
            words = [
                dice.choice(PLAIN.split() if dice.random() < 0.85 else AWKWARD) for _ in "w" * 90
            ]
            size = f"width: {dice.uniform(30, 95)}mm; font: {dice.uniform(7, 12)}pt {face}"
            body += f'<div style="{size}; {setting}"><p>{" ".join(words)}</p></div>'
    html = f'<html lang="{dice.choice(["en", "de"])}"><head><style>{style}</style></head>{body}'
    assert_as_unchanged(html, tmp_path, monkeypatch)


def test_a_plain_line_is_broken_from_its_words_and_any_other_is_left():
    words = WordWidths(len, "-", lambda word: ["con"] if word == "convoy" else [])
    assert words.first_line("the fleet sails north", 15) == Line("the fleet sails", 15, 15, 16)
    assert words.first_line("the old convoy", 12) == Line("the old con-", 12, 11, 11)
    assert words.first_line("the fleet", 12) == Line("the fleet", 9, 9, None)
    assert words.first_line("the fleet Par-Bur", 14) is None
