"""Files a saved e-mail with the real commands."""

import shutil
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory

from editor import SETTINGS, Editor
from fuzz.texts import grammar

from zine.letters.message import messages_in
from zine.source.mistakes import Refusal


class Mailbox:
    grammar = grammar("mail")

    @cached_property
    def _editor(self):
        self._folder = TemporaryDirectory()
        editor = Editor(Path(self._folder.name))
        editor.write("zine.yaml", SETTINGS)
        editor.game()
        return editor

    def read(self, text):
        with suppress(Refusal):
            return messages_in(text.encode(), Path("letter.eml"))
        return None

    def check(self, text):
        # Filing takes thirty times as long as reading.
        if self.read(text) and not len(text) % 5:
            self._editor.write("letter.eml", text.encode())
            self._editor.run("orders", "alba", "France", "letter.eml")
            self._editor.run("post", "add", "letter.eml")
            self._editor.ok("adjudicate", "alba")
            self._editor.ok("post", "list")
            shutil.rmtree(self._editor.root / "post", ignore_errors=True)
            (self._editor.root / "games/alba/turns/S1901M.yaml").unlink(missing_ok=True)
