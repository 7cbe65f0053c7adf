"""Times a large poll and the ratings of many games, against the sample's cold build."""

import random
import shutil

from measuring import OUTPUT, ZINE, measure, show_medians

RUNS = 3
BALLOTS = 500
ZINES = 100
GAMES, PLAYERS, VARIANTS, YEARS = 5000, 1500, 40, 10
POWERS = ("Austria", "England", "France", "Germany", "Italy", "Russia", "Turkey")
ISSUE = "number: 1\ndate: 2027-01-09\ndeadline: 2027-02-13\ncontents:\n  - record: poll\n"


def _votes():
    chance = random.Random(1)
    merits = {f"The Courier {number}": chance.uniform(3, 8) for number in range(ZINES)}
    rows = [["Timestamp", "Your name", *(f"Rate these zines [{name}]" for name in merits)]]
    for voter in range(BALLOTS):
        ratings = (min(10, max(0, round(chance.gauss(merit, 2)))) for merit in merits.values())
        rows.append([f"2027-01-09 {voter // 60 + 9}:{voter % 60:02}", f"Voter {voter}", *ratings])
    return "".join(",".join(map(str, row)) + "\n" for row in rows)


def _statement(dice, number):
    names = iter(f"Player {each}" for each in dice.sample(range(PLAYERS), 2 * len(POWERS)))
    winner, *fallen = dice.sample(POWERS, 3)
    players, centres = [], []
    for power in POWERS:
        row = [str(dice.randint(1, 9)) for _ in range(YEARS)]
        left = f"{next(names)} ({dice.choice(['dro', 'res'])} S0{dice.randint(1, 4)}), "
        fate = f" (won F{YEARS})" if power == winner else ""
        if power in fallen:
            year = dice.randint(5, 9)
            row, fate = [*row[: year - 1], "-"], f" (out F0{year})"
        earlier = left if dice.random() < 0.3 else ""
        players.append(f"      {power}: {earlier}{next(names)}{fate}\n")
        centres.append(f"      {power}: {' '.join(row)}\n")
    return (
        f"  - game: Game {number}\n    variant: Variant {dice.randrange(VARIANTS)}\n"
        f"    zine: The Imaginary Herald\n    gm: Gail Umpire\n"
        f"    players:\n{''.join(players)}    centres:\n{''.join(centres)}"
    )


def _run(scratch):
    def seconds(folder, *arguments):
        shutil.rmtree(folder / "build", ignore_errors=True)
        return measure([ZINE, *arguments], OUTPUT / "records.txt", folder).seconds

    sample, poll = scratch / "sample", scratch / "poll"
    seconds(scratch, "init", "sample", "--sample")
    for folder in (poll / "records", poll / "issues/1"):
        folder.mkdir(parents=True)
    shutil.copy(sample / "zine.yaml", poll)
    shutil.copytree(sample / "assets", poll / "assets")
    (poll / "records/poll.yaml").write_text("kind: poll\n")
    (poll / "votes.csv").write_text(_votes())
    times = {"sample, cold": seconds(sample, "build")}
    times["take the votes"] = seconds(poll, "records", "votes", "poll", "votes.csv")
    times["tally"] = seconds(poll, "records", "show", "poll")
    for label, more in (("print the results", ""), ("print the matrix", "    show: matrix\n")):
        (poll / "issues/1/issue.yaml").write_text(ISSUE + more)
        times[label] = seconds(poll, "build")
    dice = random.Random(1975)
    games = "".join(_statement(dice, number) for number in range(GAMES))
    (poll / "records/endgames.yaml").write_text(f"games:\n{games}")
    (poll / "records/ratings.yaml").write_text("kind: ratings\n")
    times["rate the games"] = seconds(poll, "records", "show", "ratings")
    assert f"COMBINED LIST: {GAMES} GAMES" in (OUTPUT / "records.txt").read_text("utf-8")
    return times


def compare_records():
    show_medians(f"A poll of {BALLOTS} ballots on {ZINES} zines, and {GAMES:,} games", _run, RUNS)


if __name__ == "__main__":
    compare_records()
