# Written by `zine publish`. Balances and reprints come from this file: do not edit it.
format: 1
issue: 87
published: 2026-12-25
date: 2027-01-09
number: 87
deadline: 2027-02-13
currency: USD
pages: 10
printing: 2.00
postage: 11.59
turns:
  albatross: [F1904M]
  tarn: [S1901M]
  bittern: [S1901M]
  curlew: [S1901B]
  dunlin: [S1901M]
  shadow: [S3018M]
  ring: [F1418M]
  dodo: [1]
  rails: [1]
notices:
  albatross: [1, 2]
records:
  numbers: [2027A, 2027Afc]
  endgames: [1999Azz]
  reviews:
    - the-damp-dispatch-85b67e61
game pages:
  rails: 9
  dodo: 7
  ring: 6
  shadow: 5
  dunlin: 5
  curlew: 4
  bittern: 3
  tarn: 2
  albatross: 1
panel:
  page: 10
  blanks:
    note: [65.4, 146.9, 105.7, 167.9]
    class: [65.7, 168.7, 127.7, 172.3]
    renew: [12.0, 195.8, 14.6, 198.5]
    see: [12.0, 200.7, 14.6, 203.3]
    page: [26.3, 200.5, 36.8, 203.9]
    credit: [64.9, 174.1, 125.5, 178.1]
    address: [60.9, 178.1, 125.5, 202.7]
fees:
  - {reader: bob-sample, kind: game fee, game: dodo, seat: Radical, amount: -1.00}
  - {reader: bob-sample, kind: deposit, game: dodo, seat: Radical, amount: -2.00}
  - {reader: ann-example, kind: game fee, game: rails, seat: Red, amount: -1.00}
  - {reader: ann-example, kind: deposit, game: rails, seat: Red, amount: -2.00}
  - {reader: ann-example, kind: game fee, game: ring, seat: Gondor, amount: -1.00}
  - {reader: ann-example, kind: deposit, game: ring, seat: Gondor, amount: -2.00}
  - {reader: ed-electronic, kind: game fee, game: shadow, seat: Rohan, amount: -1.00}
  - {reader: ed-electronic, kind: deposit, game: shadow, seat: Rohan, amount: -2.00}
  - {reader: zoe-specimen, kind: game fee, game: tarn, seat: Northshire, amount: -1.00}
  - {reader: zoe-specimen, kind: deposit, game: tarn, seat: Northshire, amount: -2.00}
copies:
  - reader: ann-example
    name: Ann Example
    address: |
      2 Hidden Road
      Dalton, MA 01226
    country: US
    status: subscriber
    charge: 0.50
    credit: 12.50
    issues left: 25
    games: [albatross, rails, ring]
    note: Thanks for the stamps.
  - reader: bob-sample
    name: Bob Sample
    address: |
      3 Secret Lane
      Nowhere
      ZZ1 1ZZ
      UNITED KINGDOM
    country: GB
    status: subscriber
    charge: 3.35
    credit: 36.15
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
    charge: 0.50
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
    charge: 0.60
    bundle: 10 for $6.00
    counted: 1
    credit: 8.40
    issues left: 14
    games: [tarn]
  - reader: ed-electronic
    name: Ed Electronic
    email: ed@example.org
    status: subscriber
    charge: 0.10
    credit: 6.90
    issues left: 69
    games: [shadow]
briefings:
  - game: shadow
    turn: S3018M
    title: Shadow, Spring 3018
    notes:
      - seat: Dwarves
        lines:
          - Nothing to report.
      - seat: Elves
        lines:
          - Nothing to report.
      - seat: Gandalf
        lines:
          - Gandalf is in The Shire.
          - The Fellowship is in The Shire.
          - The Ranger is in Bree.
      - seat: Gondor
        lines:
          - Faramir is in Minas Tirith.
      - seat: Mordor
        lines:
          - The Nazgûl is in Barad-dûr.
          - Sauron is in Barad-dûr.
      - seat: Rohan
        reader: ed-electronic
        name: Ed Electronic
        lines:
          - Nothing to report.
      - seat: Saruman
        lines:
          - Saruman is in Isengard.
      - seat: Umbar
        lines:
          - Nothing to report.
  - game: ring
    turn: F1418M
    title: Ring, February 1418
    notes:
      - seat: Elven Lords
        lines:
          - Gandalf is in Rivendell.
          - Elrond is in Rivendell.
          - Galadriel is in Lórien.
      - seat: Ranger
        lines:
          - Aragorn is in Fornost.
          - Frodo & Sam are in The Shire.
          - Merry & Pippin are in The Shire.
      - seat: North
        lines:
          - Nothing to report.
      - seat: Rohan
        lines:
          - Nothing to report.
      - seat: Gondor
        reader: ann-example
        name: Ann Example
        address: |
          2 Hidden Road
          Dalton, MA 01226
        lines:
          - Nothing to report.
      - seat: Saruman
        lines:
          - The Balrog is in Moria.
      - seat: Harad-Rhûn
        lines:
          - Nothing to report.
      - seat: Sauron
        lines:
          - The Nazgûl is in Barad-dûr.
