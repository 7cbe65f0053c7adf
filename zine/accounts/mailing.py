"""Who gets an issue, and what each is charged."""

from collections.abc import Collection
from dataclasses import dataclass
from decimal import Decimal

from zine.accounts.ledger import Ledger
from zine.accounts.prices import price_for
from zine.source.countries import country_name
from zine.source.folder import Folder
from zine.source.mistakes import Findings
from zine.source.people import FORMER, SAMPLE, Person
from zine.source.published import Copy


@dataclass(frozen=True)
class Mailing:
    copies: tuple[Copy, ...]
    out_of_credit: tuple[str, ...]
    unreachable: tuple[str, ...]


def postal_address(folder: Folder, person: Person) -> tuple[str, ...]:
    """The address, ending with the country in capitals if the mail is foreign."""
    if not person.address or person.country in ("", folder.settings.country):
        return person.address
    country = country_name(person.country).upper()
    return person.address if person.address[-1].upper() == country else (*person.address, country)


def mailing_for(folder: Folder, issue: str, players: Collection[str]) -> Mailing:
    """For an unpublished issue, as if any unpublished ones before it had gone out."""
    balances = Ledger(folder).balances()
    sent = {copy.reader for record in folder.records.values() for copy in record.copies}
    names = folder.issue_names()
    for earlier in names[: names.index(issue)]:
        if earlier not in folder.records:
            for copy in _mailing(folder, balances, sent, players).copies:
                balances[copy.reader] = copy.credit
                sent.add(copy.reader)
    return _mailing(folder, balances, sent, players)


def _mailing(
    folder: Folder, balances: dict[str, Decimal], sent: set[str], players: Collection[str]
) -> Mailing:
    copies, out_of_credit, unreachable = [], [], []
    findings = Findings()
    for person in folder.people.values():
        if person.status == FORMER or (person.status == SAMPLE and person.id in sent):
            continue
        with findings.collect():
            price, balance = price_for(folder, person), balances[person.id]
            # A player in a live game keeps getting copies, and runs into debt.
            if price and balance <= 0 and person.id not in players:
                out_of_credit.append(person.name)
            elif not person.address and not person.email:
                unreachable.append(person.name)
            else:
                copies.append(
                    Copy.model_construct(
                        reader=person.id,
                        name=person.name,
                        address=postal_address(folder, person),
                        status=person.status,
                        charge=price,
                        credit=balance - price,
                        renew=bool(price) and balance - price < price,
                    )
                )
    findings.settle()
    return Mailing(tuple(copies), tuple(out_of_credit), tuple(unreachable))
