"""Times the ratings of 5,000 invented games: `python tests/benchmark/ratings.py`."""

import random
import tempfile
from pathlib import Path

from measuring import ZINE, measure, show

GAMES, PLAYERS, VARIANTS, YEARS = 5000, 1500, 40, 10
POWERS = ("Austria", "England", "France", "Germany", "Italy", "Russia", "Turkey")


def statement(dice, number):
    names = iter(f"Player {each}" for each in dice.sample(range(PLAYERS), 2 * len(POWERS)))
    winner, *fallen = dice.sample(POWERS, 3)
    players, centres = [], []
    for power in POWERS:
        row = [str(dice.randint(1, 9)) for _ in range(YEARS)]
        left = f"{next(names)} ({dice.choice(['dro', 'res'])} S0{dice.randint(1, 4)}), "
        fate = f" (won F{YEARS})" * (power == winner)
        if power in fallen:
            year = dice.randint(5, 9)
            row, fate = [*row[: year - 1], "-"], f" (out F0{year})"
        players.append(f"      {power}: {left * (dice.random() < 0.3)}{next(names)}{fate}\n")
        centres.append(f"      {power}: {' '.join(row)}\n")
    return (
        f"  - game: Game {number}\n    variant: Variant {dice.randrange(VARIANTS)}\n"
        f"    zine: The Imaginary Herald\n    gm: Gail Umpire\n"
        f"    players:\n{''.join(players)}    centres:\n{''.join(centres)}"
    )


def main():
    dice = random.Random(1975)
    with tempfile.TemporaryDirectory() as name:
        root = Path(name)
        (root / "records").mkdir()
        (root / "zine.yaml").write_text("title: Ratings\n")
        (root / "records/ratings.yaml").write_text("kind: ratings\n")
        games = "".join(statement(dice, number) for number in range(GAMES))
        (root / "records/endgames.yaml").write_text(f"games:\n{games}")
        cost = measure([ZINE, "records", "show", "ratings"], root / "lists.txt", root)
        assert f"COMBINED LIST: {GAMES} GAMES" in (root / "lists.txt").read_text("utf-8")
    show(f"{GAMES:,} games", f"{cost.seconds:.1f} s, {cost.peak_bytes / 2**20:.0f} MB")


if __name__ == "__main__":
    main()
