# Written on publishing. Balances and reprints come from this file: do not edit it.
format: 3
issue: 88-89
previous: 87
published: 2026-12-31
date: 2027-02-13
number: 88 & 89
deadline: 2027-03-20
currency: USD
pages: 3
printing: 0.60
postage: 11.59
turns:
  albatross: [S1905M]
  dunlin: [F1901M]
notices:
  albatross: [3]
  dunlin: [1]
rules:
  albatross:
    seasons: uk
    press: grey
  dunlin:
    seasons: separate
    press: grey
game pages:
  dunlin: 2
  albatross: 1
panel:
  page: 3
  blanks:
    note: [65.4, 146.9, 105.7, 167.9]
    class: [65.7, 168.7, 127.7, 172.3]
    renew: [12.0, 195.8, 14.6, 198.5]
    see: [12.0, 200.7, 14.6, 203.3]
    page: [26.3, 200.5, 36.8, 203.9]
    credit: [64.9, 174.1, 125.5, 178.1]
    address: [60.9, 178.1, 125.5, 202.7]
booked:
  - {date: 2026-12-25, reader: ann-example, amount: 20.00}
  - {date: 2026-12-25, reader: bob-sample, amount: 30.00}
  - {date: 2026-12-25, reader: di-lapsed, amount: 0.50}
  - {date: 2026-12-25, reader: zoe-specimen, amount: 12.00}
  - {date: 2026-12-25, reader: ed-electronic, amount: 9.00}
  - {date: 2027-01-02, reader: bob-sample, amount: 12.50}
  - {date: 2027-01-03, reader: ann-example, amount: -1.00, to: ed-electronic}
  - {date: 2027-03-01, reader: cy-trader, amount: 5.00}
  - {date: 2027-03-01, reader: cy-trader, amount: 5.00}
  - {date: 2027-03-02, reader: cy-trader, amount: -5.00}
  - {date: 2027-03-02, reader: cy-trader, amount: -5.00}
copies:
  - reader: ann-example
    name: Ann Example
    address: |
      2 Hidden Road
      Dalton, MA 01226
    country: US
    status: subscriber
    charge: 1.00
    credit: 11.50
    issues left: 23
    games: [albatross, railway, ring]
  - reader: bob-sample
    name: Bob Sample
    address: |
      3 Secret Lane
      Nowhere
      ZZ1 1ZZ
      UNITED KINGDOM
    country: GB
    status: subscriber
    charge: 3.21
    credit: 32.94
    issues left: 10
    games: [albatross, dodo]
  - reader: cy-trader
    name: Cy Trader
    address: |
      4 Private Way
      Erewhon VIC 3999
      AUSTRALIA
    country: AU
    status: trade
    games: [albatross]
  - reader: di-lapsed
    name: Di Lapsed
    address: |
      5 Quiet Street
      Blank, TX 79999
    country: US
    status: subscriber
    charge: 1.00
    credit: -1.00
    issues left: 0
    renew: yes
    games: [albatross]
  - reader: zoe-specimen
    name: Zoë Specimen
    address: |
      6 Rue Fictive
      Nullepart QC H0H 0H0
      CANADA
    country: CA
    status: subscriber
    charge: 1.20
    bundle: 10 for $6.00
    counted: 3
    credit: 7.20
    issues left: 12
    games: [tarn]
  - reader: ed-electronic
    name: Ed Electronic
    email: ed@example.org
    status: subscriber
    charge: 0.20
    credit: 6.70
    issues left: 67
    games: [shadow]
  - reader: fay-fictive
    name: Fay Fictive
    email: fay@example.org
    status: sample
