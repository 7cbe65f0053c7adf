"""Times the filing of 100 e-mails and of 1 MB of prose, against the sample's cold build."""

import re
import sys
from itertools import cycle, islice
from pathlib import Path

from measuring import OUTPUT, ZINE, measure, show_medians

CHECKOUT = Path(__file__).resolve().parents[2]
sys.path.append(str(CHECKOUT / "tests"))

from deadline_mail import GAMES, LETTERS, mail, start_games  # noqa: E402
from editor import Editor  # noqa: E402

RUNS = 3
MAILS = 100
PROSE_BYTES = 1_000_000


def prose():
    articles = (path.read_text("utf-8") for path in sorted(CHECKOUT.glob("issues/*/*.md")))
    paragraphs = [each for text in articles for each in text.split("\n\n") if re.match(r"\w", each)]
    text = "\n\n".join(paragraphs)
    return (text * (PROSE_BYTES // len(text) + 1))[:PROSE_BYTES]


def _run(scratch):
    def seconds(folder, *arguments):
        return measure([ZINE, *arguments], OUTPUT / "letters.txt", folder).seconds

    def new_zine(name):
        (scratch / name).mkdir()
        start_games(Editor(scratch / name), *GAMES)
        return scratch / name

    seconds(scratch, "init", "sample", "--sample")
    times = {"sample, cold": seconds(scratch / "sample", "build")}
    files = [scratch / f"{number}.eml" for number in range(MAILS)]
    for number, letter in enumerate(islice(cycle(LETTERS), MAILS)):
        files[number].write_bytes(bytes(mail(*letter, number)))
    times[f"{MAILS} e-mails"] = seconds(new_zine("mail"), "post", "add", *files)
    (long := scratch / "prose.txt").write_text(prose(), "utf-8")
    times["1 MB, post add"] = seconds(new_zine("post"), "post", "add", long, "--from", "Tom Ashby")
    times["1 MB, orders"] = seconds(new_zine("orders"), "orders", "avocet", "England", long)
    return times


def compare_letters():
    show_medians(f"Filing letters in a zine of {len(GAMES)} games", _run, RUNS)


if __name__ == "__main__":
    compare_letters()
