"""Fuzzes the order readers and the Markdown: `PYTHONPATH=tests python -m fuzz.run`."""

import argparse
import ast
import signal
import sys
import time
import traceback
from collections import Counter
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from random import Random

from fuzz.games import GAMES
from fuzz.mail import Mailbox
from fuzz.prose import PROSE
from fuzz.texts import ODDITIES, pieces, sample

from zine.source.text import tidy_text

TARGETS = GAMES | PROSE | {"mail": Mailbox()}
_SHORT, _LONG = 1500, 12_000
# How much worse than linear a text may seem, since timing is rough.
_SLACK = 2.5


@contextmanager
def limited(seconds):
    """Of CPU time. The traceback shows where it was going."""

    def stop(*_):
        raise TimeoutError("Too slow")

    signal.signal(signal.SIGVTALRM, stop)
    signal.setitimer(signal.ITIMER_VIRTUAL, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)


def check_growth(target, before, repeated, after):
    def text(length):
        return tidy_text(before + repeated * (length // len(repeated) + 1) + after)

    start = time.process_time()
    with limited(3):
        target.read(text(_SHORT))
    with limited(max(0.15, (time.process_time() - start) * _SLACK * _LONG / _SHORT)):
        target.read(text(_LONG))


def stretch(random, text):
    """What comes before a part to repeat, that part, and what follows."""
    parts = pieces(text[:200])
    start = random.randrange(len(parts))
    end = start + random.choice([1, 1, 2, 2, 3, 5, 9, 20])
    repeated = "".join(parts[start:end]) if random.random() < 0.85 else random.choice(ODDITIES)
    return "".join(parts[:start]), repeated or " ", "".join(parts[end:])


def _examples(*folders):
    """The texts in some tests."""
    files = (path for name in folders for path in Path(__file__).parents[1].glob(f"{name}/*.py"))
    nodes = (node for path in sorted(files) for node in ast.walk(ast.parse(path.read_bytes())))
    values = (node.value for node in nodes if isinstance(node, ast.Constant))
    return [each for each in values if isinstance(each, str) and " " in each]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targets", nargs="*", default=list(TARGETS), help=", ".join(TARGETS))
    parser.add_argument("--seconds", type=float, default=60, help="of CPU time")
    parser.add_argument("--seed", default="1")
    parser.add_argument("--growth", action="store_true", help="look for worse than linear time")
    parser.add_argument("--examples", type=int, default=3, help="to print, of each kind")
    options = parser.parse_args()
    letters, prose = _examples("reading", "variants", "downfall", "parlement"), _examples("writing")
    findings = Counter()
    for number in count():
        if time.process_time() > options.seconds:
            break
        name, random = (
            options.targets[number % len(options.targets)],
            Random(f"{options.seed} {number}"),
        )
        target = TARGETS[name]
        tried = sample(random, target.grammar, prose if name in PROSE else letters)
        try:
            if options.growth:
                check_growth(target, *(tried := stretch(random, tried)))
            else:
                with limited(3):
                    target.check(tried)
        except Exception as fault:
            frames = traceback.extract_tb(fault.__traceback__)
            last = next(
                (each for each in frames[::-1] if "zine" in Path(each.filename).parts), frames[-1]
            )
            kind = f"{type(fault).__name__} at {Path(last.filename).name}:{last.lineno}"
            findings[kind] += 1
            if findings[kind] <= options.examples:
                print(f"{kind}, in {name}: {tried!r:.600}\n    {fault!r:.900}", flush=True)
    print(f"{number} texts, {findings.total()} findings")
    print(*(f"{times:6} {kind}" for kind, times in findings.most_common()), sep="\n")
    return bool(findings)


if __name__ == "__main__":
    sys.exit(main())
