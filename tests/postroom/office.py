"""A zine with two games, to which e-mails are sent."""

import shutil
from email.message import EmailMessage
from itertools import count

from editor import SETTINGS, Editor

from zine.play.adjudication import Proof
from zine.play.game import Game
from zine.play.press import press_for_print
from zine.source.folder import Folder
from zine.source.mistakes import Findings

# Each reader's power in Heron, at the opening, and in Ibis, in Fall 1904.
PLAYERS = {
    "Ada Quill": ("France", "Austria"),
    "Ben Inkpen": ("Italy", "England"),
    "Cleo Vellum": ("Russia", None),
    "Dov Blotter": ("Germany", None),
    "Eve Spare": (None, None),
}
IBIS = """\
phase: F1904M
units:
  Austria: [A bud, A ser, F gre]
  England: [F nth, A yor]
centres:
  Austria: [bud, ser, gre]
  England: [lon, edi]
"""
FRANCE = "A Par-Bur, A Mar-Spa, F Bre-Mao"
FRENCH = ["A mar - spa", "A par - bur", "F bre - mao"]
ITALY = "A Ven H, A Rom-Apu, F Nap-Ion"
ITALIAN = ["A rom - apu", "A ven H", "F nap - ion"]

_SERIAL = count()


def mail(text, sender="ada@example.org", subject="orders", to="hattie@example.org", **content):
    """Each is dated a minute after the last."""
    number, message = next(_SERIAL), EmailMessage()
    message["From"], message["To"], message["Subject"] = sender, to, subject
    message["Date"] = (
        f"{10 + number // 1440} Jan 2027 {number // 60 % 24:02}:{number % 60:02} +0000"
    )
    message["Message-ID"] = f"<{number}@example.org>"
    message.set_content(text, **content)
    return message


class Office(Editor):
    def open(self):
        settings = SETTINGS.replace("[A. Editor]", "[Hattie Stamp]\nemail: hattie@example.org")
        self.write("zine.yaml", settings + "house rules:\n  map: none\n")
        rows = (f"{name},{name.split()[0].lower()}@example.org,1 Elm St,US\n" for name in PLAYERS)
        self.readers("Name,Email,Address,Country\n" + "".join(rows))
        self.ok("game", "new", "heron")
        self.ok("game", "new", "ibis", "--from", self.write("ibis.yaml", IBIS))
        for name, powers in PLAYERS.items():
            for game, power in zip(("heron", "ibis"), powers, strict=True):
                if power:
                    self.ok("player", "add", game, power, name)
        self.issue(1, "game: heron", "game: ibis")
        return self

    def copy(self, root):
        return Office(shutil.copytree(self.root, root))

    def receive(self, text, *options, **headers):
        message = mail(text, **headers) if isinstance(text, str) else text
        path = self.root.parent / f"{next(_SERIAL)}.eml"
        path.write_bytes(bytes(message))
        return self.ok("post", "add", path, *options)

    def passages(self, letter=-1):
        return self.json("post", "list")[letter]["passages"]

    def kinds(self, letter=-1):
        return [(each["kind"], each["text"].strip()) for each in self.passages(letter)]

    def waiting(self):
        letters = self.json("post", "list")
        return [p["text"].strip() for each in letters for p in each["passages"] if p["waiting"]]

    def place(self, words):
        """`12.3`, for the last passage that has these words."""
        return [
            f"{letter['id']}.{number}"
            for letter in self.json("post", "list")
            for number, passage in enumerate(letter["passages"], 1)
            if words in passage["text"]
        ][-1]

    def read_for(self, power, game="heron"):
        return sorted(self.json("adjudicate", game)["turns"][0]["read"].get(power, []))

    def press(self, game="heron"):
        """Each item that the open turn would print, as `Signature: text`."""
        game = Game(Folder(self.root), game)
        return [
            f"{item.signed or 'Anon'}: "
            + " / ".join(" ".join((p.dateline, *p.lines)).strip() for p in item.paragraphs)
            for item in press_for_print(game, Proof.of_open_turn(game).played, Findings())
        ]
