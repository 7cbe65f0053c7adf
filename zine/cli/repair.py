"""Commands for a folder that has lost something."""

from typing import Annotated

import typer

from zine.cli.console import Yes, confirm, say, shown, table, zine
from zine.source.mistakes import Refusal

commands = typer.Typer()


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
    from zine.actions import restore as job
    from zine.source.backups import backups

    folder = zine()
    if part and part.lower().endswith(".zip") and not backup:
        part, backup, whole = None, part, True
    if not (part or whole or backup):
        say(table([(str(each.serial), each.path.name) for each in backups(folder.root)]))
        typer.echo("Name what to put back, as in `zine restore ledger.yaml`, or add --all.")
        return
    if bool(part) == whole:
        raise Refusal.of("Name one file or folder to put back, or else say --all.")
    with folder.locked():
        plan = job.prepare(folder, part, backup)
        if plan.changes_nothing:
            typer.echo(f"That is already as it is in {plan.backup.name}.")
            return
        say(job.plan_lines(folder, plan))
        confirm(yes, "Restore?", "restored")
        before = job.commit(folder, plan)
    say(["Restored. Run `zine check`.", f"{shown(before)}: the folder as it was"])


@commands.command()
def accept(yes: Yes = False) -> None:
    """Go on from the folder as it is, where it differs from what was published."""
    from zine.accounts.balance_checks import every_difference
    from zine.source.issue_index import change_index
    from zine.source.losses import refuse

    with (folder := zine()).locked():
        accepted = folder.index.accepted
        found = [each for each in every_difference(folder) if each.key not in accepted]
        if not found:
            typer.echo("There is nothing to accept. `zine check` names any other mistake.")
            return
        refuse([each for each in found if not each.effect])
        say(["If you accept the folder as it is:", *(f"  {each.effect}" for each in found)])
        confirm(yes, "Accept it?", "accepted")
        change_index(folder.root, accepted=(*accepted, *(each.key for each in found)))
    typer.echo("Accepted.")
