"""Letters from files or a paste, and the work of `zine post add`. It does not need Typer."""

import sys
from collections.abc import Sequence
from pathlib import Path

from zine.actions.filing import file_letters
from zine.cli.console import findings, say, zine
from zine.letters.message import MAILBOX_LIMIT_MB, Message, messages_in
from zine.postroom.filing import Arrival, only_one
from zine.postroom.inbox import shown, summary_line, waiting_warning
from zine.postroom.post_room import PostRoom
from zine.source.mistakes import Findings
from zine.source.text import read_bytes


def pasted_or_read(file: Path | None) -> tuple[bytes, Path | None]:
    path = None if file == Path("-") else file
    if path is None and sys.stdin.isatty():
        end = "Ctrl-Z and Enter" if sys.platform == "win32" else "Ctrl-D"
        print(f"Paste the text, then press Enter and {end}.", file=sys.stderr)
    return read_bytes(path, MAILBOX_LIMIT_MB), path


def messages(file: Path | None) -> list[Message]:
    return messages_in(*pasted_or_read(file))


def letter(file: Path | None) -> Message:
    return only_one(messages(file), file)


def add_letters(files: Sequence[Path], sender: str = "", received: str | None = None) -> None:
    # One file that cannot be read does not keep the others out.
    unread, read = Findings(), []
    for file in files:
        with unread.collect():
            read += messages(file)
    with (folder := zine()).locked():
        room = PostRoom(folder)
        arrivals = file_letters(room, read, sender, received, findings())
    say(_arrival_line(room, each) for each in arrivals)
    say(waiting_warning(room, Findings()))
    unread.settle()


def _arrival_line(room: PostRoom, arrival: Arrival) -> str:
    letter = room.post.letter(arrival.letter.id)
    if not arrival.is_new:
        return f"{letter.id}  {room.writer_name(letter)}: on file already"
    return summary_line(room, shown(room, letter))
