"""The command that e-mails an issue."""

import typer

commands = typer.Typer()
