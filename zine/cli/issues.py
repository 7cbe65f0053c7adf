"""Commands for the zine and its issues."""

from datetime import date
from pathlib import Path
from typing import Annotated

import typer

from zine.cli.console import IssueName, Yes, confirm, findings, say, say_outputs, shown, warn, zine
from zine.cli.progress import progress
from zine.source.mistakes import Findings, Refusal

commands = typer.Typer()
issue_commands = typer.Typer(help="Start the next issue.", no_args_is_help=True)
commands.add_typer(issue_commands, name="issue")


@commands.command()
def init(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")],
    sample: Annotated[bool, typer.Option("--sample", help="Copy the sample zine.")] = False,
    number: Annotated[
        int, typer.Option("--issue", metavar="N", min=0, help="The first issue to be made here.")
    ] = 1,
) -> None:
    """Start a zine."""
    from zine.actions import init as job

    if sample and number != 1:
        raise Refusal.of("The sample has its own issues. Leave out --issue or --sample.")
    job.init(folder, sample, date.today(), number=number)
    first = "" if sample else ", put your name and prices in zine.yaml,"
    typer.echo(f"Started a zine in {folder}. Go there{first} and run `zine build`.")


@issue_commands.command()
def new(
    double: Annotated[bool, typer.Option("--double", help="Give it two numbers.")] = False,
) -> None:
    """Start the next issue, with its dates, live games, standing sections and held letters."""
    from zine.actions.next_issue import new_issue

    with (folder := zine()).locked(), findings() as found:
        name = new_issue(folder, date.today(), double, found)
    typer.echo(f"Started issues/{name}. Check the dates and contents in its issue.yaml.")


@commands.command()
def check() -> None:
    """List every mistake in the folder."""
    from zine.actions import check as job

    with findings() as found:
        job.check(zine(), found)
    typer.echo("No mistakes.")


@commands.command()
def status() -> None:
    """Show what is still missing before the deadline."""
    from zine.actions.status import status_lines

    with findings() as found:
        say(status_lines(zine(), date.today(), found))
        found.settle()


@commands.command()
def build(
    issue: IssueName = None,
    only: Annotated[
        str | None, typer.Option(metavar="NAME", help="Proof one section, named as in `contents`.")
    ] = None,
) -> None:
    """Typeset an issue and its labels into build/. Nothing is sealed or charged."""
    with findings() as found, progress():
        if only:
            from zine.typeset.worker import two_processes

            with two_processes() as workshop:
                from zine.actions.proof import proof

                outputs = [proof(zine(), issue, only, found, workshop)]
        else:
            from zine.actions.rebuild import rebuild
            from zine.source.root import find_root

            outputs = rebuild(find_root(), issue, found, parallel=True)
    say_outputs(outputs)


@commands.command()
def publish(issue: IssueName = None, yes: Yes = False) -> None:
    """Seal an issue and its turns, and charge for it, once."""
    from zine.actions import publish as job

    folder, found = zine(), Findings()
    with folder.locked():
        name = folder.issue_named(issue)
        if name in folder.records:
            typer.echo(f"Issue {name} is already published. No one is charged again.")
            say_outputs(job.finish(folder, name))
            return
        with progress():
            done = job.prepare(folder, name, found)
        say(job.plan_lines(folder, done))
        warn(found.warnings)
        confirm(yes, "Publish?", "published")
        outputs = job.commit(folder, done)
    typer.echo(f"Published issue {name}.")
    say_outputs(outputs)


@commands.command()
def withdraw(
    issue: Annotated[
        str | None, typer.Argument(metavar="N", help="The default is the latest published.")
    ] = None,
    yes: Yes = False,
) -> None:
    """Take back the latest publication: its seals, charges and fees."""
    from zine.actions import withdraw as job

    folder, found = zine(), Findings()
    with folder.locked():
        name = job.chosen(folder, issue)
        if not folder.is_published(name):
            job.finish(folder, name)
            typer.echo(f"Issue {name} is already withdrawn. To withdraw an earlier one, name it.")
            return
        plan = job.prepare(folder, name, found)
        say(job.plan_lines(plan))
        warn(found.warnings)
        confirm(yes, "Withdraw?", "withdrawn")
        backup, variant_files = job.commit(folder, plan)
    typer.echo(f"Withdrew issue {name}. Put it right, then run `zine publish {name}`.")
    say([f"{shown(variant_files)}: what was published", f"{shown(backup)}: the folder as it was"])
