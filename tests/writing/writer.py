"""Sets one source file, and makes the Word files that the tests need."""

import html
import io
import re
import zipfile

import pytest
from PIL import Image

from zine.edition.articles import read_article
from zine.edition.letter_column import read_letters
from zine.edition.prose import TextContext
from zine.source.mistakes import Findings, Refusal

SECTIONS = {"letters.md": "post", "letters": "post", "house rules": "rules", "alba": "alba"}


def png():
    data = io.BytesIO()
    Image.new("L", (4, 4)).save(data, "PNG")
    return data.getvalue()


def whole(finished):
    """Its HTML, without the new lines between blocks."""
    text = finished.body.__html__() + (finished.rest.__html__() if finished.rest else "")
    return re.sub(r"(?<=>)\n|\n(?=<[ou]l)", "", text)


def shown(markup):
    """What a reader sees of some HTML."""
    markup = re.sub(r'<[^>]* data-(?:number|words)="([^"]*)"[^>]*>', r" \1 ", markup)
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", markup)).split())


def outline(markup):
    """Lists as `4) words [a) words]`."""
    return shown(re.sub("</[ou]l>", " ] ", re.sub("<[ou]l>", " [ ", markup)))


class Writer:
    def __init__(self, root):
        self.root = root
        self.folder = root / "issues" / "1"
        self.folder.mkdir(parents=True)
        self.findings = Findings()
        self.write("dog.png", png())

    def write(self, name, content):
        path = self.folder / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def read(self, content, name="a.md", letters=False, title=False, language="en", given=""):
        self.findings = Findings()
        given = given or ("" if title else "A title from issue.yaml")
        context = TextContext(self.root, "a", self.findings, SECTIONS, language, given)
        read = read_letters if letters else read_article
        return read(self.write(name, content), context)

    def html(self, *args, **options):
        return whole(self.read(*args, **options))

    def mistakes(self, *args, **options):
        with pytest.raises(Refusal) as refusal:
            self.read(*args, **options)
        return [f"{each.line}: {each.message}" for each in refusal.value.mistakes]

    @property
    def warnings(self):
        return [each.message for each in self.findings.warnings]


_OFFICE = "http://schemas.openxmlformats.org"
_NAMESPACES = (
    f'xmlns:w="{_OFFICE}/wordprocessingml/2006/main" xmlns:v="urn:schemas-microsoft-com:vml" '
    f'xmlns:r="{_OFFICE}/officeDocument/2006/relationships" '
    f'xmlns:mc="{_OFFICE}/markup-compatibility/2006"'
)


def run(text, *styles):
    properties = "".join(f"<w:{style}/>" for style in styles)
    text = html.escape(text).replace("\n", "</w:t><w:br/><w:t>")
    text = text.replace("\t", "</w:t><w:tab/><w:t>")
    return f"<w:r><w:rPr>{properties}</w:rPr><w:t>{text}</w:t></w:r>"


def para(*runs, style="", numbered=None):
    properties = f'<w:pStyle w:val="{style}"/>' if style else ""
    if numbered:
        properties += '<w:numPr><w:ilvl w:val="{1}"/><w:numId w:val="{0}"/></w:numPr>'.format(
            *numbered
        )
    content = "".join(each if each.startswith(("<w:", "<mc:")) else run(each) for each in runs)
    return f"<w:p><w:pPr>{properties}</w:pPr>{content}</w:p>"


def docx(*body, picture=None, **parts):
    kinds = f"{_OFFICE}/officeDocument/2006/relationships"
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as file:
        for name, xml in {"document": f"<w:body>{''.join(body)}</w:body>", **parts}.items():
            file.writestr(f"word/{name}.xml", f"<w:{name} {_NAMESPACES}>{xml}</w:{name}>")
        file.writestr("word/media/1.png", picture or png())
        file.writestr(
            "word/_rels/document.xml.rels",
            f'<Relationships xmlns="{_OFFICE}/package/2006/relationships">'
            f'<Relationship Id="image" Type="{kinds}/image" Target="media/1.png"/>'
            f'<Relationship Id="link" Type="{kinds}/hyperlink" Target="https://example.org/a"/>'
            "</Relationships>",
        )
    return data.getvalue()
