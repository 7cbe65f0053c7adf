"""Commands for the mailing list."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from zine.accounts.addresses import inland_address, postal_address
from zine.actions import readers
from zine.blocks.columns import aligned
from zine.cli.arguments import Json, Who, group
from zine.cli.console import asking, say, say_json, show, zine
from zine.source.mistakes import Refusal

commands = typer.Typer()
subs = group(commands, "subs", "Keep the list of readers.")

Sheet = Annotated[Path, typer.Argument(metavar="FILE", help="A .csv, .tsv or .xlsx file.")]
Street = Annotated[
    list[str] | None,
    typer.Option("--street", "--address", help="Repeat it for each line. Or the whole address."),
]
City = Annotated[str | None, typer.Option(help="Or town.")]
State = Annotated[str | None, typer.Option(help="Or province, or county.")]
Postcode = Annotated[str | None, typer.Option("--postcode", "--zip")]
Country = Annotated[str | None, typer.Option(help="Its name or code.")]
Verbatim = Annotated[bool, typer.Option("--verbatim", help="Print addresses exactly as typed.")]
Text = Annotated[str | None, typer.Option()]
Status = Annotated[str | None, typer.Option(help="subscriber, trade, free, sample or former.")]
Delivery = Annotated[str | None, typer.Option(help="paper, email or both.")]
Copies = Annotated[str | None, typer.Option(metavar="N", help="To the one address.")]
OwnPrice = Annotated[str | None, typer.Option(help="In place of the zine's.")]
Yes = Annotated[bool, typer.Option("--yes", help="Do not ask first.")]
Namesake = Annotated[bool, typer.Option("--namesake", help="Another reader has this name.")]


@subs.command()
def add(
    name: Annotated[str, typer.Argument(metavar="NAME")],
    street: Street = None,
    city: City = None,
    state: State = None,
    postcode: Postcode = None,
    country: Country = None,
    verbatim: Verbatim = False,
    email: Text = None,
    phone: Text = None,
    status: Status = None,
    delivery: Delivery = None,
    copies: Copies = None,
    price: OwnPrice = None,
    note: Text = None,
    id_: Annotated[str | None, typer.Option("--id", help="By default, from the name.")] = None,
    namesake: Namesake = False,
) -> None:
    """Add a reader."""
    details = _address(street, city, state, postcode, country, verbatim)
    details |= {"id": id_, "name": name, "email": email, "phone": phone, "status": status}
    details |= {"delivery": delivery, "copies": copies, "price": price, "note": note}
    show(readers.add_reader(zine(), details, namesake))


@subs.command()
def change(
    who: Who,
    name: Text = None,
    email: Text = None,
    phone: Text = None,
    status: Status = None,
    delivery: Delivery = None,
    copies: Copies = None,
    price: OwnPrice = None,
    note: Text = None,
    namesake: Namesake = False,
) -> None:
    """Change a reader's details. "" clears one. For the address, use `move`."""
    details = {"name": name, "email": email, "phone": phone, "status": status}
    details |= {"delivery": delivery, "copies": copies, "price": price, "note": note}
    show(readers.change_reader(zine(), who, details, namesake))


@subs.command()
def move(
    who: Who,
    street: Street = None,
    city: City = None,
    state: State = None,
    postcode: Postcode = None,
    country: Country = None,
    verbatim: Verbatim = False,
) -> None:
    """Give a reader a new address. --address "" clears it."""
    show(
        readers.move_reader(zine(), who, _address(street, city, state, postcode, country, verbatim))
    )


def _address(
    street: Street, city: City, state: State, postcode: Postcode, country: Country, verbatim: bool
) -> dict[str, str | None]:
    parts = {"city": city, "state": state, "postcode": postcode, "country": country}
    address = "\n".join(street) if street else None
    return {"address": address, **parts, "verbatim": "yes" if verbatim else ""}


@subs.command("note")
def personal_note(
    who: Who,
    words: Annotated[str, typer.Argument(metavar="TEXT", help='"" takes it off.')],
    issue: Annotated[str | None, typer.Option(metavar="N", help="If not the latest.")] = None,
) -> None:
    """Write a personal note on one reader's copy of the coming issue."""
    from zine.actions.addressing import set_personal_note

    show(set_personal_note(zine(), issue, who, words))


@subs.command()
def suspend(who: Who) -> None:
    """Stop a reader's copies and charges for the time being."""
    show(readers.suspend_reader(zine(), who, suspended=True))


@subs.command()
def resume(who: Who) -> None:
    """End a reader's suspension."""
    show(readers.suspend_reader(zine(), who, suspended=False))


@subs.command()
def remove(who: Who) -> None:
    """Delete a reader, or mark them `former` if money, a game or an issue refers to them."""
    show(readers.remove_reader(zine(), who))


@subs.command("show")
def show_reader(who: Who) -> None:
    """Show one reader's details and credit."""
    folder = zine()
    say(aligned(readers.describe(folder, folder.reader_named(who))))


@subs.command("list")
def list_(as_json: Json = False) -> None:
    """List the readers."""
    folder = zine()
    people = folder.people.values()
    if as_json:
        say_json(
            [
                {
                    "id": person.id,
                    "name": person.name,
                    "address": inland_address(folder, person),
                    "country": person.country or folder.settings.country,
                    "email": person.email or None,
                    "status": person.status,
                }
                for person in people
            ]
        )
        return
    rows: list[tuple[str, ...]] = [
        (
            person.id,
            person.name,
            f"{person.status}, suspended" if person.suspended else person.status,
            ", ".join(postal_address(folder, person)) or person.email,
        )
        for person in people
    ]
    say(aligned(rows) if rows else ["No readers yet. Use `zine subs add` or `zine subs import`."])


@subs.command("import")
def import_(
    file: Sheet,
    column: Annotated[
        list[str] | None,
        typer.Option(
            metavar="COLUMN=FIELD", help="What a column holds, like F=credit or G=ignore."
        ),
    ] = None,
    encoding: Annotated[
        str | None, typer.Option(metavar="NAME", help="Such as mac-roman or windows-1250.")
    ] = None,
    sheet: Annotated[str | None, typer.Option(help="Which of a workbook's sheets.")] = None,
    row: Annotated[
        list[str] | None,
        typer.Option(metavar="LINE=ANSWER", help="skip, keep, same, or the status that it heads."),
    ] = None,
    status: Annotated[
        list[str] | None,
        typer.Option(metavar="WORD=STATUS", help="What a word of yours means, like life=free."),
    ] = None,
    rate: Annotated[
        list[str] | None,
        typer.Option(metavar="CODE=RATE", help="What another currency is worth, like GBP=1.25."),
    ] = None,
    after: Annotated[
        int | None, typer.Option(metavar="N", min=0, help="The last issue that has gone out.")
    ] = None,
    update: Annotated[
        bool, typer.Option("--update", help="Change those on the list to match their rows.")
    ] = False,
    balances: Annotated[
        str | None,
        typer.Option(metavar="WHICH", help="For --update: the file's are opening or current."),
    ] = None,
    verbatim: Verbatim = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only show the preview.")] = False,
    yes: Yes = False,
) -> None:
    """Add readers from a spreadsheet, with their opening credit."""
    from zine.accounts.importing.review import Choices
    from zine.cli.importing import answers_from, run_import

    single = {"encoding": encoding, "sheet": sheet, "after": after, "balances": balances}
    paired = {"column": column, "row": row, "status": status, "rate": rate}
    choices = Choices(answers_from(single, paired), verbatim, update)
    run_import(zine(), file, choices, dry_run, may_ask=sys.stdin.isatty() and not yes)


@subs.command()
def undo_import(yes: Yes = False) -> None:
    """Take back the last import: its readers, its changes and its credit."""
    show(readers.undo_import(zine(), asking(yes or not sys.stdin.isatty())))


@subs.command()
def export(
    file: Sheet,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace the file.")] = False,
) -> None:
    """Write the readers and their balances to a spreadsheet."""
    if file.exists() and not overwrite:
        raise Refusal.of("This file exists. Choose another name, or add `--overwrite`.", file)
    show(readers.export_readers(zine(), file))
