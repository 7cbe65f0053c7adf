"""Looks over a letter as it is filed: who sent it, and any reason to hold it for a ruling."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from zine.play.deadlines import open_deadline
from zine.play.files import OrderSet
from zine.play.game import Game
from zine.play.letters import take_apart
from zine.play.mail import Mail
from zine.play.postbag import counts
from zine.rulesets.catalogue import MANUAL
from zine.source.dates import Moment
from zine.source.document import Document
from zine.source.mistakes import Findings, Mistake, Refusal


def reader_at(game: Game, seat: str, address: str, findings: Findings) -> str:
    """The reader with this e-mail address, or "". Of a household, it is the one who plays."""
    chair, people = game.now.roster[seat], game.folder.people.values()
    known = [person.id for person in people if person.email.casefold() == address.casefold()]
    playing = [each for each in known if each in map(game.reader_id, (chair.player, chair.standby))]
    if len(playing or known) == 1:
        return (playing or known)[0]
    findings.warn(Mistake(f"{address} is not any one reader's address. Check who sent this."))
    return ""


def misdirection(game: Game, seat: str, mail: Mail) -> Iterator[str]:
    """Signs that it is for another game, season or power."""
    orders = take_apart(mail.text, game.rules.votes_are_orders).orders
    if other := _other_game(game, seat, f"{mail.subject}\n{orders}"):
        yield f"It names another game, {other}."
    # The subject of a reply names the last season, not this one.
    subject = "" if re.match(r"(re|aw|sv|fwd?):", mail.subject, re.I) else mail.subject
    if doubt := game.rules.glance(game.now.state, seat, f"{subject}\n\n{orders}", {}).doubt:
        yield doubt


def _other_game(game: Game, seat: str, text: str) -> str:
    """Looks only at short lines near a set's labels, since players chat about their other games."""

    def is_order(line: str) -> bool:
        glance = game.rules.glance(game.now.state, seat, line, {})
        return game.variant != MANUAL and glance.has_orders

    lines = [
        line
        for line in text.split("\n")[:400]
        if len(line.split()) < 9 and not re.search(r"^>|[a-z][.!?]\s*$", line)
    ]
    ours = [each.casefold() for each in (game.name, game.title, game.file.number) if each]
    for word in _names_of_others(game):
        if len(word) < 3 or any(word.casefold() in each for each in ours):
            continue
        pattern = re.compile(rf"(?<![\w-]){re.escape(word)}(?![\w-])", re.I)
        naming = list(filter(pattern.search, lines))
        # A game called Paris is not named by an order for the army there.
        if naming and not (is_order(f"A {word} H") and all(map(is_order, naming))):
            return word
    said = re.search(r"^\W*game *: *(.+)", "\n".join(lines), re.I | re.M)
    return said[1].strip() if said and not any(each in said[1].casefold() for each in ours) else ""


def _names_of_others(game: Game) -> Iterator[str]:
    for name in game.folder.game_names():
        if name != game.name:
            yield name
            with suppress(Refusal):
                document = Document.load(game.folder.root / "games" / name / "game.yaml")
                yield from (str(document.get(key) or "") for key in ("name", "number"))


def wrong_sender(game: Game, seat: str, sender: str, expected: str) -> str:
    """While a seat has no named player, anyone but another seat's may write for it."""
    rivals = (game.reader_id(each.player) for each in game.now.roster.values())
    if sender and (sender != expected if expected else sender in rivals):
        return f"It is from someone who does not play {seat}."
    return ""


def out_of_order(arrived: Moment | None, on_file: Sequence[OrderSet]) -> str:
    """A mailbox is often worked through from the newest down."""
    dates = (each.received for each in on_file if each.dated and each.received and counts(each))
    if arrived and any(each.is_after(arrived) for each in dates):
        return "It is older than a set already on file."
    return ""


def lateness(game: Game, arrived: Moment | None, now: Moment, findings: Findings) -> str:
    deadline, own = open_deadline(game)
    if (
        not deadline
        or not (arrived or now).is_after(deadline)
        or game.house["late orders"] == "accept"
    ):
        return ""
    if arrived or own:
        return f"It arrived after the deadline, {deadline.in_words()}."
    # Letters that came in time for an issue are commonly typed in after its deadline.
    message = f"The deadline was {deadline.in_words()}. This set counts as having arrived by then."
    findings.warn(Mistake(f"{message} For a late one, give its day with --received."))
    return ""
