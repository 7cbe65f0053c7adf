"""What the headings of a list of readers mean."""

import re

from zine.source.schema import slug

_WORDS = {
    # Only our own export has this one.
    "id": "zineid",
    "name": "name names fullname subscriber subscribername reader readername member membername "
    "player playername recipient addressee contactname displayname who nom nombre naam",
    "first": "firstname first forename forenames givenname christianname fname vorname prenom",
    "last": "lastname surname familyname lname nachname",
    "street": "address street streetaddress mailingaddress postaladdress homeaddress fulladdress "
    "addr addressline streetline line apt apartment flat suite pobox adresse anschrift strasse rue",
    "city": "city town towncity citytown posttown suburb locality ort stadt ville",
    "state": "state province county stateprovince provincestate statecounty countystate region "
    "prov stateprov stateregion st",
    "postcode": "zip zipcode postcode postalcode postal zippostcode zippostalcode zippostal "
    "postcodezip postalzipcode pcode plz codepostal",
    "town": "citystatezip citystzip citystate citystatezipcode",
    "country": "country nation countrycode countryname countryregion land pays",
    "email": "email emailaddress emailaddr mail courriel",
    "phone": "phone telephone tel phonenumber phoneno telephonenumber telno mobile cell telefon",
    "status": "status type subtype subscriptiontype subscriberstatus substatus",
    "delivery": "delivery deliverymethod deliverby sendby",
    "copies": "copies noofcopies numberofcopies qty quantity",
    "suspended": "suspended onhold",
    "verbatim": "verbatim",
    "price": "ownprice",
    "print": "printcontacts",
    "credit": "credit balance openingcredit openingbalance creditleft creditbalance bal "
    "creditremaining remainingcredit currentbalance accountbalance subbalance subcredit guthaben",
    "left": "issuesleft issuesremaining remainingissues issuestogo issuesowed issuesdue issleft",
    "until": "lastissue lastissueno lastissuenumber lastish lastiss finalissue lastpaidissue "
    "expires expiry expiration expiresafter expiresissue expiryissue subends subexpires "
    "paidthrough paidthru paidto paiduntil paidupto paidthroughissue throughissue endissue",
    "note": "note notes comment comments remark remarks memo",
}
_FIELDS = {word: field for field, words in _WORDS.items() for word in words.split()}


def _word(heading: str) -> str:
    return re.sub(r"[^a-z]", "", slug(re.sub(r"\(.*\)|\b(USD|GBP|EUR|CAD|AUD)\b", "", heading)))


def fields_of(header: list[str]) -> list[str]:
    """Empty for a column with no meaning. `Address 2` is an address, and `Credit ($)` credit."""
    words = [_word(heading[:80]) for heading in header]
    fields = [_FIELDS.get(word, "") for word in words]
    for at, word in enumerate(words):
        if word == "last":
            fields[at] = "last" if "first" in fields else "until"
        elif fields[at] == "credit" and "issue" in header[at].lower():
            fields[at] = "left"
    return fields
