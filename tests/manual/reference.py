"""Writes docs/commands.md from the commands' own help. Run it after changing a command."""

from pathlib import Path

from typer.main import get_command

from zine.cli.app import app
from zine.cli.overview import BY_SUBJECT, DAILY

PAGE = Path(__file__).parents[2] / "docs/commands.md"

HEAD = """\
# Commands

Commands find the zine from the current folder or any folder inside it.
`zine COMMAND --help` gives what is here. Put "double quotes" round anything that has spaces.

| Word | Is |
|---|---|
| `N` | An issue's folder. The default is the highest; to mail or withdraw, the last published |
| `GAME` | A game's folder |
| `WHO` | A reader's name or id |
| `[FILE]` | If a file to be read is left out, the text is pasted or piped in |

A command exits with 0, or else says on standard error what is wrong and what to do. It asks a
question only on a terminal, and `--yes` answers it. `--dry-run` changes nothing, and `--why` is a
reason for print. A `--note` on money appears on the reader's statement.
"""


def commands(command, name):
    if not hasattr(command, "commands"):
        yield name, command
    for word, each in getattr(command, "commands", {}).items():
        yield from commands(each, f"{name} {word}")


def argument(param):
    word = (param.metavar or param.name.upper()) + "..." * (param.nargs == -1)
    return word if param.required else f"[{word}]"


def option(param):
    flags = ", ".join(param.opts + param.secondary_opts)
    value = "" if param.is_flag else f" {param.metavar or param.opts[0][2:].upper()}"
    return f"`{flags}{value}`{' (required)' * param.required} {param.help or ''}".strip()


def row(name, command):
    arguments = [argument(p) for p in command.params if p.param_type_name == "argument"]
    options = [option(p) for p in command.params if p.param_type_name == "option"]
    cells = (
        f"`{' '.join([name, *arguments])}`",
        " ".join(command.help.split()),
        "<br>".join(options),
    )
    return "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"


def page():
    top, lines = get_command(app).commands, [HEAD]
    for subject, names in {"For every issue": DAILY, **BY_SUBJECT}.items():
        rows = [row(*each) for name in names for each in commands(top[name], f"zine {name}")]
        lines += [f"## {subject}", "", "| Command | Does | Options |", "|---|---|---|", *rows, ""]
    return "\n".join(lines)


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
