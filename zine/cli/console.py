"""What the commands share: their arguments, and how they print."""

import json
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from zine.source.mistakes import Findings

if TYPE_CHECKING:
    from zine.source.folder import Folder

Json = Annotated[bool, typer.Option("--json", help="Print only JSON.")]
IssueName = Annotated[
    str | None,
    typer.Argument(metavar="[N]", help="The issue's folder. The default is the highest."),
]


def zine() -> "Folder":
    from zine.source.folder import Folder

    return Folder.find()


def say(lines: Iterable[object]) -> None:
    for line in lines:
        typer.echo(line)


def say_json(data: Any) -> None:
    typer.echo(json.dumps(data, indent=2))


def warn(warnings: Iterable[object]) -> None:
    for warning in warnings:
        typer.echo(f"Warning: {warning}", err=True)


@contextmanager
def findings() -> Iterator[Findings]:
    """Prints the warnings gathered, whether or not a mistake stops the command."""
    found = Findings()
    try:
        yield found
    finally:
        warn(found.warnings)


def shown(path: Path) -> Path:
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path


def pasted(file: Path | None) -> str:
    from zine.source.text import read_text

    if file is None and sys.stdin.isatty():
        end = "Ctrl-Z and Enter" if sys.platform == "win32" else "Ctrl-D"
        typer.echo(f"Paste the text, then press Enter and {end}.", err=True)
    return read_text(None if file == Path("-") else file, limit_mb=2)


def table(rows: list[tuple[str, ...]], right: tuple[int, ...] = ()) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = (
            cell.rjust(widths[at]) if at in right else cell.ljust(widths[at])
            for at, cell in enumerate(row)
        )
        yield "  ".join(cells).rstrip()
