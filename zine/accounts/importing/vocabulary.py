"""The words that lists use: for what a column holds, and for a reader's status."""

import re
from typing import NamedTuple

from zine.source.schema import slug

IGNORE = "ignore"
FIELDS = {
    "name": "Name",
    "first": "First name",
    "middle": "Middle name",
    "last": "Last name",
    "suffix": "After the name, like Jr",
    "house": "House number",
    "address": "Address, or a line of it",
    "city": "Town or city",
    "state": "State or county",
    "postcode": "Postcode",
    "town": "Town, state and postcode",
    "country": "Country",
    "formatted": "The address over again",
    "email": "E-mail",
    "phone": "Phone",
    "credit": "Credit, in money",
    "extra": "Money to add to the credit",
    "debt": "Money that the reader owes",
    "left": "Issues left",
    "until": "Last issue paid for",
    "status": "Status",
    "delivery": "Delivery",
    "copies": "Copies",
    "suspended": "Suspended",
    "price": "Own price",
    "print": "Contacts to print",
    "verbatim": "Address printed as typed",
    "note": "Note",
    "id": "Id, in this program's export",
    IGNORE: "Left out",
}
MONEY = ("credit", "extra", "debt")
ISSUES = ("left", "until")
ADDRESS = ("house", "address", "city", "state", "postcode", "town", "country", "formatted")


def by_word(**words: str) -> dict[str, str]:
    """From the words for each meaning, the meaning of each word."""
    return {word: meaning for meaning, own in words.items() for word in own.split()}


_FIELDS = by_word(
    id="zineid",
    name="name names fullname subscriber subscribername reader readername member membername "
    "player playername recipient addressee contactname displayname who nom nombre naam",
    first="firstname first forename forenames givenname christianname fname vorname prenom",
    middle="middlename additionalname middleinitial",
    last="lastname surname familyname lname nachname",
    suffix="suffix namesuffix",
    house="house housenumber houseno housenr housename housenameno housenamenumber "
    "streetnumber streetno hausnummer hausnr huisnummer",
    address="address street streetaddress mailingaddress postaladdress fulladdress streetname "
    "addr addressline streetline line apt apartment flat suite pobox addresspobox extendedaddress "
    "road adresse anschrift strasse rue straat",
    city="city town towncity citytown posttown suburb locality ort stadt ville",
    state="state province county stateprovince provincestate statecounty countystate region "
    "prov stateprov stateregion st",
    postcode="zip zipcode postcode postalcode postal zippostcode zippostalcode zippostal "
    "postcodezip postalzipcode pcode plz codepostal",
    town="citystatezip citystzip citystate citystatezipcode",
    country="country nation countrycode countryname countryregion land pays",
    formatted="formatted",
    email="email emailaddress emailaddr mail courriel",
    phone="phone telephone tel phonenumber phoneno telephonenumber telno mobile cell telefon "
    "mobilephone mobilenumber cellphone",
    status="status type subtype subscriptiontype subscriberstatus substatus",
    delivery="delivery deliverymethod deliverby sendby",
    copies="copies noofcopies numberofcopies qty quantity",
    suspended="suspended onhold",
    verbatim="verbatim",
    price="ownprice",
    print="printcontacts",
    left="issuesleft issuesremaining remainingissues issuestogo issuesowed issuesdue issleft",
    until="lastissue lastissueno lastissuenumber lastish lastiss finalissue lastpaidissue "
    "expires expiry expiration expiresafter expiresissue expiryissue subends subexpires "
    "paidthrough paidthru paidto paiduntil paidupto paidthroughissue throughissue endissue",
    note="note notes comment comments remark remarks memo",
)
_CURRENCY = re.compile(r"\b(USD|GBP|EUR|CAD|AUD|NZD|JPY|CHF)\b")
# A balance's heading has no other words. `Balance due` may have either sign, and so is asked about.
_BALANCE = re.compile(r"credit|bal(ance)?|guthaben|(amount|money|cash|funds)-(left|remaining)")
_WITH_BALANCE = re.compile(
    r"opening|current|left|remaining|account|sub|subs|subscription|after|as|at|of|in|no|number"
    r"|issues?|iss|ish|dollars|pounds|euros|cents|pence|usd|gbp|eur|cad|aud|nzd|jpy|chf"
)
# An address book has room for several addresses: Google numbers them, and the others name them.
_NUMBERED = re.compile(r"(address|e-?mail|phone) (\d+) - (.+)", re.I)
_NAMED = re.compile(r"(home|primary|secondary|business|work|other) (.+)", re.I)

STATUS_LABELS = {
    "subscriber": "Subscribers, who pay",
    "trade": "Trades",
    "free": "Free copies",
    "sample": "Samples, sent once",
    "former": "Former readers, sent nothing",
}
# These say how a subscription stands, and so do not contradict TRADE in another column.
STANDINGS = ("active", "current", "paid", "lapsed", "expired", "suspended")

_STATUSES = by_word(
    subscriber=f"sub subscriber subber subscription paying {' '.join(STANDINGS)}",
    trade="trade trader t exchange swap",
    free="free comp complimentary gratis freebie",
    sample="sample",
    former="former ex cancelled canceled",
)


class Meaning(NamedTuple):
    # Empty if the heading is not known.
    field: str
    # Which of a reader's several addresses it is part of.
    group: str = ""


def squeezed(heading: str) -> str:
    return re.sub(r"[^a-z]", "", slug(_CURRENCY.sub("", re.sub(r"\(.*\)", "", heading[:80]))))


def is_from_address_book(heading: str) -> bool:
    return bool(_NUMBERED.fullmatch(heading)) or squeezed(heading) in ("workcity", "businesscity")


def meaning_of(heading: str) -> Meaning:
    """`Address 2` is an address, and `Credit after issue 41 ($)` is credit."""
    if found := _NUMBERED.fullmatch(heading):
        kind, group, part = found.groups()
        field = _FIELDS.get(squeezed(kind if part.lower() == "value" else part), "")
        return Meaning(field if field in (*ADDRESS, "email", "phone") else "", group)
    if found := _NAMED.fullmatch(heading):
        field = _FIELDS.get(squeezed(found[2]), "")
        if field in (*ADDRESS, "email", "phone"):
            return Meaning(field, found[1].lower())
    return Meaning(_FIELDS.get(squeezed(heading)) or _balance(heading[:80]))


def _balance(heading: str) -> str:
    for text in (heading, re.sub(r"\(.*\)", "", heading)):
        words = "-".join(re.findall("[a-z]+", slug(text)))
        rest = filter(None, _BALANCE.sub("", words).split("-"))
        if _BALANCE.search(words) and all(map(_WITH_BALANCE.fullmatch, rest)):
            if "issues" not in heading.lower():
                return "credit"
            return "" if re.search(r"\d", heading) else "left"
    return ""


def issue_in(heading: str) -> int | None:
    """The number in `Balance after #41`. A date is not one."""
    found = re.fullmatch(
        r"(?:\D*\b(?:after|at|of|issue|iss|no)\b\W*|\D*#)(\d{1,4})\D*", heading, re.I
    )
    return int(found[1]) if found else None


def status_in(text: str) -> str:
    """Empty unless the text is one such word, with perhaps a remark in brackets."""
    word = slug(text[:80].partition("(")[0])
    return _STATUSES.get(word) or _STATUSES.get(word.removesuffix("s"), "")
