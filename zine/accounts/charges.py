"""Who gets an issue, and what it charges them: for their copies, and in game fees."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from decimal import Decimal

from zine.accounts.addresses import postal_address
from zine.accounts.books import Books, Credit, deposits_held, past_fees
from zine.accounts.ledger import totals
from zine.accounts.prices import IssueSize, Price, for_zones, zones_of
from zine.play.finished import finished_games
from zine.play.game import Game
from zine.source.folder import Folder
from zine.source.losses import began_in_a_lost_issue, refuse_lost_games
from zine.source.mistakes import Findings
from zine.source.people import FORMER, SAMPLE, Person
from zine.source.published import DEPOSIT, FEE, FORFEITED, RETURNED, Booked, Copy, Fee


def fees_due(folder: Folder, reported: Collection[str], findings: Findings) -> list[Fee]:
    """`reported` are the games in this issue. One that is never printed is never charged for."""
    refuse_lost_games(folder)
    due: list[Fee] = []
    held = deposits_held(folder)
    settled = _settled_games(folder, held)
    for name in (each for each in folder.game_names() if each not in settled):
        with findings.collect():
            game = Game.of(folder, name)
            if name in reported or game.printed or game.printed_notices:
                due += _entry_fees(game, findings)
            due += filter(None, (_settled(game, fee) for fee in held if fee.game == name))
    names = folder.game_names()
    gone = (fee for fee in held if fee.game not in names)
    return due + [fee.model_copy(update={"kind": RETURNED, "amount": -fee.amount}) for fee in gone]


def _settled_games(folder: Folder, held: Collection[Fee]) -> set[str]:
    """The finished games in which every player has paid, and no deposit is held."""
    past = past_fees(folder)
    seats, readers = {(f.game, f.seat) for f in past}, {(f.game, f.reader) for f in past}
    return {
        name
        for name, game in finished_games(folder).items()
        if all((name, e) in seats or (name, who) in readers for e, who in game.payers.items())
    } - {fee.game for fee in held}


def _entry_fees(game: Game, findings: Findings) -> Iterator[Fee]:
    """Once to a player, whatever their powers; and once to a seat, so that a standby pays none."""
    amounts = {FEE: game.file.fee, DEPOSIT: game.file.deposit}
    if not any(amounts.values()):
        return
    past = [fee for fee in past_fees(game.folder) if fee.game == game.name]
    if not past and began_in_a_lost_issue(game.folder, game.name):
        return
    seats, readers = {fee.seat for fee in past}, {fee.reader for fee in past}
    for seat, holder in game.opening.roster.items():
        person = game.folder.people.get(game.readers.id_of(holder.player))
        if person is None or seat in seats or person.id in readers:
            continue
        readers.add(person.id)
        if person.status in (FORMER, SAMPLE):
            message = f"{person.name} pays a game fee, but has no subscription or trade."
            findings.warn(game.document.mistake(("players", seat), message))
        for kind, amount in amounts.items():
            if amount:
                yield Fee.model_construct(
                    reader=person.id, kind=kind, game=game.name, seat=seat, amount=-amount
                )


def _settled(game: Game, deposit: Fee) -> Fee | None:
    """Only dropping out loses a deposit. Resigning does not."""
    stage = game.now
    holder = stage.roster.get(deposit.seat)
    before = holder.before if holder else ()
    left = [how for player, how in before if game.readers.id_of(player) == deposit.reader]
    if left:
        forfeited = left[0].startswith("dropped")
    elif stage.result or deposit.seat not in game.rules.survivors(stage.state):
        forfeited = bool(holder and holder.disorder)
    else:
        return None
    kind, amount = (FORFEITED, Decimal("0.00")) if forfeited else (RETURNED, -deposit.amount)
    return deposit.model_copy(update={"kind": kind, "amount": amount})


@dataclass(frozen=True)
class Terms:
    size: IssueSize
    # The games of each live player and standby.
    players: Mapping[str, tuple[str, ...]]
    fees: tuple[Fee, ...] = ()
    notes: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Mailing:
    copies: tuple[Copy, ...]
    fees: tuple[Fee, ...]
    out_of_credit: tuple[str, ...]
    unreachable: tuple[str, ...]
    # The entries behind these credits that no published issue has counted.
    booked: tuple[Booked, ...]

    @property
    def circulation(self) -> int:
        return sum(copy.copies for copy in self.copies)


def mailing_for(books: Books, issue: str, terms: Terms) -> Mailing:
    """For an unpublished issue, as if any unpublished ones before it had gone out."""
    folder, projection = books.folder, _Projection(books)
    names = folder.issue_names()
    for earlier in names[: names.index(issue)]:
        if earlier not in folder.records:
            projection.send(Terms(books.usual, terms.players))
    return projection.send(terms)


class _Projection:
    """The readers' standing as issues go out, without touching the books."""

    def __init__(self, books: Books) -> None:
        self._folder = books.folder
        self._booked = tuple(Booked.model_construct(**each._asdict()) for each in books.check.new)
        self._balances, self._last = totals(books.balances.items()), dict(books.last_copies)

    def send(self, terms: Terms) -> Mailing:
        copies, out_of_credit, unreachable = [], [], []
        findings, fees = Findings(), totals((fee.reader, fee.amount) for fee in terms.fees)
        for person in self._folder.people.values():
            last = self._last.get(person.id)
            has_had_sample = person.status == SAMPLE and last and last.status == SAMPLE
            if person.status == FORMER or person.suspended or has_had_sample:
                continue
            with findings.collect():
                price = Price(self._folder, person, terms.size)
                pays = Price(self._folder, person, replace(terms.size, counts_as=1))
                # A player in a live game keeps getting copies, and runs into debt.
                lapsed = self._balances[person.id] <= 0 and person.id not in terms.players
                if lapsed and pays.issues_left(Decimal(0)) is not None:
                    out_of_credit.append(person.name)
                elif not person.by_post and not person.by_email:
                    unreachable.append(person.name)
                else:
                    copies.append(self._copy(person, price, pays, terms, fees[person.id]))
        findings.settle()
        self._balances |= {copy.reader: copy.credit for copy in copies}
        self._last |= {copy.reader: copy for copy in copies}
        return Mailing(
            tuple(copies), terms.fees, tuple(out_of_credit), tuple(unreachable), self._booked
        )

    def _copy(
        self, person: Person, price: Price, again: Price, terms: Terms, fees: Decimal
    ) -> Copy:
        settings, counted = self._folder.settings, price.counted(self._last.get(person.id))
        charge = price.charge(counted)
        counted += price.units if price.bundle else 0
        credit = self._balances[person.id] - charge + fees
        left = again.issues_left(credit, counted)
        country = (person.country or settings.country) if person.by_post else ""
        return Copy.model_construct(
            reader=person.id,
            name=person.name,
            address=postal_address(self._folder, person) if person.by_post else (),
            country=country,
            postal_class=(country and for_zones(settings.postal_class, zones_of(country))) or "",
            copies=person.copies if person.by_post else 1,
            email=person.email if person.by_email else "",
            status=person.status,
            charge=charge,
            bundle=price.bundle,
            counted=counted,
            credit=credit,
            issues_left=left,
            renew=Credit(person, credit, left).is_short,
            games=terms.players.get(person.id, ()),
            note=terms.notes.get(person.id, ""),
        )
