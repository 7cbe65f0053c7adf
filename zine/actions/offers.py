"""Does what the post room offers to do about a passage. Call it under the folder's lock."""

import re
from pathlib import Path

from zine.actions import players
from zine.actions.contents import Contents
from zine.actions.issues import issue_in_preparation
from zine.actions.money import EntryDetails, book_payment, new_entry
from zine.actions.outcome import go_ahead
from zine.actions.readers import move_reader
from zine.actions.sections import add_writing
from zine.edition.prose.draft import literal, literal_start
from zine.letters.passages import MATTERS, Kind, Passage
from zine.play.letters import Letter
from zine.play.waiting import WaitingLists
from zine.postroom.decisions import Deciding
from zine.postroom.offers import Offer, OfferKind, booked_already, is_settled_by
from zine.postroom.post_room import PostRoom
from zine.source.english import unlisted
from zine.source.folder import Folder
from zine.source.mistakes import Findings, Refusal, refusing
from zine.source.money import ForeignAmount, parse_amount
from zine.source.remedies import Act, Remedy
from zine.source.text import read_text
from zine.source.writing import write_file


def carry_out(deciding: Deciding, passage: Passage, offer: Offer) -> str:
    """The offer's value may have been changed by the editor. Returns what to tell them."""
    route = passage.route
    match offer.act:
        case OfferKind.RULE:
            return deciding.rule(passage, offer.value, offer.to)
        case OfferKind.ORDERS:
            return deciding.mark(passage, Kind.ORDERS, offer.to)
        case OfferKind.PRESS:
            return deciding.mark(passage, Kind.PRESS, offer.to, offer.value)
        case OfferKind.PRESS_REGARDLESS:
            return deciding.mark(passage, Kind.PRESS, offer.to, offer.value, when="")
        case OfferKind.ACCEPT | OfferKind.REFUSE:
            return deciding.rule_on_set(route, accept=offer.act is OfferKind.ACCEPT)
        case OfferKind.REPLACE:
            return deciding.rule_on_set(route, accept=True, replaces=True)
        case OfferKind.MOVE:
            own = deciding.letter.passages
            return deciding.move(
                [p for p in own if p.route == route and p.matter in MATTERS], offer.to
            )
    is_settled = is_settled_by(deciding.room, deciding.shown, passage, offer)
    done = _act(deciding.room, deciding.letter, offer, deciding.findings)
    deciding.note(passage, offer.record, done, is_settled)
    return done


def _act(room: PostRoom, letter: Letter, offer: Offer, findings: Findings) -> str:
    folder, reader, value = room.folder, letter.envelope.sender, offer.value.strip()
    name = folder.reader_named(reader).name
    if offer.asks and not value:
        raise Refusal.of(f"Fill in “{offer.asks}”.")
    if offer.act is OfferKind.PAID:
        return "Nothing more is booked."
    if offer.act is OfferKind.PAY:
        return _book(room, letter, value, findings)
    if offer.act is OfferKind.ADDRESS:
        heading, *lines = move_reader(folder, reader, {"address": value}).said
        return f"{heading} {', '.join(lines)}"
    if offer.act is OfferKind.WAITING:
        number = WaitingLists(folder).add(value, reader, "")
        return f"{name} is number {number} on the list {value}."
    if offer.act is OfferKind.COLUMN:
        return _add_to_column(folder, name, value)
    game = room.game(offer.to.game)
    if offer.act is OfferKind.RESIGN:
        if game.readers.in_seat(game.now, offer.to.seat) != reader:
            raise Refusal.of(f"{name} only stands by for {offer.to.seat}. Call another standby.")
        players.resign(game, offer.to.seat)
        return f"{name} has resigned {offer.to.seat} in {game.title}."
    kind, _, powers = value.partition(" ")
    players.record_proposal(game, kind, unlisted(powers), offer.to.seat)
    return f"The next issue prints the proposal in {game.title}."


def _book(room: PostRoom, letter: Letter, amount: str, findings: Findings) -> str:
    currency = room.folder.settings.currency
    with refusing():
        try:
            parse_amount(amount, currency)
        except ForeignAmount:
            message = f"{amount} is not in {currency}. Give the amount that it came to."
            raise Refusal.of(message) from None
    if booked := booked_already(room, letter, "", amount):
        another = Remedy(Act.PAY, to="book another payment")
        raise Refusal.of(f"Nothing is booked: {booked}.", remedies=[another])
    with new_entry(room.folder, EntryDetails(), findings, go_ahead) as entry:
        return book_payment(entry, letter.envelope.sender, amount).said[0]


def _add_to_column(folder: Folder, name: str, text: str) -> str:
    """As plain words, so that nothing in a letter is taken for the editor's own marks."""
    if not (issue := issue_in_preparation(folder)):
        start = Remedy(Act.NEW_ISSUE, to="start the next")
        raise Refusal.of("No issue is in preparation.", remedies=[start])
    contents = Contents(folder, issue)

    def column() -> list[Path]:
        files = (row.file for row in contents.rows() if row.kind == "letters")
        return [file for file in files if file and file.suffix.lower() == ".md"]

    if not column():
        add_writing(contents, ("contents",), "letters", "Letters")
    path = column()[0]
    old = read_text(path) if path.exists() else ""
    letters, mark, ending = old.partition("\n::: end")
    typed = (" ".join(each.split()) for each in re.sub(r"([()])(?=\1)", r"\1 ", text).split("\n\n"))
    paragraphs = [literal_start(literal(each)) for each in typed if each]
    added = "\n\n".join((f"## {literal(name)}", *paragraphs))
    if added in letters:
        raise Refusal.of(f"That is in the letter column of issue {issue} already.")
    new = f"{letters.rstrip()}\n\n{added}"
    write_file(path, f"{new.lstrip()}\n{mark}{ending}")
    return f"Added to the letter column of issue {issue}."
