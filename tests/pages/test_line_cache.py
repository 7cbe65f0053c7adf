from zine.source.mistakes import Findings
from zine.typeset.typesetter import make_pdf
from zine.typeset.weasyprint_loader import weasyprint

STYLE = """
@page { size: 90mm 60mm; margin: 5mm }
body { columns: 2; hyphens: auto; text-align: justify; font-size: 9pt }
p + p::first-line { font-weight: bold }
p + p + p::first-letter { font-size: 20pt }
"""
PARAGRAPH = "<p>The same considerable words, <u>and the same again</u>, in every paragraph."


def test_remembered_lines_give_the_same_bytes(tmp_path, monkeypatch):
    html = f'<html lang="en"><style>{STYLE}</style>{PARAGRAPH * 8}<table><td>{PARAGRAPH}'
    remembered = make_pdf(html, tmp_path, Findings())
    for module in (weasyprint().layout.inline, weasyprint().layout.preferred):
        monkeypatch.setattr(module, "split_first_line", module.split_first_line.__wrapped__)
    assert remembered.pages > 1 and make_pdf(html, tmp_path, Findings()) == remembered
