"""Commands that change an issue's contents without opening its issue.yaml."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from zine.actions import sections
from zine.actions.contents import Contents
from zine.actions.issues import issue_in_hand
from zine.blocks.columns import aligned
from zine.cli.arguments import Yes, group
from zine.cli.console import asking, say, show, zine
from zine.source.mistakes import Refusal

commands = typer.Typer()
section_commands = group(commands, "section", "Arrange the next issue to be published.")

Section = Annotated[str, typer.Argument(metavar="SECTION", help="As `zine section list` has it.")]
Place = Annotated[
    str, typer.Option("--in", metavar="PLACE", help='A subzine, or "back cover", or contents.')
]
Supplied = Annotated[Path, typer.Argument(metavar="FILE", exists=True, dir_okay=False)]
Kind = Annotated[str, typer.Option("--as", metavar="KIND", help="Such as letters or filler.")]


@contextmanager
def in_hand() -> Iterator[Contents]:
    with (folder := zine()).locked():
        yield Contents(folder, folder.issue_named(issue_in_hand(folder) or None))


@section_commands.command("list")
def list_sections() -> None:
    """List the sections, each with the name that these commands know it by."""
    with in_hand() as contents:
        say(aligned([("  " * e.depth + e.address, e.kind, e.title) for e in contents.rows()]))


@section_commands.command()
def add(
    entry: Annotated[
        str, typer.Argument(metavar="KIND:NAME", help="Such as game:alba or record:poll/ballot.")
    ],
    place: Place = "",
) -> None:
    """Add a game, page, record, rules, or file of the issue's folder."""
    with in_hand() as contents:
        show(sections.add_section(contents, place, entry))


@section_commands.command()
def new(title: str, kind: Kind = "article", place: Place = "") -> None:
    """Start a section that is still to be written."""
    with in_hand() as contents:
        show(sections.start_section(contents, place, kind, title))


@section_commands.command("import")
def take_in(file: Supplied, kind: Kind = "", place: Place = "") -> None:
    """Copy a file into the issue, and add it."""
    with in_hand() as contents:
        show(sections.upload_section(contents, place, kind, file, file.name))


@section_commands.command("set")
def set_option(section: Section, key: str, value: str) -> None:
    """Set an option, such as by or new-page. An empty value takes it out."""
    with in_hand() as contents:
        show(sections.change_section(contents, section, {key: value}))


@section_commands.command("kind")
def change_kind(section: Section, kind: str) -> None:
    """Make it another kind of section, with the options that still apply."""
    with in_hand() as contents:
        show(sections.change_kind(contents, section, kind))


@section_commands.command()
def move(
    section: Section,
    to: Annotated[int, typer.Option(metavar="K", help="Its place in its own list.")] = 0,
    place: Place = "",
) -> None:
    """Move a section within its list, or to the end of another."""
    if bool(to) == bool(place):
        raise Refusal.of("Say where it goes, with either --to or --in.")
    with in_hand() as contents:
        if place:
            show(sections.place_section(contents, section, place))
        else:
            show(sections.move_section(contents, section, to - 1))


@section_commands.command()
def replace(section: Section, file: Supplied) -> None:
    """Give a section another file, or a subzine a masthead picture."""
    with in_hand() as contents:
        show(sections.replace_file(contents, section, file))


@section_commands.command()
def picture(file: Supplied) -> None:
    """Check a picture and copy it into the issue, for an article to name."""
    with in_hand() as contents:
        show(sections.keep_picture(contents, file))


@section_commands.command()
def remove(section: Section, yes: Yes = False) -> None:
    """Take a section out. Its file stays in the folder."""
    with in_hand() as contents:
        show(sections.remove_section(contents, section, asking(yes)))
