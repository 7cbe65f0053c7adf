"""All the commands as one Typer application, with its help on one screen."""

from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from zine.cli import (
    games,
    issues,
    money,
    players,
    postroom,
    publishing,
    records,
    subs,
    turns,
    variants,
)
from zine.source.mistakes import Refusal

DAILY = (
    *("serve", "status", "post", "adjudicate", "pay"),
    *("build", "copies", "publish", "mail", "issue"),
)
BY_SUBJECT = {
    "The zine": ("init", "check", "withdraw", "restore", "accept"),
    "Games": ("game", "player", "waiting", "variant", "map", "flyer", "judge"),
    "A turn": ("orders", "press", "receipt", "rule", "why", "report"),
    "The end": ("propose", "vote", "statement"),
    "Readers": ("subs", "credit", "ledger", "accounts", "labels"),
    "The hobby": ("numbers", "records"),
}


class Overview(TyperGroup):
    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except typer.TyperException as error:
            if "unexpected extra argument" in error.message:
                error.message += '. Put "double quotes" round a name or an order that has spaces.'
            raise

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        if len(args) > 1 and args[0] not in self.commands:
            group = self.commands.get(args[1])
            if isinstance(group, TyperGroup) and args[0] in group.commands:
                raise Refusal.of(f"Did you mean `zine {args[1]} {args[0]}`?")
        return super().resolve_command(ctx, args)

    def format_help(self, ctx: Any, formatter: Any) -> None:
        lines = (
            f"Usage: zine COMMAND ...   {self.help}",
            "",
            "For every issue:",
            *(f"  {name:12}{self.commands[name].get_short_help_str(66)}" for name in DAILY),
            "",
            "Now and then:",
            *(f"  {subject:12}{', '.join(names)}" for subject, names in BY_SUBJECT.items()),
            "`zine COMMAND --help` says more. `zine --version` names the release.",
        )
        # Typer prints its own help from here too, and drops what the formatter holds.
        typer.echo("\n".join(lines))


app = typer.Typer(
    cls=Overview,
    help="Runs a postal games zine from a folder of text.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)


def _say_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        typer.echo(f"zine {version('postal-zine')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_say_version, is_eager=True)
    ] = False,
) -> None:
    pass


for subject in (
    issues,
    publishing,
    games,
    postroom,
    turns,
    variants,
    players,
    subs,
    money,
    records,
):
    app.add_typer(subject.commands)
