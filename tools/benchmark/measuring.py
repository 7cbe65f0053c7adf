"""What a whole process costs, and how the figures are shown."""

import os
import re
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

OUTPUT = Path(__file__).resolve().parents[2] / "build" / "benchmark"
ZINE = Path(sys.executable).with_name("zine")


class Cost(NamedTuple):
    seconds: float
    peak_bytes: int


def resident(pid):
    """The bytes that this process and each under it now hold. Only Linux tells."""
    found = {}
    with suppress(OSError):
        if size := re.search(r"VmRSS:\s*(\d+)", Path(f"/proc/{pid}/status").read_text()):
            found[pid] = int(size[1]) * 1024
        for children in Path(f"/proc/{pid}/task").glob("*/children"):
            for child in children.read_text().split():
                found |= resident(int(child))
    return found


def measure(command, output, folder=None):
    """Runs a whole command, start-up included. The peak is of all its processes together."""
    totals, ended = [], threading.Event()

    def watch():
        before = {}
        while not ended.wait(0.05 if totals[1:] else 0.015):
            now = resident(process.pid)
            # For a moment a new process shows its parent's memory.
            totals.append(sum(size for pid, size in now.items() if pid in before))
            before = now

    with output.open("wb") as file:
        started = time.perf_counter()
        process = subprocess.Popen(command, stdout=file, cwd=folder)
        (watcher := threading.Thread(target=watch, daemon=True)).start()
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
    ended.set()
    watcher.join()
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        sys.exit(f"Failed: {' '.join(map(str, command))}\nIts output is in {output}.")
    # On Linux this counts the benchmark's own memory too, so it serves only where nothing else can.
    largest = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return Cost(seconds, max(totals, default=0) or largest)


def show(label, value):
    print(f"  {label:<18}{value}", flush=True)


def show_medians(title, run, times):
    """`run` is given an empty folder each time, and returns seconds by label."""
    OUTPUT.mkdir(parents=True, exist_ok=True)
    runs = []
    for _ in range(times):
        with tempfile.TemporaryDirectory() as scratch:
            runs.append(run(Path(scratch)))
    print(f"{title}, median of {times}")
    for label in runs[0]:
        show(label, f"{statistics.median(each[label] for each in runs):.1f} s")
