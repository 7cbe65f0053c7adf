"""The `zine` command. It imports only what the subcommand needs, to start quickly."""

import atexit
import gc
import io
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NoReturn

from zine.source.mistakes import Refusal, of_system

# Importing and reading make many objects and little garbage, so the collector can wait.
COLLECTOR_THRESHOLDS = (400_000, 10, 10)


def _without_typer(args: list[str]) -> Callable[[], None] | None:
    """The plainest forms of what is run over and over, since Typer takes a while to load."""
    match args:
        case ["status"]:
            from zine.cli.proofs import show_status

            return show_status
        case ["build"] | ["build", "--only", _]:
            from zine.cli.proofs import build_issue

            return partial(build_issue, only=args[2] if args[1:] else None)
        case ["copies"]:
            from zine.cli.proofs import address_copies

            return address_copies
        case ["post", "add", *rest]:
            files, sender = (rest[:-2], rest[-1]) if rest[-2:-1] == ["--from"] else (rest, "")
            # On Windows it is Typer that expands `*.eml`.
            if files and all(os.access(each, os.R_OK) and each[0] != "-" for each in files):
                from zine.cli.letter_files import add_letters

                return partial(add_letters, list(map(Path, files)), sender)
    return None


def _dispatch(args: list[str]) -> None:
    if len(args) == 2 and args[0] == "judge" and not args[1].startswith("-"):
        from zine.cli.scenarios import judge_file

        judge_file(Path(args[1]))
    elif command := _without_typer(args):
        from zine.cli.console import printing_warnings

        with printing_warnings():
            command()
    else:
        from zine.cli.app import app

        app()


def _suit_any_locale() -> None:
    """Where the locale is `C` and Python's own remedy is off, no name could have an accent."""
    if sys.getfilesystemencoding() == "ascii":
        os.environ["PYTHONUTF8"] = "1"
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])
    # On Windows, a pipe or a file would get a code page that lacks most letters.
    is_chosen = bool(os.environ.get("PYTHONIOENCODING"))
    for stream, unicode in ((sys.stdin, "utf-8-sig"), (sys.stdout, "utf-8"), (sys.stderr, "utf-8")):
        if isinstance(stream, io.TextIOWrapper):
            encoding = stream.encoding if is_chosen or stream.isatty() else unicode
            stream.reconfigure(encoding=encoding, errors="replace")


def run() -> NoReturn:
    """The command in `sys.argv`. It ends in `SystemExit`."""
    try:
        _dispatch(sys.argv[1:])
    except Refusal as refusal:
        print(refusal, file=sys.stderr)
        sys.exit(1)
    except KeyboardInterrupt:
        print("\nStopped before the end.", file=sys.stderr)
        sys.exit(130)
    except BrokenPipeError:
        # Whatever was reading, such as `head`, has had enough. What is left unwritten is dropped.
        sys.stdout = None
        sys.exit(1)
    except MemoryError:
        print("The memory ran out. Use a shorter text or a smaller picture.", file=sys.stderr)
        sys.exit(1)
    except OSError as error:
        print(of_system(error), file=sys.stderr)
        sys.exit(1)
    sys.exit(0)


def _leave_at_once(statuses: list[object]) -> None:
    """Freeing every object and module, as Python would next, takes a tenth of a short command.

    If anything is out of the ordinary, Python is left to finish, and to report it.
    """
    with suppress(OSError, ValueError):
        for stream in filter(None, (sys.stdout, sys.stderr)):
            stream.flush()
        if statuses and isinstance(statuses[0], int):
            os._exit(statuses[0])


def main() -> None:
    """For a process that runs one command, and nothing else."""
    _suit_any_locale()
    gc.set_threshold(*COLLECTOR_THRESHOLDS)
    # None is used, and looking for them reads the metadata of every installed package.
    os.environ["PYDANTIC_DISABLE_PLUGINS"] = "1"
    # Registered first, it runs last: after the threads have ended and the libraries cleared up.
    statuses: list[object] = []
    atexit.register(_leave_at_once, statuses)
    try:
        run()
    except SystemExit as ending:
        statuses.append(ending.code)
        raise
