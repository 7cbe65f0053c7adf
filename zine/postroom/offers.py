"""The likely thing to do about each passage that waits. Words only ever suggest one."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, timedelta
from enum import StrEnum
from itertools import islice
from string import ascii_lowercase
from typing import NamedTuple

from zine.accounts.ledger import PAYMENT, Ledger
from zine.letters import keywords
from zine.letters.entries import MAY_SIGN_OFF
from zine.letters.game_headings import ANOTHERS
from zine.letters.keywords import any_of
from zine.letters.passages import Kind, Passage
from zine.letters.routing import LACKS_A_GAME, WHICH_OPEN_GAME
from zine.letters.stray_entries import likely_entry
from zine.letters.writer import Seat
from zine.play.files import BLACK, GREY, WHITE, PressItem
from zine.play.letters import Letter
from zine.play.press import condition_fault, objection
from zine.play.seat_names import is_non_player
from zine.play.votes import powers_named, proposal_words
from zine.play.waiting import STANDBYS, WaitingLists
from zine.postroom.decisions import STAYS, Destination
from zine.postroom.inbox import LetterState
from zine.postroom.post_room import PostRoom
from zine.source.currency_signs import find_amount
from zine.source.dates import long_date
from zine.source.mistakes import Findings
from zine.source.money import parse_amount

# Money and the letter that speaks of it come within so long of each other.
_NEAR = timedelta(days=30)
_AMOUNT = re.compile(
    r"(?:(?-i:\b[A-Z]{1,2})\$|[$£€]) ?\d+(?:[.,]\d+)*"
    r"|(\d+(?:[.,]\d+)*) ?(?:([$£€])|(dollars?|bucks)|(quid|pounds)|(euros?))",
    re.I,
)
_MOVES = any_of(
    r"address|coa|mov(e|ed|ing)|I am at|I['’]m at|live at|relocat\w+", r"send( \w+){1,3} to"
)
_NOT_A_PAYMENT = any_of(r"refund\w*|owes?|owed|owing")
_NOT_FOR_PRINT = any_of(r"(not|don['’]?t) (for |to )?(print|publi)\w*|off(-| )the(-| )record")
_STREET = re.compile(
    r"\b(?:(?:Flat|Apt\.?|Unit|P\.?O\.? Box) |[A-Z]\w+(?:stra(?:ß|ss)e|weg|gatan|straat) "
    r"|\d+\w?,? (?=[A-Z]|rue\b))"
    r"(?:[^.!?\n]|\.(?! *$| [A-Z][a-z]* [a-z])|\n(?!\n)){6,160}",
    re.M,
)
_FOR_THE_COLUMN = any_of(keywords.LETTER_COLUMN.pattern, "for print")
_WAITING = any_of(r"waiting ?list|sign me up|count me in|put me down|(next|new|another) game")
_RESIGNS = any_of(r"resign\w*|drop out|(give up|step down|bow out|withdraw) (from|of|my)")
_PROPOSES = re.compile(r"(?i)\b(?:propos\w+|call for|suggest)\b.{0,80}?\b(draw|dias|conce\w+)")
_STAYS = any_of(r"hold\w*|stand\w*|stay\w*|sit\w*|remain\w*|put|home|rests?|nothing")
_MOST_ORDERS = 3
_LONG_ENOUGH_TO_PRINT = 200


class OfferKind(StrEnum):
    RULE = "rule"
    ORDERS = "orders"
    PRESS = "press"
    PRESS_REGARDLESS = "press regardless"
    ACCEPT = "accept"
    REPLACE = "replace"
    REFUSE = "refuse"
    MOVE = "move"
    PAY = "pay"
    PAID = "paid"
    ADDRESS = "address"
    COLUMN = "column"
    WAITING = "waiting"
    RESIGN = "resign"
    PROPOSE = "propose"


class Offer(NamedTuple):
    act: OfferKind
    label: str
    # What it is filled in with, and if the editor may change that, what to call it.
    value: str = ""
    asks: str = ""
    to: Destination = STAYS

    @property
    def record(self) -> str:
        """The word by which a passage remembers that this was done."""
        act = OfferKind.PAY if self.act is OfferKind.PAID else self.act
        return "-".join((act, *self.to.game.split()))


class _Candidate(NamedTuple):
    """A seat that a passage may be for, with the words that tell it from the others."""

    seat: Seat
    to: Destination = STAYS
    where: str = ""


def offers(room: PostRoom, shown: LetterState, passage: Passage) -> dict[str, Offer]:
    """By a letter of the alphabet, which stays the same when another has been taken."""
    keyed = zip(ascii_lowercase, _offers(room, shown, passage), strict=False)
    return {key: each for key, each in keyed if each.record not in passage.done.split()}


def _offers(room: PostRoom, shown: LetterState, passage: Passage) -> list[Offer]:
    letter = shown.letter
    if not passage.waits or not (letter.envelope.sender or letter.envelope.filed_under):
        return []
    words, found = passage.words(letter.text)[:4000], list[Offer]()
    if passage.route in shown.held and passage.kind is Kind.UNCLEAR:
        return list(_for_held_set(room, passage))
    if passage.maybe is Kind.ORDERS:
        found += _for_another(room, letter, passage)
        found += _for_orders(room, letter, passage, words)
        found += _for_last_round(room, passage)
    elif passage.maybe is Kind.PRESS and not _NOT_FOR_PRINT.search(words):
        found += _for_press(room, letter, passage)
    elif passage.maybe is Kind.VOTE and passage.game in room.game_names:
        for proposal in room.game(passage.game).now.proposals:
            for answer in ("yes", "no"):
                vote = f"{answer} to {proposal_words(proposal)}"
                found.append(Offer(OfferKind.RULE, vote[0].upper() + vote[1:], f"Vote {vote}"))
    game = room.game_of(passage)
    # A stake or a place in an open game is no business of the zine's.
    is_entry = passage.maybe is Kind.ORDERS and game and game.has_open_entry
    is_business = not is_entry or keywords.ACCOUNTS.search(words) or _MOVES.search(words)
    if letter.envelope.sender in room.folder.directory.names and is_business:
        found += _for_talk(room, letter, passage, words)
    return found


def is_settled_by(room: PostRoom, shown: LetterState, passage: Passage, taken: Offer) -> bool:
    """Whether it asks for nothing more. Mere length asks for no place in print."""
    words = passage.words(shown.letter.text)
    idle = {OfferKind.PRESS, OfferKind.PRESS_REGARDLESS}
    if not _FOR_THE_COLUMN.search(words):
        idle.add(OfferKind.COLUMN)
    left = offers(room, shown, passage).values()
    is_business = passage.kind is Kind.TALK or passage.maybe is Kind.PRESS
    return is_business and all(each.record == taken.record or each.act in idle for each in left)


def _for_held_set(room: PostRoom, passage: Passage) -> Iterator[Offer]:
    game, why = room.game(passage.game), passage.why
    if "other orders stand" in why:
        yield Offer(OfferKind.ACCEPT, "The other orders stand")
        yield Offer(OfferKind.REPLACE, "It replaces them all")
    else:
        yield Offer(OfferKind.ACCEPT, "Accept the set")
    yield Offer(OfferKind.REFUSE, "Refuse the set")
    last = game.now.last
    if last and passage.turn != last.id and ("dated before" in why or "headed" in why):
        label = f"File it under {last.title}, to correct that"
        yield Offer(OfferKind.MOVE, label, to=Destination(turn=last.id))


def _seats(room: PostRoom, letter: Letter, passage: Passage) -> list[_Candidate]:
    seat, sender = room.seat_for(passage), letter.envelope.sender
    if seat and passage.why not in LACKS_A_GAME:
        return [_Candidate(seat)]
    seats = room.seats_of(sender, Findings())
    if passage.why == WHICH_OPEN_GAME:
        seats = room.open_games_for(sender)
        # A hand-run game would take any words.
        seats = [each for each in seats if not each.is_hand_run] or seats
    elif not (seats or seat) and passage.maybe is Kind.PRESS:
        seats = [*room.open_games_for(sender), *room.watched_by(sender)]
    elif seat and all(each.game != seat.game for each in seats):
        seats.insert(0, seat)
    return [_Candidate(seat, Destination(seat.game), f" in {seat.names[0]}") for seat in seats]


def _for_orders(room: PostRoom, letter: Letter, passage: Passage, words: str) -> Iterator[Offer]:
    for seat, to, where in _seats(room, letter, passage):
        reading, is_open = seat.read(words), room.game(seat.game).has_open_entry
        where = f" for {seat.power}" if passage.why == ANOTHERS else where
        if passage.why == MAY_SIGN_OFF:
            yield Offer(OfferKind.ORDERS, f"Count it as written{where}", to=to)
            continue
        if is_open and not seat.is_hand_run:
            likely = likely_entry(seat, words)
            if likely.orders != reading.orders or reading.queries:
                # A ruling is one line, which must read as the several did.
                rows = (" ".join("; ".join(e).split()) for e in (likely.orders, likely.texts))
                if means := next((e for e in rows if seat.read(e).orders == likely.orders), ""):
                    yield Offer(OfferKind.RULE, f"It means {means}{where}", means, to=to)
                continue
        if reading.orders and not reading.queries and not words.startswith("[Attachment"):
            if not (where and reading.misplaced):
                yield Offer(OfferKind.ORDERS, f"Count it as written{where}", to=to)
            if not reading.misplaced:
                continue
        if is_open:
            continue
        own = [p for p in letter.passages if p.kind is Kind.ORDERS and p.game == seat.game]
        left = seat.read(" ".join(each.means or each.words(letter.text) for each in own)).unordered
        for order in islice(dict.fromkeys(likely_orders(seat, words, left)), _MOST_ORDERS):
            yield Offer(OfferKind.RULE, f"It means {order}{where}", order, to=to)


def _for_another(room: PostRoom, letter: Letter, passage: Passage) -> Iterator[Offer]:
    """Each reader or guest who is named in the line that leads up to an entry."""
    seat, text = room.seat_for(passage), letter.text
    if passage.why != ANOTHERS or not (seat and seat.read(passage.words(text)).orders):
        return
    said = re.findall(r"\w+", text[: passage.start].rstrip().rpartition("\n")[2])
    guests = room.game(seat.game).file.players
    for name in dict.fromkeys((*room.folder.directory.names.values(), *guests)):
        if name.partition(" ")[0] in said and name != seat.power:
            yield Offer(OfferKind.ORDERS, f"Count it for {name}", to=Destination(seat.game, name))


def _for_last_round(room: PostRoom, passage: Passage) -> Iterator[Offer]:
    game = room.game_of(passage)
    if game and (last := game.now.last) and f"headed round {last.id}," in passage.why:
        label = f"File it under {last.title}, to correct that"
        yield Offer(OfferKind.ORDERS, label, to=Destination(turn=last.id))


def likely_orders(seat: Seat, words: str, unordered: tuple[str, ...]) -> Iterator[str]:
    """Any whole order among the words; else a unit that they name, or lack, to a place named."""
    parts = words.split()[:40]
    for first in range(len(parts)):
        for last in range(min(len(parts), first + 8), first, -1):
            reading = seat.read(" ".join(parts[first:last]))
            is_one = len(reading.orders) == len(reading.units) == 1
            if is_one and not (reading.queries or reading.failing):
                yield reading.orders[0]
                parts[first:last] = ["."] * (last - first)
                break
    places = seat.places(words)
    units = [unit for unit in seat.read("").unordered if seat.places(unit) & places]
    if kind := re.search(r"(?i)\b(?:(arm|troop)|fleet|navy|boat|ship)", words):
        units += [unit for unit in unordered if unit[0] == ("A" if kind[1] else "F")]
    for unit in units or unordered:
        tries = [f"{unit} - {place}" for place in sorted(places - seat.places(unit))]
        for order in tries + ([f"{unit} H"] if _STAYS.search(words) else []):
            reading = seat.read(order)
            if reading.orders and not (reading.queries or reading.failing):
                yield reading.orders[0]


def _for_press(room: PostRoom, letter: Letter, passage: Passage) -> Iterator[Offer]:
    for seat, to, where in _seats(room, letter, passage):
        game = room.game(seat.game)
        colour = passage.colour or game.house["unmarked press"]
        signed = "signed" if colour == WHITE else "unsigned"
        is_barred = passage.when and is_non_player(seat.power)
        if is_barred or condition_fault(room.proof(game, seat.turn), seat.power, passage.when):
            label = f"Print it{where} whatever happens, {signed}"
            yield Offer(OfferKind.PRESS_REGARDLESS, label, colour, to=to)
            continue
        # Unsigned press may be printed less freely than was asked, but never signed.
        colours = [colour, GREY] if colour == BLACK or not passage.continues else [colour]
        item = PressItem.model_construct(author=seat.power, text=passage.words(letter.text))
        ways: dict[str, str] = {}
        for each in colours:
            if not objection(game, item.model_copy(update={"colour": each})):
                ways.setdefault("signed" if each == WHITE else "unsigned", each)
        for way, each in ways.items():
            yield Offer(OfferKind.PRESS, f"Print it{where}, {way}", each, to=to)


def _amount_paid(words: str, currency: str) -> str:
    found = filter(None, (_AMOUNT.search(words), find_amount(words, currency)))
    paid = min(found, key=lambda each: each.start(), default=None)
    if not paid or _NOT_A_PAYMENT.search(words[: paid.start()][-20:]):
        return ""
    if not paid.lastindex:
        return paid[0].removesuffix(".")
    sign = paid[2] or next(s for s, at in zip("$£€", (3, 4, 5), strict=True) if paid[at])
    return f"{sign}{paid[1]}"


def _for_talk(room: PostRoom, letter: Letter, passage: Passage, words: str) -> Iterator[Offer]:
    if amount := _amount_paid(words, room.folder.settings.currency):
        if booked := booked_already(room, letter, words, amount):
            yield Offer(OfferKind.PAID, f"Book nothing: {booked}")
        else:
            yield Offer(OfferKind.PAY, "Book this payment", amount, "Amount")
    if _MOVES.search(words) and (street := _STREET.search(words)):
        address = ", ".join(line.strip(" ,") for line in street[0].strip().split("\n"))
        yield Offer(OfferKind.ADDRESS, "Change this address", address, "New address")
    if re.search(r"(?i)stand-?by", words):
        yield Offer(OfferKind.WAITING, "Add to a waiting list", STANDBYS, "List")
    elif _WAITING.search(words):
        lists = [name for name in WaitingLists(room.folder).lists if name != STANDBYS]
        named = [name for name in lists if name.casefold() in words.casefold()]
        likeliest = (named or lists or ["regular"])[0]
        yield Offer(OfferKind.WAITING, "Add to a waiting list", likeliest, "List")
    if _RESIGNS.search(words) or _PROPOSES.search(words):
        yield from _for_a_game(room, letter, passage, words)
    is_long = len(words) > _LONG_ENOUGH_TO_PRINT and passage.kind is Kind.TALK
    if (_FOR_THE_COLUMN.search(words) or is_long) and not keywords.PRIVATE.search(words):
        label, colon, rest = (whole := passage.words(letter.text)).partition(":")
        text = rest if colon and _FOR_THE_COLUMN.search(label) and rest.strip() else whole
        yield Offer(OfferKind.COLUMN, "Add to the letter column", text.strip(), "To print")


def _for_a_game(room: PostRoom, letter: Letter, passage: Passage, words: str) -> Iterator[Offer]:
    seats = room.seats_of(letter.envelope.sender, Findings())
    named = [seat for seat in seats if any(name.lower() in words.lower() for name in seat.names)]
    for seat in named or [each for each in seats if each.game == passage.game] or seats:
        to, where = Destination(seat.game, seat.power), seat.names[0]
        if _RESIGNS.search(words):
            yield Offer(OfferKind.RESIGN, f"Resign {seat.power} in {where}", to=to)
        if found := _PROPOSES.search(words):
            kind = "concession" if found[1].lower().startswith("conce") else "draw"
            all_seats = room.game(seat.game).rules.seats
            sentence = re.split(r"[.!?]\s", words[found.start() :][:200])[0]
            powers = powers_named(sentence, all_seats)
            value = f"{kind} {', '.join(each for each in all_seats if each in powers)}".strip()
            yield Offer(
                OfferKind.PROPOSE, f"Record this proposal in {where}", value, "Proposal", to
            )


def booked_already(room: PostRoom, letter: Letter, words: str, amount: str) -> str:
    """What shows that a payment which a letter speaks of is in the ledger already, or ""."""
    sender, received = letter.envelope.sender, letter.envelope.received
    since = min(received.day if received else date.today(), date.today()) - _NEAR
    recent = [
        each
        for each in Ledger(room.folder).standing()
        if (each.reader, each.kind or PAYMENT, each.imported) == (sender, PAYMENT, "")
        and each.date >= since
    ]
    for entry in recent:
        with suppress(ValueError):
            sent = entry.exchanged.partition(" at ")[0]
            if parse_amount(amount, "") in (entry.amount, sent and parse_amount(sent, "")):
                return f"a payment of {amount} is booked already, on {long_date(entry.date)}"
    # The editor may have booked another amount for it, as when a fee was taken off.
    for other in room.post.readable(lambda each: each.sender == sender) if recent else ():
        paid = (each for each in other.passages if "pay" in each.done.split())
        is_same = any(each.words(other.text).split() == words.split() for each in paid)
        if is_same and other.envelope.sender == sender and other.id != letter.id:
            return f"it is booked already, from letter {other.id}"
    return ""
