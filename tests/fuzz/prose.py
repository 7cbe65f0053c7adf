"""Sets an article or a letter column. Each W in it must print, and each cut S must not."""

import re
from html import escape, unescape
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from fuzz.texts import grammar
from writing.writer import Writer, whole

from zine.edition.letter_column import held_over
from zine.source.mistakes import Refusal

_TAGS = (
    "a aside b blockquote br caption code div em figcaption figure h1 h2 h3 h4 h5 h6 hr img li ol "
    "p pre s span strong sub sup table tbody td th thead tr u ul"
)
_ATTRIBUTE = r'(?:class|id|alt|title|role|aria-hidden|data-\w+)(?:="[^"<>]*")?'
_ADDRESS = r'href="(?:#|https?:|mailto:)[^"<>]*"|src="file:[^"<>]*/dog\.png"'
_OUR_TAG = re.compile(rf"</?(?:{_TAGS.replace(' ', '|')})(?: (?:{_ATTRIBUTE}|{_ADDRESS}))*>")
_FOLDER = TemporaryDirectory()
_WRITER = Writer(Path(_FOLDER.name))
_WRITER.write("league.csv", "Player,Points\nAnn,12\n")


class Prose:
    grammar = grammar("prose")

    def __init__(self, name, letters=False):
        self._name, self._letters = name, letters

    def read(self, text):
        """The HTML, or None if it is refused."""
        try:
            manuscript = _WRITER.read(text, self._name, letters=self._letters, title=True)
            if self._letters:
                held_over(_WRITER.folder / self._name, _WRITER.root)
        except Refusal as refusal:
            assert all(each.file and each.line for each in refusal.mistakes), "No file and line"
            return None
        return f"{escape(manuscript.title)} {whole(manuscript)}"

    def check(self, text):
        numbers = count()
        cuts = text.count("[") == text.count("]") and not re.search(r"\\[\[\]]|\[{3}", text)
        text = re.sub(r"\[\[S\]\]", lambda _: f"[[s{next(numbers)}q]]", text)
        text = re.sub("W", lambda _: f"w{next(numbers)}q", text)
        if (html := self.read(text)) is None:
            return
        assert not re.search("[<>]", _OUR_TAG.sub("", html)), f"A tag is let through\n{html}"
        assert not re.search("[\x00-\x08\x0b-\x1f]", html), "A control code is let through"
        assert not (cuts and re.search(r"s\d+q", html)), "A cut is printed"
        # Outside a simple cut or a held letter, only a link's tip or address may leave the page.
        if 'class="held"' not in html and "[[" not in re.sub(
            r"(?<!\[)\[\[[^\[\]\\wW]*\]\]", "", text
        ):
            printed = unescape(_OUR_TAG.sub("", re.sub("<div[^>]* data-words=", "", html)))
            wanted = re.findall(r"w\d+q", re.sub(r"\]\([^)]*\)", "", text))
            lost = [word for word in wanted if word not in printed]
            assert not lost, f"Words are lost\n{lost} from\n{text}\n{html}"


PROSE = {
    "article": Prose("a.md"),
    "column": Prose("a.md", letters=True),
    "text": Prose("a.txt"),
    "text-column": Prose("a.txt", letters=True),
}
