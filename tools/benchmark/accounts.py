"""Times the accounts and the print run against the sample's cold build, at two sizes."""

import os
import shutil
import statistics
import tempfile
from datetime import date, timedelta
from pathlib import Path

from measuring import OUTPUT, ZINE, Cost, measure, show

RUNS = 9
READERS = 500
ENTRIES = 5000
BACK_ISSUES = 10
PRICE = 1.5
# Each command, and the cold builds that it may take at the smaller size.
COMMANDS = {("pay", "reader-7", "5.00"): 1 / 3, ("credit",): 1 / 3, ("copies",): 1.2}


def reader_entry(number):
    return (
        f"    name: Reader {number}\n    address: |\n      {number} Example Street\n"
        f"      Dalton, MA {number:05}\n"
    )


def published_record(issue, credits):
    """`credits` is what it leaves each reader, by number."""
    head = f"format: 1\nissue: {issue}\nnumber: {issue}\ncurrency: USD\n"
    return f"{head}published: 2026-01-09\ndate: 2026-01-09\ncopies:\n" + "".join(
        f"  - reader: reader-{n}\n{reader_entry(n)}    country: US\n    postal class: First class\n"
        f"    status: subscriber\n    charge: {PRICE:.2f}\n    credit: {credit:.2f}\n"
        f"    issues left: {int(credit / PRICE)}\n"
        for n, credit in credits.items()
    )


def grow(sample, scale):
    """Adds readers, payments and published issues to a copy of the sample."""
    readers, first = range(READERS * scale), date(2020, 1, 1)
    credits = dict.fromkeys(readers, 0.0)
    with (sample / "subscribers.yaml").open("a", encoding="utf-8") as file:
        file.writelines(f"  - id: reader-{n}\n{reader_entry(n)}    country: US\n" for n in readers)
    with (sample / "ledger.yaml").open("a", encoding="utf-8") as file:
        for n in range(ENTRIES * scale):
            reader, amount = n % len(readers), 5 + n % 23 + n % 4 / 4
            credits[reader] += amount
            file.write(
                f"  - date: {first + timedelta(n // (2 * scale))}\n    reader: reader-{reader}\n"
                f"    amount: {amount:.2f}\n    note: Cheque {n}\n"
            )
    for number in range(BACK_ISSUES):
        # Numbered so as to come before the sample's own.
        issue = shutil.copytree(sample / "issues" / "1", sample / "issues" / f"0-{number}")
        credits = {reader: credit - PRICE for reader, credit in credits.items()}
        (issue / "published.yaml").write_text(published_record(issue.name, credits), "utf-8")


def _sample(folder):
    measure([ZINE, "init", folder, "--sample"], OUTPUT / "init.log")
    return folder


def _cold(command, folder):
    shutil.rmtree(folder / "build", ignore_errors=True)
    return measure([ZINE, *command], OUTPUT / f"{command[0]}.log", folder)


def _median(costs):
    seconds, peaks = zip(*costs, strict=True)
    return Cost(statistics.median(seconds), max(peaks))


def compare_accounts():
    with tempfile.TemporaryDirectory() as scratch:
        plain, small, large = (_sample(Path(scratch) / e) for e in ("plain", "small", "large"))
        grow(small, 1)
        grow(large, 10)
        print(
            f"Accounts with {READERS} readers, {ENTRIES:,} entries and {BACK_ISSUES} published "
            f"issues, median of {RUNS}; then one run with ten times the readers and entries"
        )
        # In turn, so that a busy spell falls on all.
        works = [(["build"], plain), *((command, small) for command in COMMANDS)]
        runs = [[_cold(*work) for work in works] for _ in range(RUNS)]
        (build, _), *medians = map(_median, zip(*runs, strict=True))
        show("cold build", f"{build:.2f} s for the sample")
        for (command, target), one in zip(COMMANDS.items(), medians, strict=True):
            ten = _cold(command, large)
            show(
                f"zine {command[0]}",
                f"{one.seconds:.2f} s, {one.peak_bytes / 1e6:.0f} MB: "
                f"{one.seconds / build:.2f} cold builds (target: {target:.2f})",
            )
            show(
                "  ten times",
                f"{ten.seconds:.2f} s, {ten.peak_bytes / 1e6:.0f} MB: "
                f"{ten.seconds / one.seconds:.1f} times as long (target: 10)",
            )


if __name__ == "__main__":
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    OUTPUT.mkdir(parents=True, exist_ok=True)
    compare_accounts()
