"""Commands that change zine.yaml, and check the change before it is saved."""

from pathlib import Path
from typing import Annotated

import typer

from zine.actions import settings
from zine.cli.arguments import group
from zine.cli.console import show, zine
from zine.source.mistakes import Refusal

commands = typer.Typer()
setting_commands = group(commands, "settings", "Change the zine's settings.")


def _columns(rows: list[str], count: int) -> list[tuple[str, ...]]:
    cells = [row.split("=") for row in rows]
    if wrong := [row for row, each in zip(rows, cells, strict=True) if len(each) != count]:
        raise Refusal.of(f"'{wrong[0]}' should have {count} parts, with = between them.")
    return list(zip(*cells, strict=True))


@setting_commands.command("set")
def set_one(key: str, value: str) -> None:
    """Set one key, such as theme or mail.server. An empty value takes it out."""
    show(settings.change_settings(zine(), {key.replace("-", "_"): value}))


@setting_commands.command()
def prices(rows: Annotated[list[str], typer.Argument(metavar="WHERE=PRICE...")]) -> None:
    """Replace all the prices."""
    show(settings.set_prices(zine(), *_columns(rows, 2)))


@setting_commands.command()
def postage(rows: Annotated[list[str], typer.Argument(metavar="WEIGHT=WHERE=COST...")]) -> None:
    """Replace all the postage bands."""
    show(settings.set_postage_bands(zine(), *_columns(rows, 3)))


@setting_commands.command()
def rule(rule: str, choice: str) -> None:
    """Choose one of the house rules."""
    show(settings.set_house_rules(zine(), {rule: choice}, ""))


@setting_commands.command()
def picture(
    place: Annotated[str, typer.Argument(metavar="logo|masthead")],
    file: Annotated[Path | None, typer.Argument(metavar="FILE", dir_okay=False)] = None,
) -> None:
    """Copy a picture into assets/ and use it. With no file, stop using one."""
    show(settings.set_picture(zine(), place, file))
