"""`zine variant ...`: the variants there are, and writing one."""

from pathlib import Path
from typing import Annotated

import typer

from zine.actions.outcome import go_ahead
from zine.cli.console import Name, findings, perform, say, show, shown, table, warn, zine
from zine.source.filenames import find_root
from zine.source.mistakes import Findings

variant = typer.Typer(help="List the variants, or write your own.", no_args_is_help=True)
commands = typer.Typer()
commands.add_typer(variant, name="variant")

VariantName = Annotated[str, typer.Argument(metavar="NAME", help="The variant.")]


def _root() -> Path:
    """The program's own variants can be looked at without a zine."""
    return Findings().attempt(find_root) or Path.cwd()


@variant.command("list")
def list_() -> None:
    """List the variants that a game can be started with."""
    from zine.actions.variants import catalogue, size_words
    from zine.gamekit.registry import boardless_kinds

    broken = Findings()
    rows: list[tuple[str, ...]] = [
        (each.name, each.billing, size_words(each)) for each in catalogue(_root(), broken)
    ]
    for name, kind in boardless_kinds(broken).items():
        rows.append((name, kind.title, kind.about) if kind.title else (name, kind.about, ""))
    say(table(rows))
    warn(broken.mistakes)


@variant.command()
def new(
    name: VariantName,
    extends: Annotated[
        str | None, typer.Option(metavar="V", help="Start from this one, and write only changes.")
    ] = None,
) -> None:
    """Write a variant's file for you to change."""
    from zine.actions.variants import start_variant

    show(done := start_variant(zine(), name, extends))
    typer.echo(f"Then run `zine variant check {done.name}`.")


@variant.command()
def check(
    name: Annotated[
        str | None, typer.Argument(metavar="NAME", help="The default is all of your own.")
    ] = None,
) -> None:
    """List every mistake in a variant's file, and draw its map."""
    from zine.actions.variants import check_variant, opening_map, size_words
    from zine.variants import VariantFiles

    root = _root()
    names = [name] if name else list(VariantFiles.of(root).own())
    with findings() as found:
        for each in names:
            with found.collect():
                checked = check_variant(root, each, found)
                typer.echo(f"{checked.billing}: {size_words(checked)}. No mistakes.")
                say([f"{shown(opening_map(root, checked))}: its map"])
        found.settle()
    if not names:
        typer.echo("You have no variant of your own. `zine variant new` starts one.")


@variant.command()
def layout(name: VariantName) -> None:
    """Write the places of a diagram's spaces into the variant's file, for you to move."""
    from zine.actions.variants import save_layout

    perform(save_layout, name)


@variant.command()
def apply(
    name: Name, why: Annotated[str, typer.Option(help="What changed, for print.")] = ""
) -> None:
    """Give a game in progress the later edits to its variant."""
    from zine.actions.games import apply_variant

    show(apply_variant(zine(), name, why, go_ahead))
