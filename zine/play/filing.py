"""Puts a letter on file in the player's own words, and says what became of it."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime

from zine.play.adjudication import Proof
from zine.play.deadlines import open_deadline
from zine.play.files import REFUSED, PressItem
from zine.play.game import Game
from zine.play.letters import take_apart
from zine.play.mail import Mail
from zine.play.postbag import hand
from zine.play.press import letter_press, objection
from zine.play.turn_file import TurnEdit
from zine.play.votes import proposal_words, voted_on
from zine.rulesets.catalogue import MANUAL
from zine.rulesets.protocol import Receipt
from zine.source.dates import Moment
from zine.source.document import Document
from zine.source.mistakes import Findings, Mistake, Refusal, refusing
from zine.source.schema import parse_score


@dataclass(frozen=True)
class Envelope:
    """What the editor said of a letter, besides its text."""

    sender: str = ""
    received: Moment | None = None
    standby: bool = False
    amends: bool | None = None


@dataclass(frozen=True)
class Acknowledgement:
    """Fit to send to the player: it holds nothing of anyone else's."""

    heading: str
    remarks: tuple[str, ...]
    receipt: Receipt
    press: tuple[PressItem, ...]


def needs_text(text: str, what: str) -> str:
    if not text.strip():
        raise Refusal.of(f"There is no text to file. Name a file of {what}, or paste it in.")
    return text + "\n"


def file_orders(
    game: Game, seat: str, mail: Mail, envelope: Envelope, now: datetime, findings: Findings
) -> Acknowledgement:
    edit, chair = TurnEdit(game), game.now.roster[seat]
    text = needs_text(mail.text, "orders")
    sender = _sender(game, envelope.sender, mail.address, findings)
    called = game.reader_id(chair.standby)
    standby = envelope.standby or bool(sender and sender == called)
    if standby and not called:
        raise Refusal.of(f"No standby is called for {seat}. Run `zine player standby` first.")
    expected = called if standby else game.reader_id(chair.player)

    doubts = [_other_game(game, f"{mail.subject}\n{take_apart(text).orders}")]
    # The subject of a reply names the last season, not this one.
    subject = "" if re.match(r"(re|aw|sv|fwd?):", mail.subject, re.I) else mail.subject
    doubts.append(
        game.rules.glance(game.now.state, seat, f"{subject}\n\n{take_apart(text).orders}", {}).doubt
    )
    if sender and expected and sender != expected and sender in game.folder.directory.names:
        doubts.append(f"It is from someone who does not play {seat}.")
    arrived = envelope.received or mail.sent
    late = _lateness(game, arrived, Moment.of(now), findings)
    refused = late and game.house["late orders"] == "refuse"
    entry = {
        "from": sender or expected,
        "received": arrived or Moment.of(now),
        "subject": mail.subject,
        "standby": standby or None,
        "amends": envelope.amends,
        "held": " ".join(filter(None, (*doubts, late))),
        "ruling": REFUSED if refused else None,
        "text": text,
    }
    edit.spell_out_sets(seat).add(("orders", seat), entry).save()
    if mail.attachments:
        findings.warn(Mistake(f"Its attachments were not read: {', '.join(mail.attachments)}."))
    return acknowledge(game, seat, findings)


def _sender(game: Game, named: str, address: str, findings: Findings) -> str:
    if named:
        return game.reader_id(named)
    if not address:
        return ""
    people = game.folder.people.values()
    known = [person.id for person in people if person.email.casefold() == address.casefold()]
    if len(known) == 1:
        return known[0]
    findings.warn(Mistake(f"{address} is not any one reader's address. Check who sent this."))
    return ""


def _other_game(game: Game, text: str) -> str:
    """Looks only at short lines near a set's labels, since players chat about their other games."""
    lines = [line for line in text.split("\n")[:400] if len(line.split()) < 9]
    labels = "\n".join(line for line in lines if not re.search(r"^>|[a-z][.!?]\s*$", line))
    for name in game.folder.game_names():
        words = [name]
        with suppress(Refusal):
            document = Document.load(game.folder.root / "games" / name / "game.yaml")
            words += [str(document.get(key) or "") for key in ("name", "number")]
        for word in words if name != game.name else ():
            is_ours = word.casefold() in f"{game.name} {game.title}".casefold()
            named = re.search(rf"(?<![\w-]){re.escape(word)}(?![\w-])", labels, re.I)
            if len(word) > 2 and named and not is_ours:
                return f"It names another game, {word}."
    said = re.search(r"^\W*game *: *(.+)", labels, re.I | re.M)
    ours = filter(None, (game.name, game.title, game.file.number))
    if said and not any(each.casefold() in said[1].casefold() for each in ours):
        return f"It names another game, {said[1].strip()}."
    return ""


def _lateness(game: Game, arrived: Moment | None, now: Moment, findings: Findings) -> str:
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


def acknowledge(game: Game, seat: str, findings: Findings) -> Acknowledgement:
    """For the seat's latest letter."""
    proof = Proof.of_open_turn(game)
    sets = proof.file.orders.get(seat)
    if not sets:
        raise Refusal.of(f"{seat} has no orders on file for {proof.turn.title}.")
    latest, index, stage = sets[-1], len(sets) - 1, game.now
    counts = not latest.held or latest.ruling not in ("", REFUSED)
    # A held set is read back as it would count.
    as_accepted = (*sets[:-1], latest.model_copy(update={"held": "", "ruling": ""}))
    own = hand(
        game,
        stage,
        proof.file.model_copy(update={"orders": {seat: as_accepted}}),
        seat,
        latest.standby,
    )
    receipt = Receipt()
    if own.submission:
        dossier = replace(proof.dossier, orders={seat: own.submission})
        receipt = game.rules.receipt(stage.state, dossier, seat)

    parts = take_apart(latest.text)
    remarks = [f"Received {latest.received.in_words()}."] if latest.received else []
    if latest.ruling == REFUSED:
        remarks.append(f"{latest.held} It does not count.".strip())
    elif not counts:
        remarks.append(f"{latest.held} It counts only if the GM accepts it.")
        findings.warn(
            Mistake(f"This set is held. Run `zine rule {game.name} {seat} --accept` or `--refuse`.")
        )
    if latest.standby:
        remarks.append("These are standby orders, used only if the player sends none.")
    earlier = any(each.standby == latest.standby for each in sets[:-1])
    if index not in own.sets:
        remarks.append(
            f"This letter has no order in it{', so those on file stand' if own.sets else ''}."
        )
    elif own.sets[:-1] or (own.submission and own.submission.carried):
        remarks.append("It amends the orders on file. Here is the whole set.")
    elif earlier:
        remarks.append("It replaces all the orders on file.")
        if receipt.unordered and parts.amends is None and latest.amends is None:
            findings.warn(
                Mistake(
                    f"If it only amends the last set, run `zine rule {game.name} {seat} --amends`."
                )
            )
    for words, yes in parts.votes:
        for proposal in voted_on(words, stage.proposals, game.rules.seats):
            remarks.append(f"Vote: {'yes' if yes else 'no'} to {proposal_words(proposal)}.")
        if not voted_on(words, stage.proposals, game.rules.seats):
            remarks.append(f'The vote "{words}" fits no one proposal, and is not counted.')
    if parts.separation:
        remarks.append("It asks for the seasons to be separated.")
    findings.warn(*(Mistake(f'For you to act on: "{request}"') for request in parts.requests))

    press = letter_press(game, seat, [parts])
    findings.warn(
        *(
            Mistake(f"Its press will not be printed. {why}")
            for item in press
            if (why := objection(game, item))
        )
    )
    if receipt.queried:
        findings.warn(
            Mistake(
                f"The set is filed, with queries. `zine rule {game.name} {seat} N "
                "MEANING` settles one."
            )
        )
    if seat not in game.rules.due(stage.state):
        findings.warn(Mistake(f"{seat} has nothing to order in {proof.turn.title}."))
    return Acknowledgement(
        f"{game.title}, {proof.turn.title}: {seat}", tuple(remarks), receipt, tuple(press)
    )


def file_press(game: Game, item: PressItem) -> None:
    if why := objection(game, item):
        raise Refusal.of(why)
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
