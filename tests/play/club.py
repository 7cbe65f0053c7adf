"""An editor with readers and a small game, for the tests of a GM's work."""

from editor import SETTINGS, Editor, pages

NAMES = (
    "Ann Ash",
    "Bob Birch",
    "Cy Cedar",
    "Di Dogwood",
    "Ed Elm",
    "Flo Fir",
    "Gus Gum",
    "Hal Haw",
)

# Three powers, far enough apart that only Galicia is ever fought over.
SMALL = """\
phase: S1903M
units:
  Austria: [A vie, A gal]
  Italy: [A ven, F nap]
  Russia: [A war, A ukr]
centres:
  Austria: [vie, bud]
  Italy: [ven, nap]
  Russia: [war, mos]
"""
FALL = SMALL.replace("S1903M", "F1903M")
QUIET = {"Austria": "A Vie H, A Gal H", "Italy": "F Nap H", "Russia": "A War H"}
ATTACK = {**QUIET, "Russia": "A War-Gal, A Ukr S A War-Gal"}
NO_ITALY = {power: text for power, text in QUIET.items() if power != "Italy"}


def one_line(pdf):
    return " ".join(" ".join(pages(pdf)).replace("’", "'").split())


class Club(Editor):
    """Ann plays Austria, Bob Italy and Cy Russia. No one's details are marked for print."""

    def __init__(self, root):
        super().__init__(root)
        self.write("zine.yaml", SETTINGS + "house rules:\n  map: none\n")
        entries = (
            f"  - name: {name}\n    address: {number} Hidden Road\n    status: free\n"
            f"    email: {name.split()[0].lower()}@example.org\n    phone: 555 010{number}\n"
            for number, name in enumerate(NAMES, 1)
        )
        self.write("subscribers.yaml", "subscribers:\n" + "".join(entries))

    def house(self, rule):
        self.edit("zine.yaml", "house rules:\n", f"house rules:\n  {rule}\n")

    def mark(self, name, details):
        self.edit("subscribers.yaml", f"{name}\n", f"{name}\n    print: [{details}]\n")

    def start(self, position=SMALL, *options):
        self.game(position, *options)
        for power, name in zip(QUIET, NAMES, strict=False):
            self.edit("games/alba/game.yaml", f"  {power}:\n", f"  {power}: {name}\n")

    def send(self, power, text, *options):
        return self.ok("orders", "alba", power, *options, stdin=text)

    def used(self, power):
        """The orders that would count, in all the phases of the open turn."""
        turns = self.json("adjudicate", "alba")["turns"]
        return [order for turn in turns for order in turn["read"].get(power, [])]

    def seal(self, **orders):
        if orders:
            self.orders(**orders)
        return self.ok("adjudicate", "alba", "--seal").out.replace("’", "'")

    def shown(self):
        return self.json("game", "show", "alba")

    def status(self):
        return self.ok("status").out

    def _next_issue(self, contents):
        number = 1 + len(list(self.root.glob("issues/*/published.yaml")))
        self.issue(number, *(contents or ["game: alba"]))
        return number

    def proof(self, *contents):
        """The next issue's text."""
        self.ok("build", number := self._next_issue(contents))
        return one_line(self.root / f"build/{number}/issue.pdf")

    def publish(self, *contents):
        self.ok("publish", number := self._next_issue(contents), "--yes")
        return one_line(self.root / f"issues/{number}/issue.pdf")
