"""Commands for the zine and the issue in hand: starting, checking, building and repairing.

Each imports its work when it runs, since they have little of it in common.
"""

from pathlib import Path
from typing import Annotated

import typer

from zine.blocks.columns import aligned
from zine.cli.arguments import File, IssueName, Yes, group
from zine.cli.console import asking, findings, say, show, zine
from zine.cli.proofs import build_issue, show_status
from zine.source.mistakes import Refusal

commands = typer.Typer()
issue_commands = group(commands, "issue", "Start the next issue, or set its dates.")


@commands.command()
def init(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")],
    sample: Annotated[bool, typer.Option("--sample", help="Copy the sample zine.")] = False,
    number: Annotated[
        int, typer.Option("--issue", metavar="N", min=0, help="The first issue to be made here.")
    ] = 1,
) -> None:
    """Start a zine."""
    from zine.actions.settings import start_zine

    if sample and number != 1:
        raise Refusal.of("The sample has its own issues. Leave out --issue or --sample.")
    show(start_zine(folder, sample, number, {}))
    first = "" if sample else ", put your name and prices in zine.yaml,"
    typer.echo(f"Go there{first} and run `zine build`.")


@issue_commands.command()
def new(
    double: Annotated[bool, typer.Option("--double", help="Give it two numbers.")] = False,
) -> None:
    """Start the next issue, with its dates, live games, standing sections and held letters."""
    from zine.actions.issues import start_issue

    show(start_issue(zine(), double, findings()))


@issue_commands.command("set")
def set_term(key: str, value: str) -> None:
    """Set the number, date, deadline, counts-as or cost of the next issue to be published."""
    from zine.actions.sections import set_terms
    from zine.cli.sections import in_hand

    with in_hand() as contents:
        show(set_terms(contents, {key: value}))


@commands.command()
def check() -> None:
    """List every mistake in the folder."""
    from zine.actions.check import check

    show(check(zine(), findings()))


@commands.command()
def status() -> None:
    """Show what is still missing before the deadline."""
    show_status()


@commands.command()
def build(
    issue: IssueName = None,
    only: Annotated[
        str | None, typer.Option(metavar="NAME", help="Proof one section, named as in `contents`.")
    ] = None,
    screen: Annotated[
        bool, typer.Option("--screen", help="Also make screen.pdf, the colour edition.")
    ] = False,
) -> None:
    """Typeset an issue and its labels into build/. Nothing is sealed or charged."""
    build_issue(issue, only, screen)


@commands.command()
def undo(
    number: Annotated[
        int | None, typer.Argument(metavar="NUMBER", help="The default is the latest change.")
    ] = None,
    listing: Annotated[bool, typer.Option("--list", help="List the recent changes.")] = False,
    yes: Yes = False,
) -> None:
    """Take back a change made at the desk, or an undo."""
    from zine.actions.undo import recent_changes, undo_change

    if not listing:
        show(undo_change(zine(), number, asking(yes)))
        return
    rows = [
        (str(each.serial), f"{each.when:%d %b %H:%M}", each.title, obstacle)
        for each, obstacle in recent_changes(zine())
    ]
    say(aligned(rows) if rows else ["Nothing has been changed at the desk yet."])


@commands.command()
def backup(
    kept: Annotated[
        str | None,
        typer.Option("--from", metavar="BACKUP", help="Save this one whole, and make no new one."),
    ] = None,
    to: Annotated[
        Path | None, typer.Option(metavar="PLACE", help="A folder or zip file for a whole copy.")
    ] = None,
) -> None:
    """Back up the zine now, into backups/, or save a backup as a whole zip to keep."""
    from zine.actions.backup import make_backup
    from zine.actions.backup_choice import save_whole

    if not kept:
        show(made := make_backup(zine(), findings()))
    if kept or to:
        show(save_whole(zine(), kept or str(zine().root / "backups" / made.name), to))


@commands.command()
def restore(
    part: Annotated[
        str | None, typer.Argument(metavar="PART", help="Such as issues/2 or ledger.yaml.")
    ] = None,
    whole: Annotated[bool, typer.Option("--all", help="The whole zine, in place of PART.")] = False,
    backup: Annotated[
        str | None,
        typer.Option(
            "--from", metavar="BACKUP", help="Its number or file. The default is the latest."
        ),
    ] = None,
    yes: Yes = False,
) -> None:
    """Put back a file, a folder or the whole zine from a backup. Alone, list the backups."""
    from zine.actions.backup_choice import folder_to_restore
    from zine.actions.repair import Incomplete, restore
    from zine.source.backup_health import health_of_backups
    from zine.source.backups import backups

    if part and part.lower().endswith(".zip") and not backup:
        part, backup, whole = None, part, True
    folder = folder_to_restore(is_from_elsewhere=whole and bool(backup))
    if not (part or whole or backup):
        serials = {each.path: str(each.serial) for each in backups(folder.root)}
        found = health_of_backups(folder.root)[::-1]
        say(aligned([(serials.get(e.path, ""), e.path.name, e.words) for e in found]))
        if any(each.is_partial for each in found):
            typer.echo(
                "A partial one needs backups/editions. `zine backup --from N` saves it whole."
            )
        typer.echo("Name what to put back, as in `zine restore ledger.yaml`, or add --all.")
        return
    if bool(part) == whole:
        raise Refusal.of("Name one file or folder to put back, or else say --all.")
    show(done := restore(folder, part, backup, asking(yes)))
    if isinstance(done, Incomplete):
        raise Refusal.of("The restore is not complete.")


@commands.command()
def accept(yes: Yes = False) -> None:
    """Go on from the folder as it is, where it differs from what was published."""
    from zine.actions.repair import accept_differences

    show(accept_differences(zine(), asking(yes)))


@commands.command()
def judge(file: File = None) -> None:
    """Adjudicate scenarios, one line of JSON each. It needs no zine."""
    from zine.cli.scenarios import judge_file

    judge_file(None if file == Path("-") else file)
