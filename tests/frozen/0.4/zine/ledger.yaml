format: 2
entries:
  - date: 2026-12-25
    reader: ann-example
    amount: 20.00
    note: Opening credit
    imported: d0c61130ac
  - date: 2026-12-25
    reader: bob-sample
    amount: 30.00
    note: Opening credit
    imported: 0003fa7934
  - date: 2026-12-25
    reader: di-lapsed
    amount: 0.50
    note: Opening credit
    imported: e2a62388a8
  - date: 2026-12-25
    reader: zoe-specimen
    amount: 12.00
    note: Opening credit
    imported: 3b85e2522a
  - date: 2026-12-25
    reader: ed-electronic
    amount: 9.00
    note: Opening credit
    imported: a7f353bf7e
  - date: 2027-01-02
    reader: bob-sample
    amount: 12.50
    exchanged: £10.00 at 1.25
  - date: 2027-01-03
    reader: ann-example
    amount: -1.00
    kind: transfer
    to: ed-electronic
  - date: 2027-01-03
    amount: -31.20
    kind: expense
    note: Toner
  - date: 2027-03-01
    reader: cy-trader
    amount: 5.00
  - date: 2027-03-01
    reader: cy-trader
    amount: 5.00
  - date: 2027-03-02
    reader: cy-trader
    amount: -5.00
    reverses: 2027-03-01
    which: 2
  - date: 2027-03-02
    reader: cy-trader
    amount: -5.00
    reverses: 2027-03-01
    which: 1
