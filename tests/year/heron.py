"""Le Héron Gris as its editor had it after issue 86, and the books that she keeps on paper."""

import re
from decimal import Decimal

from editor import pages
from openpyxl import Workbook

SETTINGS = """\
title: Le Héron Gris
editors: [Marguerite Fenwold]
address: |
  14 Weir Lane
  Dalton, MA 01226
country: US
currency: USD
frequency: Every five weeks
prices:
  US: 1.00
  elsewhere: 2.00
  email: free
"""

MAILING_LIST = [
    ["Who gets the Héron"],
    [],
    ["Name", "Street", "Town", "State", "Zip", "Country", "E-mail", "Sub ends"],
    ["Abe Stroller", "9 Ferry Rd", "Troy", "NY", 12180, None, None, 100],
    ["Edith Quarle", "2 Mill Row", "Dalton", "MA", 1226, None, None, 99],
    ["François Oubliette", "8 rue des Lilas", "Québec", "QC", "G1R 4P5", "Canada", None, 92],
    ["Gus Tannery", "41 Kiln St", "Akron", "OH", 44301, None, None, 96],
    ["Ida Marsh-Pell", "7 Reed Ct", "Salem", "OR", 97301, None, None, 90],
    ["Lars Lapworth", "1 Last Pl", "Fargo", "ND", 58102, None, None, 88],
    ["Mona Rover", "12 Old Rd", "Tulsa", "OK", 74103, None, None, 110],
    ["Rosa Vantongeren", "300 Elm St", "Boise", "ID", 83702, None, None, 95],
    ["Stan Byfield", "66 Bench Ave", "Provo", "UT", 84601, None, None, 98],
    ["Tam Dwyre", "5 Sloe Close", "Leeds", None, "LS1 4AB", "UK", None, 97],
    ["Trudy Swapp", "PO Box 9", "Reno", "NV", 89501, None, None, "trade"],
    ["Emil Wire", None, None, None, None, None, "emil@example.org", None],
]

BITTERN = """\
phase: Spring 1905
units:
  Austria: [A Vie, A Bud, A Ser, F Gre]
  England: [F Nth, F Nwy, A Yor, F ENG]
  France: [A Bur, A Par, F Mao, A Mar, F Spa(sc)]
  Germany: [A Mun, A Ruh, A Hol, F Den, A Bel]
  Italy: [A Ven, A Tyr, F Ion, F Tun]
  Russia: [A War, A Mos, F Swe, A Ukr, F Sev]
  Turkey: [A Bul, F Bla, F Aeg, A Rum, A Con]
centres:
  Austria: [Vie, Bud, Ser, Gre, Tri]
  England: [Lon, Edi, Lvp, Nwy]
  France: [Par, Bre, Mar, Spa, Por]
  Germany: [Mun, Ber, Kie, Hol, Den, Bel]
  Italy: [Ven, Rom, Nap, Tun]
  Russia: [War, Mos, StP, Sev, Swe]
  Turkey: [Con, Ank, Smy, Bul, Rum]
"""

PLAYERS = {
    "bittern": {
        "Austria": "Abe Stroller",
        "England": "Edith Quarle",
        "France": "Francois Oubliette",
        "Germany": "Gus Tannery",
        "Italy": "Ida Marsh-Pell",
        "Russia": "Rosa Vantongeren",
        "Turkey": "Tam Dwyre",
    },
    "egret": {"England": "Edith Quarle", "Turkey": "Abe Stroller"},
    "rails": {"Red": "Mona Rover", "Blue": "Gus Tannery", "Green": "Emil Wire"},
}


def save_mailing_list(path):
    book = Workbook()
    for row in MAILING_LIST:
        book.active.append(row)
    book.save(path)


def words(pdf):
    return " ".join(" ".join(pages(pdf)).replace("’", "'").split())


class Heron:
    """She knows her subscribers by their first names, and does her own sums."""

    def __init__(self, editor):
        self.ed = editor
        self.abroad = {"François", "Tam"}
        self.prices = {False: Decimal("1.00"), True: Decimal("2.00")}
        ends = {row[0].split()[0]: row[-1] for row in MAILING_LIST[3:-2]}
        self.credit = {name: (last - 86) * self.price(name) for name, last in ends.items()}

    def price(self, name):
        return self.prices[name in self.abroad]

    def letters(self, game, **by_seat):
        """Returns the last one's receipt."""
        return [self.ed.ok("orders", game, s, stdin=text) for s, text in by_seat.items()][-1].out

    def quiet(self, *games):
        for game in games:
            self.letters(game, **dict.fromkeys(PLAYERS[game], "All units hold."))

    def rails(self):
        self.ed.ok("report", "rails", "--scores", "Red 2, Blue 1", stdin="More track is laid.")

    def begin(self, number, *options):
        self.ed.ok("issue", "new", *options)
        self.ed.write(f"issues/{number}/editorial.md", "# From the reeds\n\nAnother issue.")

    def publish(self, number, lapsed=(), issues=1):
        """Returns what the command said, and the pages."""
        said = self.ed.ok("publish", "--yes").out
        self.audit(self.ed.root / f"build/{number}/labels.pdf", lapsed, issues)
        return said, words(self.ed.root / f"issues/{number}/issue.pdf")

    def audit(self, labels, lapsed=(), issues=1):
        """Everyone but the lapsed is charged, and has one label that shows what is left."""
        sent = [name for name in self.credit if name not in lapsed]
        for name in sent:
            self.credit[name] -= issues * self.price(name)
        balances = {name.split()[0]: Decimal(left) for name, left in self.ed.balances().items()}
        assert balances == {**self.credit, "Trudy": 0, "Emil": 0}, balances
        self.labels = words(labels)
        found = re.findall(r"Credit (\S+) (\w+)", self.labels.replace("Owes ", "Credit -"))
        shown = sorted((name, Decimal(amount.replace("$", ""))) for amount, name in found)
        assert shown == [(name, self.credit[name]) for name in sent], shown
        assert "TRADE Trudy" in self.labels and "Emil" not in self.labels

    def asked_to_renew(self):
        return set(re.findall(r"RENEW · (?:Credit|Owes) \S+ (\w+)", self.labels))
