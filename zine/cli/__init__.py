"""The `zine` command. It imports only what the subcommand needs, to start quickly."""

import atexit
import gc
import io
import os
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
            from zine.cli.console import printing_warnings
            from zine.cli.issues import build

            with printing_warnings():
                build(only=args[2] if args[1:] else None)
        case _:
            from zine.cli.app import app

            app()


def _suit_any_locale() -> None:
    """Where the locale is `C` and Python's own remedy is off, no name could have an accent."""
    if sys.getfilesystemencoding() == "ascii":
        os.environ["PYTHONUTF8"] = "1"
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])
    # On Windows, redirected output has a code page that lacks most letters.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")


def main() -> None:
    _suit_any_locale()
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
        print("\nStopped before the end.", file=sys.stderr)
        sys.exit(130)
    except BrokenPipeError:
        # Whatever was reading, such as `head`, has had enough.
        sys.exit(1)
    except MemoryError:
        print("The memory ran out. Use a shorter text or a smaller picture.", file=sys.stderr)
        sys.exit(1)
    except OSError as error:
        print(of_system(error), file=sys.stderr)
        sys.exit(1)
    sys.exit(0)
