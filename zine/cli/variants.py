"""`zine variant ...`: the variants there are, and writing one."""

from pathlib import Path
from typing import Annotated

import typer

from zine.actions import variants
from zine.actions.games import apply_variant
from zine.actions.outcome import go_ahead
from zine.blocks.columns import aligned
from zine.cli.arguments import Name, group
from zine.cli.console import findings, say, show, shown, warn, zine
from zine.gamekit.registry import boardless_kinds
from zine.source.filenames import find_root
from zine.source.mistakes import Findings
from zine.variants import VariantFiles

commands = typer.Typer()
variant = group(commands, "variant", "List the variants, or write your own.")

VariantName = Annotated[str, typer.Argument(metavar="NAME", help="The variant.")]


def _root() -> Path:
    """The program's own variants can be looked at without a zine."""
    return Findings().attempt(find_root) or Path.cwd()


@variant.command("list")
def list_() -> None:
    """List the variants that a game can be started with."""
    broken = Findings()
    rows: list[tuple[str, ...]] = [
        (each.name, each.billing, variants.size_words(each))
        for each in variants.catalogue(_root(), broken)
    ]
    for name, kind in boardless_kinds(broken).items():
        rows.append((name, kind.title, kind.about) if kind.title else (name, kind.about, ""))
    say(aligned(rows))
    warn(broken.mistakes)


@variant.command()
def new(
    name: VariantName,
    extends: Annotated[
        str | None, typer.Option(metavar="V", help="Start from this one, and write only changes.")
    ] = None,
) -> None:
    """Write a variant's file for you to change."""
    show(done := variants.start_variant(zine(), name, extends))
    typer.echo(f"Then run `zine variant check {done.name}`.")


@variant.command()
def check(
    name: Annotated[
        str | None, typer.Argument(metavar="NAME", help="The default is all of your own.")
    ] = None,
) -> None:
    """List every mistake in a variant's file, and draw its map."""
    root = _root()
    names = [name] if name else list(VariantFiles.of(root).own())
    for each in names:
        with findings().collect():
            checked = variants.check_variant(root, each, findings())
            typer.echo(f"{checked.billing}: {variants.size_words(checked)}. No mistakes.")
            say([f"{shown(variants.opening_map(root, checked))}: its map"])
    findings().settle()
    if not names:
        typer.echo("You have no variant of your own. `zine variant new` starts one.")


@variant.command()
def layout(name: VariantName) -> None:
    """Write the places of a diagram's spaces into the variant's file, for you to move."""
    show(variants.save_layout(zine(), name, findings()))


@variant.command()
def picture(file: Annotated[Path, typer.Argument(metavar="FILE", help="JPEG or PNG.")]) -> None:
    """Keep a picture of a board, for a variant of yours to name as its map."""
    show(variants.keep_board_picture(zine(), file))


@variant.command()
def apply(
    name: Name, why: Annotated[str, typer.Option(help="What changed, for print.")] = ""
) -> None:
    """Give a game in progress the later edits to its variant."""
    show(apply_variant(zine(), name, why, go_ahead))
