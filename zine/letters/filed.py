"""What the cutter is told of a letter: how it was filed, and what it replies to."""

from typing import NamedTuple

from zine.letters.own_mail import Echo
from zine.letters.writer import Seat, Writer


class Answering(NamedTuple):
    """What a letter replies to."""

    echo: Echo | None = None
    # The writer's seats that have a query open, if it replies to a receipt.
    asked: tuple[Seat, ...] = ()
    # Whether it may be to a message of which our copy is lost.
    is_lost: bool = False
    # The open games in which the writer has an entry on file, if it replies to a receipt.
    entered: tuple[Seat, ...] = ()

    def only_seat(self, writer: Writer, subject: str) -> Seat | None:
        """That of a message about one open turn, unless the subject now names another game."""
        if not self.echo:
            return None
        message = self.echo.message
        if writer.seats_named(subject) not in ([], writer.seats_named(message.subject)):
            return None
        return next((seat for seat in writer.seats if message.is_only_about(seat)), None)


class Filed(NamedTuple):
    """What is known of a letter besides its text."""

    subject: str = ""
    # Another reader, to whom it was sent.
    addressee: str = ""
    # If it was filed as press: its colour, and any condition.
    colour: str | None = None
    when: str = ""
    answering: Answering = Answering()
