"""Builds a generated issue of about 24 pages and one of about 240, and compares their cost."""

import random
import shutil
import tempfile
from pathlib import Path

import pikepdf
from measuring import OUTPUT, ZINE, measure, show
from PIL import Image

# An issue is made of like parts, each a game, its map and some articles, filling about 12 pages.
PARTS = (2, 20)
ARTICLES_IN_A_PART = 6
MEMORY_LIMIT_MB = 600

WORDS = """
the a of and to in that was with for his her not but by from which would have never always fleet
army convoy support standoff alliance stab centre province letter deadline season spring autumn
winter editor reader promise treaty neighbour diplomacy negotiation correspondence retreat
Austria England France Germany Italy Russia Turkey Belgium Galicia Mediterranean ordered wrote
believed suspected arranged forgot captured defended unfortunately immediately remarkable quiet
""".split()  # noqa: SIM905


def sentence(chance):
    words = " ".join(chance.choices(WORDS, k=chance.randint(6, 22)))
    return f"{words[0].upper()}{words[1:]}."


def article(number, folder):
    """About 1,100 words with two notes. Some have a table, and some a photograph."""
    chance = random.Random(number)
    blocks = [" ".join(sentence(chance) for _ in range(5)) for _ in range(15)]
    for note in (1, 2):
        blocks[note * 4] += f"[^{note}]"
        blocks.append(f"[^{note}]: {sentence(chance)}")
    blocks.insert(7, "## A change of plan")
    if number % ARTICLES_IN_A_PART in (0, 2):
        rows = (f"| {chance.choice(WORDS)} | {year} | {year % 18} |" for year in range(1901, 1913))
        blocks.insert(3, "\n".join(["| Player | Year | Centres |", "|---|--:|--:|", *rows]))
    if number % ARTICLES_IN_A_PART in (1, 3):
        photograph(chance, folder / f"{number}.jpg")
        blocks.insert(5, f"![Picture {number}]({number}.jpg)")
    text = "\n\n".join([f"# Article {number}", *blocks])
    (folder / f"{number}.md").write_text(f"{text}\n", "utf-8")


def photograph(chance, path):
    """Three megapixels, and unlike any other, so that no cache can share them."""
    shapes, grain = (
        Image.frombytes("RGB", (4 * n, 3 * n), chance.randbytes(36 * n * n)).resize((2000, 1500))
        for n in (3, 125)
    )
    Image.blend(shapes, grain, 0.1).save(path)


def write_issue(root, parts):
    """Into a copy of the sample, whose settings, readers and newer game it borrows."""
    game = (root / "games/bittern").rename(root / "bittern")
    shutil.rmtree(game / "seals")
    for later in ("F1901M", "W1901A"):
        (game / f"turns/{later}.yaml").unlink()
    (game / "notices.yaml").unlink(missing_ok=True)
    for folder in ("games", "issues", "post"):
        shutil.rmtree(root / folder)
    issue = root / "issues/1"
    issue.mkdir(parents=True)
    lines = ["number: 1", "date: 2027-01-02", "deadline: 2027-01-30", "contents:"]
    for part in range(parts):
        for number in range(part * ARTICLES_IN_A_PART, (part + 1) * ARTICLES_IN_A_PART):
            article(number, issue)
            lines.append(f"  - article: {number}.md")
        settings = shutil.copytree(game, root / f"games/game{part}") / "game.yaml"
        text = settings.read_text("utf-8").replace("name: Bittern", f"name: Game {part}")
        settings.write_text(text, "utf-8")
        lines.append(f"  - game: game{part}")
    (issue / "issue.yaml").write_text("\n".join(lines) + "\n", "utf-8")


def build(parts):
    """The number of pages, and the cost of a build with no cache."""
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder) / "zine"
        measure([ZINE, "init", root, "--sample"], OUTPUT / "init.log")
        write_issue(root, parts)
        cost = measure([ZINE, "build"], OUTPUT / f"scaling-{parts}.log", root)
        with pikepdf.open(root / "build/1/issue.pdf") as pdf:
            return len(pdf.pages), cost


def compare_sizes():
    print("Building generated issues, with no cache", flush=True)
    results = []
    for parts in PARTS:
        pages, cost = build(parts)
        megabytes = cost.peak_bytes / 1e6
        show(f"{pages} pages", f"{cost.seconds:.1f} s, {megabytes:.0f} MB")
        results.append((pages, cost.seconds, megabytes))
    small, large = results
    pages, seconds, memory = (big / little for little, big in zip(small, large, strict=True))
    show("growth", f"pages {pages:.1f} times, time {seconds:.1f}, memory {memory:.1f}")
    for target, met in (
        ("time grows no faster than pages", seconds <= pages),
        ("memory grows no faster than pages", memory <= pages),
        (f"the larger stays under {MEMORY_LIMIT_MB} MB", large[2] < MEMORY_LIMIT_MB),
    ):
        show("target met" if met else "target MISSED", target)


if __name__ == "__main__":
    OUTPUT.mkdir(parents=True, exist_ok=True)
    compare_sizes()
