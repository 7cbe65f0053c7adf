"""Writes docs/reference/commands.md from the commands' own help. Run it after changing one."""

from collections import Counter
from pathlib import Path

from typer.main import get_command

from zine.cli.app import BY_SUBJECT, DAILY, app

PAGE = Path(__file__).parents[2] / "docs/reference/commands.md"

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
question only on a terminal, and `--yes` answers it. `--dry-run` changes nothing.

These options mean the same wherever they are listed below with no words of their own:

| Option | Meaning |
|---|---|"""
# An option is explained once, at the top, if this many commands explain it in the same words.
SHARED_BY = 3


def commands(command, name):
    if not hasattr(command, "commands"):
        yield name, command
    for word, each in getattr(command, "commands", {}).items():
        yield from commands(each, f"{name} {word}")


def params(command, kind):
    return [each for each in command.params if each.param_type_name == kind]


def argument(param):
    word = param.metavar or param.name.upper()
    if param.nargs == -1:
        word = word.removesuffix("...") + "..."
    return word if param.required else f"[{word}]"


def spelling(option):
    flags = ", ".join(option.opts + option.secondary_opts)
    value = "" if option.is_flag else f" {option.metavar or option.opts[0][2:].upper()}"
    return f"`{flags}{value}`"


def shared_options(top):
    counts = Counter(
        (spelling(option), option.help)
        for _, command in commands(top, "zine")
        for option in params(command, "option")
        if option.help
    )
    return sorted(each for each, count in counts.items() if count >= SHARED_BY)


def described(option, shared):
    words = [spelling(option)]
    if option.required:
        words.append("(required)")
    if option.help and (spelling(option), option.help) not in shared:
        words.append(option.help)
    return " ".join(words)


def row(*cells):
    return "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"


def command_row(name, command, shared):
    usage = " ".join([name, *map(argument, params(command, "argument"))])
    options = [described(each, shared) for each in params(command, "option")]
    return row(f"`{usage}`", " ".join(command.help.split()), "<br>".join(options))


def page():
    top = get_command(app)
    shared = shared_options(top)
    lines = [HEAD, *(row(*each) for each in shared), ""]
    for subject, names in {"For every issue": DAILY, **BY_SUBJECT}.items():
        listed = [each for name in names for each in commands(top.commands[name], f"zine {name}")]
        rows = [command_row(*each, shared) for each in listed]
        lines += [f"## {subject}", "", "| Command | Does | Options |", "|---|---|---|", *rows, ""]
    return "\n".join(lines)


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
