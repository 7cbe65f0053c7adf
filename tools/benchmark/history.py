"""Times the daily commands in a busy zine, and with ten times its games or its back issues."""

import os
import shutil
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from accounts import published_record, reader_entry
from measuring import OUTPUT, ZINE, measure, show

from games import game

sys.path.append(str(Path(__file__).parents[2] / "tests"))
from editor import CHECKOUT, SETTINGS, Editor

GAMES, TURNS, BACK_ISSUES, READERS = 6, 20, 10, 100
COMMANDS = ("status", "check", "credit", "adjudicate game0", "build")


def played(ed):
    """One game with its sealed turns, and the orders for the next on file."""
    ed.ok("game", "new", "game0")
    for number, turn in enumerate(game(0)["turns"][: TURNS + 1]):
        for power, orders in turn["orders"].items():
            if orders:
                ed.ok("orders", "game0", power, stdin="\n".join(orders))
        if number < TURNS:
            ed.ok("adjudicate", "game0", "--seal")
    return sorted(path.stem for path in ed.root.glob("games/game0/seals/*.yaml"))


def grown(start, turns, games, issues):
    """The first back issue printed every sealed turn. The next issue reports one game."""
    ed = Editor(shutil.copytree(start, start.with_name(f"{games}-{issues}")))
    for number in range(1, games):
        shutil.copytree(ed.root / "games/game0", ed.root / f"games/game{number}")
    printed = "".join(f"  game{number}: [{', '.join(turns)}]\n" for number in range(games))
    for number in range(1, issues + 1):
        record = published_record(number, range(READERS))
        if number == 1:
            record += f"turns:\n{printed}"
        ed.write(f"issues/{number}/published.yaml", record)
        ed.write(f"issues/{number}/issue.pdf", (CHECKOUT / "issues/1/issue.pdf").read_bytes())
        ed.issue(number)
    ed.issue(issues + 1, "game: game0")
    return ed.root


def compare_histories():
    print(
        f"{GAMES} games of {TURNS} sealed turns, {BACK_ISSUES} back issues and {READERS} readers; "
        "then ten times the games; then ten times the back issues"
    )
    with tempfile.TemporaryDirectory() as scratch:
        ed = Editor(Path(scratch) / "start")
        ed.write("zine.yaml", SETTINGS)
        people = (f"  - id: reader-{n}\n{reader_entry(n)}" for n in range(READERS))
        ed.write("subscribers.yaml", "subscribers:\n" + "".join(people))
        # Apart, since a command's peak memory would count that of the process that starts it.
        with ProcessPoolExecutor(1) as apart:
            turns = apart.submit(played, ed).result()
        sizes = (GAMES, BACK_ISSUES), (GAMES * 10, BACK_ISSUES), (GAMES, BACK_ISSUES * 10)
        folders = [grown(ed.root, turns, *size) for size in sizes]
        for command in COMMANDS:
            costs = [measure([ZINE, *command.split()], OUTPUT / "history.log", f) for f in folders]
            show(command, "; ".join(f"{s:.1f} s, {peak / 1e6:.0f} MB" for s, peak in costs))


if __name__ == "__main__":
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    OUTPUT.mkdir(parents=True, exist_ok=True)
    compare_histories()
