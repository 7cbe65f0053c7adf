"""Times the daily work in a zine of one year and in the same zine at ten years."""

import gc
import os
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from itertools import count
from pathlib import Path
from typing import NamedTuple

from measuring import OUTPUT, ZINE, measure

HERE = Path(__file__).resolve().parent
RUNS = 9
# Until a file is this old, the cache reads it each time.
SETTLING_SECONDS = 2.1
SERIAL = count(1)


class Cost(NamedTuple):
    cpu_seconds: float
    peak_bytes: int


def _run(folder, *command):
    """With the processes that it starts."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    peak = measure(command, OUTPUT / "history.log", folder).peak_bytes
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return Cost(after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, peak)


def status(folder):
    return _run(folder, ZINE, "status")


def file_a_letter(folder):
    (letter := folder.parent / "letter.eml").write_text(
        f"From: reader-1@example.org\nSubject: game0\nMessage-ID: <{next(SERIAL)}@example.org>\n\n"
        "Press:\nLONDON: All is well.\n"
    )
    return _run(folder, ZINE, "post", "add", letter)


def pay(folder):
    return _run(folder, ZINE, "pay", "reader-7", f"{next(SERIAL)}.25")


def _deadline_screen(folder, loads):
    time.sleep(SETTLING_SECONDS)
    peak = _run(folder, sys.executable, HERE / "history.py", "--deadline").peak_bytes
    return Cost(float((OUTPUT / "history.log").read_text().split()[loads]), peak)


def deadline(folder):
    return _deadline_screen(folder, 0)


def reload(folder):
    return _deadline_screen(folder, 1)


def build(folder):
    issue = max(folder.glob("issues/*/"), key=lambda path: int(path.name))
    with (issue / "editorial.md").open("a", encoding="utf-8") as file:
        file.write(f"Word {next(SERIAL)}.\n")
    return _run(folder, ZINE, "build")


def back_up(folder):
    return _run(folder, ZINE, "backup")


WORK = {
    "zine status": status,
    "Filing a letter": file_a_letter,
    "zine pay": pay,
    "The Deadline screen": deadline,
    "  a reload": reload,
    "zine build": build,
    "zine backup": back_up,
}


def _load_the_deadline_screen():
    """Prints the CPU seconds of a first load and of a reload, with the desk already started."""
    from zine.cli import COLLECTOR_THRESHOLDS
    from zine.desk.app import create_app
    from zine.desk.previews import Previewer

    # As under `zine serve`.
    gc.set_threshold(*COLLECTOR_THRESHOLDS)
    previewer = Previewer(Path.cwd())
    previewer.is_open = True
    client = create_app(previewer).test_client()
    for _ in range(2):
        started = time.process_time()
        if client.get("/").status_code != 200:
            sys.exit("The Deadline screen was refused.")
        print(time.process_time() - started)
    previewer.close()


def _in_words(one, ten):
    costs = "".join(f"{e.cpu_seconds:7.2f} s{e.peak_bytes / 1e6:5.0f} MB" for e in (one, ten))
    return f"{costs}{ten.cpu_seconds / one.cpu_seconds:7.2f}"


def _median(costs):
    seconds, peaks = zip(*costs, strict=True)
    return Cost(statistics.median(seconds), max(peaks))


def compare_histories():
    print(
        "300 readers, with one year's history (12 issues, 6 games, 400 letters) and ten years' "
        f"(120 issues, 40 games, 4,000 letters).\nCPU seconds and peak memory, median of {RUNS}; "
        "then one run with no cache"
    )
    print(f"{'':22}" + f"{'One year':>17}{'Ten years':>17}{'Ratio':>7}" * 2)
    with tempfile.TemporaryDirectory() as scratch:
        subprocess.run([sys.executable, HERE / "old_zine.py", scratch], check=True)
        folders = [Path(scratch, "one"), Path(scratch, "ten")]
        for label, work in WORK.items():
            for folder in folders:
                shutil.rmtree(folder / "build", ignore_errors=True)
            time.sleep(SETTLING_SECONDS)
            cold = list(map(work, folders))
            # In turn, so that a busy spell falls on both.
            runs = [list(map(work, folders)) for _ in range(RUNS)]
            warm = map(_median, zip(*runs, strict=True))
            print(f"  {label:<20}{_in_words(*warm)}{_in_words(*cold)}", flush=True)


if __name__ == "__main__":
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    OUTPUT.mkdir(parents=True, exist_ok=True)
    if sys.argv[1:] == ["--deadline"]:
        _load_the_deadline_screen()
    else:
        compare_histories()
