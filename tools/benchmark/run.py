"""Times `zine judge` against the `diplomacy` package, and then cold builds of several sizes."""

import argparse
import json
import os
import platform
import statistics
import subprocess
import sys
from pathlib import Path

from accounts import compare_accounts
from fetching import compare_fetches
from filing import compare_letters
from history import compare_histories
from hobby import compare_records
from measuring import OUTPUT, ZINE, measure, show
from proofs import compare_proofs
from scaling import compare_sizes

HERE = Path(__file__).resolve().parent
PEER = "diplomacy==1.1.2"
RUNS = 5
TARGET = 5


def install_peer():
    """The peer is AGPL, so it gets an environment of its own. Returns that one's Python."""
    folder = OUTPUT / f"{PEER.replace('==', '-')}-python-{platform.python_version()}"
    python, stamp, log = folder / "bin" / "python", folder / "installed", OUTPUT / "install.log"
    if not stamp.exists():
        print(f"Installing {PEER} in {folder}", flush=True)
        measure([sys.executable, "-m", "venv", folder], log)
        measure([python, "-m", "pip", "install", "--disable-pip-version-check", PEER], log)
        stamp.touch()
    return python


def turns_in(path):
    with path.open(encoding="utf-8") as lines:
        for line in filter(str.strip, lines):
            yield from json.loads(line)["turns"]


def position(turn):
    return [
        {(power.upper(), item.upper()) for power, items in turn[key].items() for item in items}
        for key in ("units", "dislodged", "centres")
    ]


def compare_judges(scenarios):
    commands = {
        "zine": [ZINE, "judge", scenarios],
        "peer": [install_peer(), HERE / "peer.py", scenarios],
    }
    outputs = {name: OUTPUT / f"{name}.jsonl" for name in commands}
    times = {name: [] for name in commands}
    # Taking turns shares any drift in the machine's speed. The first round only warms caches.
    for _ in range(1 + RUNS):
        for name, command in commands.items():
            times[name].append(measure(command, outputs[name]).seconds)
    ours, theirs = (statistics.median(times[name][1:]) for name in commands)

    # Times compare only if both played the same games.
    pairs = zip(*map(turns_in, outputs.values()), strict=True)
    agreed = [position(our_turn) == position(their_turn) for our_turn, their_turn in pairs]
    orders = sum(len(texts) for turn in turns_in(scenarios) for texts in turn["orders"].values())
    print(f"Judging {len(agreed):,} turns and {orders:,} orders, median of {RUNS} whole processes")
    show("zine judge", f"{ours:.2f} s")
    show(PEER, f"{theirs:.2f} s")
    show("ratio", f"{theirs / ours:.1f} times the peer's speed (target: {TARGET})")
    show("same position", f"after {sum(agreed):,} of {len(agreed):,} turns")


def processor():
    if sys.platform == "darwin":
        command = ["sysctl", "-n", "machdep.cpu.brand_string"]
        return subprocess.check_output(command, text=True).strip()
    info = Path("/proc/cpuinfo")
    for line in info.read_text().splitlines() if info.exists() else ():
        if line.startswith("model name"):
            return line.partition(":")[2].strip()
    return platform.machine()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "scenarios",
        nargs="?",
        type=Path,
        help="standard games in the judge's plain notation (default: 30 seeded games)",
    )
    scenarios = parser.parse_args().scenarios
    if not ZINE.exists():
        sys.exit(f"There is no {ZINE}. Run `make benchmark`.")
    # pip compiles the peer as it installs it. Let the checkout keep its bytecode too.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    OUTPUT.mkdir(parents=True, exist_ok=True)
    if scenarios is None:
        scenarios = OUTPUT / "games.jsonl"
        measure([sys.executable, HERE / "games.py"], scenarios)

    print("Machine")
    show("CPU", f"{processor()}, {os.cpu_count()} logical cores")
    show("Python", f"{platform.python_version()} on {platform.system()}")
    compare_judges(scenarios)
    compare_proofs()
    compare_sizes()
    compare_accounts()
    compare_histories()
    compare_records()
    compare_letters()
    compare_fetches()


if __name__ == "__main__":
    main()
