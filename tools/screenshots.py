"""Takes the guide's pictures, in docs/pictures/, from a real desk on a copy of the sample zine."""

import io
import os
import re
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

CHECKOUT = Path(__file__).resolve().parents[1]
sys.path.append(str(CHECKOUT / "tests"))

import dovecot  # noqa: E402
from browser import launched  # noqa: E402
from desk_driver import Desk, serving  # noqa: E402
from editor import Editor  # noqa: E402
from mailbox_fixtures import mail  # noqa: E402

PICTURES = CHECKOUT / "docs/pictures"
WIDTH = 1200
COLOURS = 64


def take(desk, name, height=760):
    desk.page.set_viewport_size({"width": WIDTH, "height": height})
    desk.page.mouse.move(0, 0)
    # The pages and maps are drawn again for the new size.
    desk.page.wait_for_timeout(1500)
    picture = Image.open(io.BytesIO(desk.page.screenshot())).convert("RGB")
    reduced = picture.quantize(COLOURS, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
    reduced.save(PICTURES / f"{name}.png", optimize=True)


def fetch_from(imap, ed):
    """Nothing is sent, so no one need listen at the sending server's port."""
    inbox = imap.mailbox()
    inbox.deliver(mail("Dwight Flowchart <dwight@work.example>", "As before.", "Orders, from work"))
    inbox.deliver(mail("Inkwell Supplies <news@inkwell.example>", "Buy.", "Staples at half price"))
    settings = f"server: 127.0.0.1, security: none, user: {inbox.user}, port: {imap.plain_port}"
    ed.append("zine.yaml", f"mail: {{server: localhost}}\ninbox: {{{settings}}}\n")
    os.environ["ZINE_MAIL_PASSWORD"] = dovecot.PASSWORD
    ed.ok("post", "fetch")


def prepare(ed):
    """The sample on deadline night, with its post bag filed and a vote under way."""
    ed.ok("init", ".", "--sample")
    with dovecot.running() as imap:
        fetch_from(imap, ed)
    ed.ok("player", "standby", "bittern", "Italy", "Renée Untel")
    ed.ok("post", "add", *sorted(ed.root.glob("post/bag/*.eml")))
    ed.ok("vote", "albatross", "Austria", "yes")
    ed.ok("vote", "albatross", "Italy", "yes")


def tour(desk, readers):
    desk.go("Issue")
    desk.settled()
    take(desk, "issue")
    desk.go("Deadline")
    take(desk, "deadline")
    desk.go("Post")
    take(desk, "post")
    desk.go("Press sheet")
    take(desk, "press-sheet", 620)
    desk.go("Mailbox")
    take(desk, "mailbox", 680)
    desk.go("Games", "Albatross", "Results")
    take(desk, "results")
    desk.go("Players and votes")
    take(desk, "players")
    desk.go("Print run")
    take(desk, "print-run", 570)
    desk.go("Readers", "Dwight Flowchart")
    take(desk, "reader")
    desk.go("Readers", "Import a list")
    desk.fill({"Excel or CSV file": readers})
    desk.shows("What will be stored")
    take(desk, "import")


def main():
    PICTURES.mkdir(exist_ok=True)
    guide = (CHECKOUT / "docs/guide.md").read_text("utf-8")
    with TemporaryDirectory() as folder:
        (root := Path(folder, "sample")).mkdir()
        prepare(Editor(root))
        readers = Path(folder, "readers.csv")
        readers.write_text(re.search(r"```csv\n(.*?)```", guide, re.S)[1], "utf-8")
        with serving(root) as server, launched() as browser:
            tour(Desk(browser, server.address), readers)


if __name__ == "__main__":
    main()
