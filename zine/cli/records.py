"""`zine records ...`: the hobby's records."""

from datetime import date
from pathlib import Path
from typing import Annotated

import typer

from zine.cli import exchange
from zine.cli.console import findings, say, shown, table, zine
from zine.source.mistakes import refusing

records = typer.Typer(help="Keep ratings, polls, listings and the like.", no_args_is_help=True)
commands = typer.Typer()
commands.add_typer(records, name="records")
records.add_typer(exchange.commands)

RecordName = Annotated[str, typer.Argument(metavar="NAME", help="Its file's name in records/.")]


@records.command("list")
def list_() -> None:
    """List your records, and the kinds that there are."""
    from zine.records.catalogue import KINDS
    from zine.records.lookup import record_paths

    say([f"Yours: {', '.join(record_paths(zine())) or 'none yet'}", ""])
    say(table([(name, kind.about) for name, kind in KINDS.items()]))


@records.command()
def new(
    kind: Annotated[str, typer.Argument(metavar="KIND", help="See `zine records list`.")],
    name: Annotated[str, typer.Argument(metavar="NAME", help="The default is the kind.")] = "",
) -> None:
    """Start a record's file, with an example in it."""
    from zine.records.catalogue import new_record

    with (folder := zine()).locked():
        path = new_record(folder, kind, name)
    typer.echo(f"Started {shown(path)}. To print it, add `- record: {path.stem}` to an issue.")


@records.command()
def show(
    name: RecordName,
    page: Annotated[str, typer.Argument(metavar="PAGE", help="Such as ballot.")] = "",
) -> None:
    """Show a record as an issue dated today would print it."""
    from zine.blocks.plain_text import text_lines
    from zine.records.catalogue import Record

    with findings() as found, refusing():
        printed = Record.load(zine(), name, date.today(), found).page(page)
        say(filter(None, (printed.title, printed.subtitle)))
        say(text_lines(printed.blocks))


@records.command()
def votes(name: RecordName, file: Annotated[Path, typer.Argument(metavar="FILE")]) -> None:
    """Add the votes in a spreadsheet, or a web form's CSV, to a survey, awards or a poll."""
    from zine.records.catalogue import Record

    with (folder := zine()).locked(), findings() as found:
        say(Record.load(folder, name, date.today(), found).take_votes(file))
