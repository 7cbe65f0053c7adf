"""Times a poll in which 500 voters each rate 100 zines, against the sample's cold build."""

import random
import shutil
import statistics
import tempfile
from pathlib import Path

from measuring import OUTPUT, ZINE, measure, show

RUNS = 3
BALLOTS = 500
ZINES = 100
CHECKOUT = Path(__file__).resolve().parents[2]
SAMPLE = ("zine.yaml", "subscribers.yaml", "ledger.yaml", "games", "issues", "records")
ISSUE = "number: 1\ndate: 2027-01-09\ndeadline: 2027-02-13\ncontents:\n  - record: poll\n"


def _votes():
    chance = random.Random(1)
    merits = {f"The Courier {number}": chance.uniform(3, 8) for number in range(ZINES)}
    rows = [["Timestamp", "Your name", *(f"Rate these zines [{name}]" for name in merits)]]
    for voter in range(BALLOTS):
        ratings = (min(10, max(0, round(chance.gauss(merit, 2)))) for merit in merits.values())
        rows.append([f"2027-01-09 {voter // 60 + 9}:{voter % 60:02}", f"Voter {voter}", *ratings])
    return "".join(",".join(map(str, row)) + "\n" for row in rows)


def _run(scratch):
    def seconds(folder, *arguments):
        shutil.rmtree(folder / "build", ignore_errors=True)
        return measure([ZINE, *arguments], OUTPUT / "poll.txt", folder).seconds

    sample, poll = scratch / "sample", scratch / "poll"
    for folder in (sample, poll / "records", poll / "issues/1"):
        folder.mkdir(parents=True)
    for path in filter(Path.exists, (CHECKOUT / name for name in SAMPLE)):
        (shutil.copytree if path.is_dir() else shutil.copy)(path, sample / path.name)
    shutil.copy(CHECKOUT / "zine.yaml", poll)
    (poll / "records/poll.yaml").write_text("kind: poll\n")
    (poll / "votes.csv").write_text(_votes())
    times = {"sample, cold": seconds(sample, "build")}
    times["take the votes"] = seconds(poll, "records", "votes", "poll", "votes.csv")
    times["tally"] = seconds(poll, "records", "show", "poll")
    for label, more in (("print the results", ""), ("print the matrix", "    show: matrix\n")):
        (poll / "issues/1/issue.yaml").write_text(ISSUE + more)
        times[label] = seconds(poll, "build")
    return times


def main():
    OUTPUT.mkdir(parents=True, exist_ok=True)
    runs = []
    for _ in range(RUNS):
        with tempfile.TemporaryDirectory() as scratch:
            runs.append(_run(Path(scratch)))
    print(f"A poll of {BALLOTS} ballots on {ZINES} zines, median of {RUNS}")
    for label in runs[0]:
        show(label, f"{statistics.median(run[label] for run in runs):.1f} s")


if __name__ == "__main__":
    main()
