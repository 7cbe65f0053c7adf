"""Commands for the mailing list."""

from datetime import date
from pathlib import Path
from typing import Annotated

import typer

from zine.cli.console import Json, say, say_json, table, warn, zine

commands = typer.Typer()
subs = typer.Typer(help="Import or list the readers.", no_args_is_help=True)
commands.add_typer(subs, name="subs")


@subs.command("import")
def import_(file: Annotated[Path, typer.Argument(metavar="FILE", help="A CSV file.")]) -> None:
    """Add readers from a spreadsheet, with their opening credit."""
    from zine.accounts.importing import import_readers
    from zine.source.money import show_amount

    folder = zine()
    with folder.locked():
        done = import_readers(folder, file, date.today())
    currency = folder.settings.currency
    rows: list[tuple[str, ...]] = [
        (
            person.name,
            person.status,
            show_amount(credit, currency),
            person.country,
            ", ".join(person.address),
        )
        for person, credit in done.added
    ]
    say(table(rows, right=(2,)))
    typer.echo(
        f"Added {len(done.added)}. Already on the list, and left as they were: {len(done.known)}."
    )
    warn(done.warnings)


@subs.command("list")
def list_(as_json: Json = False) -> None:
    """List the readers."""
    from zine.accounts.addresses import postal_address

    folder = zine()
    people = folder.people.values()
    if as_json:
        say_json(
            [
                {
                    "id": person.id,
                    "name": person.name,
                    "address": person.address,
                    "country": person.country or folder.settings.country,
                    "email": person.email or None,
                    "status": person.status,
                }
                for person in people
            ]
        )
    else:
        say(
            table(
                [
                    (p.id, p.name, p.status, ", ".join(postal_address(folder, p)) or p.email)
                    for p in people
                ]
            )
        )
