"""Makes a busy zine of some age: `old_zine.py FOLDER` writes FOLDER/one and FOLDER/ten.

One game is played through the commands. The rest are copies of it, with other players and letters.
"""

import re
import shutil
import sys
import tempfile
from collections import defaultdict
from datetime import date, timedelta
from itertools import count
from pathlib import Path

from accounts import reader_entry

from games import game
from zine.play.seal_digest import digest_of
from zine.source.document import Document

sys.path.append(str(Path(__file__).parents[2] / "tests"))
from editor import CHECKOUT, SETTINGS, Editor

READERS, RUNNING, FINISHED = 300, 6, 34
# So that there are about 400 letters in one year, and 4,000 in ten.
RUNNING_LETTERS, FINISHED_LETTERS = 66, 106
POWERS = ("Austria", "England", "France", "Germany", "Italy", "Russia", "Turkey")
PRICE, PAYMENT = 1, 12
LAST_ISSUE = date.today() - timedelta(20)


def mail(reader, subject, text, tag):
    return (
        f"From: reader-{reader}@example.org\nSubject: {subject}\n"
        f"Message-ID: <{tag}@example.org>\n\n{text}\n"
    )


def _play(ed, running, finished):
    """Copies the folder with the orders for a turn on file, and again when the game has ended."""
    ed.ok("game", "new", "model")
    for seat, power in enumerate(POWERS):
        ed.edit("games/model/game.yaml", f"{power}:", f"{power}: reader-{seat}")
    letters = 0
    for turn in game(0)["turns"]:
        files = []
        for power, orders in turn["orders"].items():
            if orders:
                text = "\n".join(["Dear editor,", "", *orders])
                letter = mail(POWERS.index(power), "model", text, f"model.{letters}")
                files.append(ed.write(f"build/{(letters := letters + 1)}.eml", letter))
        ed.ok("post", "add", *files)
        if letters >= RUNNING_LETTERS and len(files) == len(POWERS) and not running.exists():
            shutil.copytree(ed.root, running)
        ed.ok("adjudicate", "model", "--seal")
        if letters >= FINISHED_LETTERS:
            ed.ok("game", "end", "model", "The players agreed to stop")
            shutil.copytree(ed.root, finished)
            return


def _copy_game(model, ed, number, letter_ids):
    """Returns its sealed turns, in order."""
    ids = {int(each.name): next(letter_ids) for each in sorted(model.glob("post/0*"))}

    def own(path):
        text = re.sub(r"\bmodel\b", f"game{number}", path.read_text("utf-8"))
        text = re.sub(r"\bModel\b", f"Game{number}", text)
        text = re.sub(r"(?<=reader-)\d+", lambda n: str((int(n[0]) + 7 * number) % READERS), text)
        return re.sub(r"(?<=letter: )\d+", lambda n: str(ids[int(n[0])]), text)

    for path in model.glob("post/0*/*"):
        ed.write(f"post/{ids[int(path.parent.name)]:04}/{path.name}", own(path).encode())
    for path in (each for each in model.glob("games/model/**/*") if each.is_file()):
        text = own(path)
        if path.parent.name == "seals":
            text = re.sub(r"(?m)^digest: .*", f"digest: {digest_of(Document(path, text))}", text)
        ed.write(f"games/game{number}/{path.relative_to(model / 'games/model')}", text.encode())
    seals = (path.stem for path in model.glob("games/model/seals/*"))
    return sorted(seals, key=lambda turn: (turn[1:5], "SFW".index(turn[0]), "MRA".index(turn[5])))


def _publish(ed, issues, turns, ended):
    """Every reader pays once a year, and has every issue."""
    credit, ledger = defaultdict(int), "entries:\n"
    for issue in range(1, issues + 1):
        day, booked = LAST_ISSUE - timedelta(30 * (issues - issue)), ""
        for n in range(READERS):
            # The first payments differ, so that the later ones are spread over the year.
            if credit[n] <= PRICE:
                amount = PAYMENT if issue > 1 else PAYMENT + n % PAYMENT
                credit[n] += amount
                ledger += f"  - date: {day}\n    reader: reader-{n}\n    amount: {amount}.00\n"
                ledger += f"    note: Cheque {issue}/{n}\n"
                booked += f"  - {{date: {day}, reader: reader-{n}, amount: {amount}.00}}\n"
            credit[n] -= PRICE
        record = (
            f"format: 3\nissue: {issue}\nprevious: {issue - 1 or ''}\npublished: {day}\n"
            f"date: {day}\nnumber: {issue}\ndeadline: {day + timedelta(28)}\ncurrency: USD\n"
            "pages: 12\nturns:\n"
        )
        record += "".join(f"  {name}: [{', '.join(e)}]\n" for name, e in turns[issue].items())
        record += "notices:\n" + "".join(f"  {name}: [1]\n" for name in ended[issue])
        record += f"booked:\n{booked}copies:\n" + "".join(
            f"  - reader: reader-{n}\n{reader_entry(n)}    country: US\n    status: subscriber\n"
            f"    postal class: First class\n    charge: {PRICE}.00\n    credit: {credit[n]}.00\n"
            f"    issues left: {credit[n]}\n"
            for n in range(READERS)
        )
        ed.write(f"issues/{issue}/published.yaml", record)
        for name in ("issue.pdf", "screen.pdf", "public.pdf", "issue.html", "issue.txt"):
            edition = (CHECKOUT / "issues/1/issue").with_suffix(Path(name).suffix).read_bytes()
            ed.write(f"issues/{issue}/{name}", edition + f"% {issue} {name}\n".encode())
        ed.write(f"issues/{issue}/editorial.md", (CHECKOUT / "issues/1/editorial.md").read_bytes())
        ed.issue(issue, "article: editorial.md", *(f"game: {name}" for name in turns[issue]))
    ed.write("ledger.yaml", ledger)
    ed.write("issues/index.yaml", f"format: 1\npublished: {list(range(1, issues + 1))}\n")
    ed.write(f"issues/{issues + 1}/editorial.md", ed.read("issues/1/editorial.md"))
    ed.issue(issues + 1, "article: editorial.md", *(f"game: game{n}" for n in range(RUNNING)))
    ed.edit(f"issues/{issues + 1}/issue.yaml", "2027-01-09", str(LAST_ISSUE + timedelta(30)))
    ed.edit(f"issues/{issues + 1}/issue.yaml", "2027-02-13", str(LAST_ISSUE + timedelta(58)))


def _start(root):
    ed = Editor(root)
    ed.write("zine.yaml", SETTINGS.replace("0.50", f"{PRICE}.00"))
    people = (
        f"  - id: reader-{n}\n{reader_entry(n)}    email: reader-{n}@example.org\n"
        for n in range(READERS)
    )
    ed.write("subscribers.yaml", "subscribers:\n" + "".join(people))
    return ed


def _grow(root, running, finished, issues, games_finished):
    ed, letter_ids = _start(root), count(1)
    turns, ended = defaultdict(dict), defaultdict(list)
    for number in (*range(RUNNING, RUNNING + games_finished), *range(RUNNING)):
        is_over = number >= RUNNING
        sealed = _copy_game(finished if is_over else running, ed, number, letter_ids)
        last = 12 + (number - RUNNING) * (issues - 24) // games_finished if is_over else issues
        for at, turn in enumerate(reversed(sealed)):
            turns[last - at * 12 // len(sealed)].setdefault(f"game{number}", []).insert(0, turn)
        ended[last] += [f"game{number}"] if is_over else []
    _publish(ed, issues, turns, ended)


def make_pair(place):
    with tempfile.TemporaryDirectory() as scratch:
        models = Path(scratch, "running"), Path(scratch, "finished")
        _play(_start(Path(scratch, "played")), *models)
        _grow(place / "one", *models, 12, 0)
        _grow(place / "ten", *models, 120, FINISHED)


if __name__ == "__main__":
    make_pair(Path(sys.argv[1]))
