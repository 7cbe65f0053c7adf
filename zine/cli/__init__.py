"""The `zine` command. Each subcommand imports what it needs when it runs, to start quickly."""

import atexit
import gc
import sys
from pathlib import Path

from zine.source.mistakes import Refusal, of_system


def _run(args: list[str]) -> None:
    # These are run over and over, and Typer's start-up would be up to half of each run.
    match args:
        case ["judge", file] if not file.startswith("-"):
            from zine.cli.scenarios import judge_file

            judge_file(Path(file))
        case ["build"] | ["build", "--only", _]:
            from zine.cli.issues import build

            build(only=args[2] if args[1:] else None)
        case _:
            from zine.cli.app import app

            app()


def main() -> None:
    # Importing and reading make many objects and little garbage, so the collector can wait.
    gc.set_threshold(400_000, 10, 10)
    # Nor need they be freed one by one at the end.
    atexit.register(gc.freeze)
    try:
        _run(sys.argv[1:])
    except Refusal as refusal:
        print(refusal, file=sys.stderr)
        sys.exit(1)
    except KeyboardInterrupt:
        sys.exit(130)
    except OSError as error:
        print(of_system(error), file=sys.stderr)
        sys.exit(1)
    sys.exit(0)
