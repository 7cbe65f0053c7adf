format: 1
kind: exchange
agents:
  - {name: Ann Example, currency: USD}
  - {name: Bob Sample, currency: GBP}
rate: 1.60
limit: -50
orders:
  - {id: 1, date: 2027-01-04, reader: Ann Example, zine: The Damp Dispatch, amount: 5.00 USD, abroad: 3.13 GBP, rate: 1.60}
settlements:
