"""What a whole process costs, and how the figures are shown."""

import os
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

OUTPUT = Path(__file__).resolve().parents[2] / "build" / "benchmark"
ZINE = Path(sys.executable).with_name("zine")


class Cost(NamedTuple):
    seconds: float
    peak_bytes: int


def measure(command, output, folder=None):
    """Runs a whole process, start-up included. The peak is that of its largest process."""
    with output.open("wb") as file:
        started = time.perf_counter()
        process = subprocess.Popen(command, stdout=file, cwd=folder)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        sys.exit(f"Failed: {' '.join(map(str, command))}\nIts output is in {output}.")
    return Cost(seconds, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024))


def show(label, value):
    print(f"  {label:<18}{value}", flush=True)
