"""All the commands as one Typer application, with its help on one screen."""

from collections import UserDict
from collections.abc import MutableMapping
from functools import cache
from importlib import import_module
from typing import Annotated, Any

import typer
from typer.core import TyperGroup
from typer.main import get_group

from zine.cli.console import printing_warnings
from zine.source.mistakes import Refusal

# The commands in each module of this package.
MODULES = {
    "desk": "serve doctor",
    "issues": "init issue check status build undo backup restore accept judge",
    "publishing": "publish withdraw labels stock copies mail flyer site",
    "sections": "section",
    "settings": "settings",
    "games": "game",
    "postroom": "post",
    "turns": "orders receipt rule press report",
    "results": "adjudicate why map",
    "dice": "dice",
    "variants": "variant",
    "players": "player waiting propose vote statement",
    "subs": "subs",
    "money": "pay credit ledger accounts",
    "records": "records numbers",
}
# With the start of each one's own help, so that the overview need load none of them.
DAILY = {
    "serve": "Open the desk, where a whole issue can be done in the browser.",
    "status": "Show what is still missing before the deadline.",
    "post": "Fetch or file the mail, see to it, and write to players.",
    "adjudicate": "Show the open deadline's results.",
    "pay": "Book a payment.",
    "build": "Typeset an issue and its labels into build/.",
    "copies": "Make the whole print run, with each copy addressed.",
    "publish": "Seal an issue and its turns, and charge for it, once.",
    "mail": "E-mail a published issue, or a game's flyer.",
    "issue": "Start the next issue, or set its dates.",
}
BY_SUBJECT = {
    "The zine": ("init", "settings", "section", "check", "site", "records"),
    "Games": ("game", "variant", "map", "flyer", "numbers", "judge"),
    "A turn": ("orders", "press", "receipt", "rule", "why", "report", "dice"),
    "Players": ("player", "waiting", "propose", "vote", "statement"),
    "Readers": ("subs", "credit", "ledger", "accounts", "labels", "stock"),
    "Mistakes": ("undo", "withdraw", "backup", "restore", "accept", "doctor"),
}


@cache
def _commands_in(module: str) -> MutableMapping[str, Any]:
    return get_group(import_module(f"zine.cli.{module}").commands).commands


class _Commands(UserDict[str, Any]):
    """Holds the name of each command's module, and imports that when the command is looked up."""

    def __getitem__(self, name: str) -> Any:
        return _commands_in(self.data[name])[name]


class Overview(TyperGroup):
    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        homes = {name: module for module, names in MODULES.items() for name in names.split()}
        self.commands = _Commands(homes)

    def invoke(self, ctx: Any) -> Any:
        try:
            with printing_warnings():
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
            *(f"  {name:12}{summary}" for name, summary in DAILY.items()),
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
