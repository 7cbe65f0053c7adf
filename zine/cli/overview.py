"""`zine --help` on one screen: the daily commands with a line each, and the rest by subject."""

from typing import Any

import typer
from typer.core import TyperGroup

DAILY = (
    *("serve", "status", "orders", "press", "adjudicate", "pay"),
    *("build", "copies", "publish", "mail", "issue"),
)
BY_SUBJECT = {
    "The zine": ("init", "check", "withdraw"),
    "Games": ("game", "player", "waiting", "variant", "map", "flyer", "judge"),
    "A turn": ("receipt", "rule", "why", "propose", "vote", "statement", "report"),
    "Readers": ("subs", "credit", "ledger", "accounts", "labels"),
    "The hobby": ("numbers", "records"),
}


class Overview(TyperGroup):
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
