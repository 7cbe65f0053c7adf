"""Puts letters, press and a hand-run game's reports on file, in their writers' own words."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from zine.play.adjudication import Proof
from zine.play.files import REFUSED, PressItem
from zine.play.game import Game
from zine.play.mail import Mail
from zine.play.press import objection
from zine.play.receipts import Acknowledgement, acknowledge
from zine.play.screening import lateness, misdirection, out_of_order, reader_at, wrong_sender
from zine.play.turn_file import TurnEdit
from zine.rulesets.catalogue import MANUAL
from zine.source.dates import Moment
from zine.source.mistakes import Findings, Mistake, Refusal, refusing
from zine.source.schema import parse_score


@dataclass(frozen=True)
class Envelope:
    """What the editor said of a letter, besides its text."""

    sender: str = ""
    received: Moment | None = None
    standby: bool = False
    amends: bool | None = None


def needs_text(text: str, what: str) -> str:
    if not text.strip():
        raise Refusal.of(f"There is no text to file. Name a file of {what}, or paste it in.")
    return text + "\n"


def file_orders(
    game: Game, seat: str, mail: Mail, envelope: Envelope, now: datetime, findings: Findings
) -> Acknowledgement:
    edit, standby = with_letter(game, seat, mail, envelope, now, findings)
    edit.save()
    return acknowledge(Proof.of_open_turn(game), seat, standby, findings)


def with_letter(
    game: Game, seat: str, mail: Mail, envelope: Envelope, now: datetime, findings: Findings
) -> tuple[TurnEdit, bool]:
    """The turn's file with the letter in it, not yet saved; and whether it is a standby's."""
    edit, chair = TurnEdit(game), game.now.roster[seat]
    if mail.attachments:
        findings.warn(Mistake(f"Its attachments were not read: {', '.join(mail.attachments)}."))
    text = needs_text(mail.text, "orders")
    sender = game.reader_id(envelope.sender) or (
        mail.address and reader_at(game, seat, mail.address, findings)
    )
    called = game.reader_id(chair.standby)
    standby = envelope.standby or bool(sender and sender == called)
    if standby and not called:
        raise Refusal.of(f"No standby is called for {seat}. Run `zine player standby` first.")
    expected = called if standby else game.reader_id(chair.player)

    arrived = envelope.received or mail.sent
    late = lateness(game, arrived, Moment.of(now), findings)
    on_file = [each for each in edit.file.orders.get(seat, ()) if each.standby == standby]
    doubts = (
        *misdirection(game, seat, mail),
        wrong_sender(game, seat, sender, expected),
        out_of_order(arrived, on_file),
        late,
    )
    entry = {
        "from": sender or (called if standby else mail.address or expected),
        "received": arrived or Moment.of(now),
        "dated": bool(arrived) or None,
        "subject": mail.subject,
        "standby": standby or None,
        "amends": envelope.amends,
        "held": " ".join(filter(None, doubts)),
        "ruling": REFUSED if late and game.house["late orders"] == "refuse" else None,
        "text": text,
    }
    return edit.spell_out_sets(seat).add(("orders", seat), entry), standby


def file_press(game: Game, item: PressItem) -> None:
    if why := objection(game, item):
        raise Refusal.of(why)
    if item.when:
        # Tried now, so that a condition that cannot be read is not found out at the printer's.
        with refusing():
            game.rules.holds(Proof.of_open_turn(game).adjudication.played, item.author, item.when)
    entry = {
        "from": item.author,
        "colour": item.colour,
        "if": item.when,
        "text": needs_text(item.text, "press"),
    }
    TurnEdit(game).add(("press",), entry).save()


def file_report(game: Game, text: str | None, scores: str) -> None:
    if game.variant != MANUAL:
        raise Refusal.of(
            f"The judge reports {game.title}. Your own words go under `notes` in the turn's file."
        )
    edit = TurnEdit(game)
    if text is not None:
        edit.set(("report",), needs_text(text, "the report"))
    for entry in filter(str.strip, re.split(r",(?!\d)|;", scores)):
        found = re.fullmatch(r"\s*(.+?)[\s:=]+(\S+)\s*", entry)
        if not found:
            raise Refusal.of(
                f"'{entry.strip()}' is not a seat and a score. Write it like \"Red 12\"."
            )
        with refusing():
            edit.set(("scores", game.seat(found[1])), parse_score(found[2]))
    edit.save()


def withdraw_press(proof: Proof, items: Sequence[PressItem]) -> None:
    if not items:
        raise Refusal.of(f"There is no such press on file for {proof.turn.title}.")
    edit = TurnEdit(proof.game, proof.turn.id)
    for item in items:
        edit.add(("withdrawn press",), {"from": item.author, "text": item.text})
    edit.save()
