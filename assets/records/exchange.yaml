# The Subscription Exchange. Its money is not the zine's. The agents are invented: replace them.
format: 1
kind: exchange
agents:
  - {name: Ann Example, currency: USD}
  - {name: Bob Sample, currency: GBP}
rate: 1.60                   # Of the first currency, for one of the second.
limit: -50                   # In the first currency. A position below this is warned of.
orders:
settlements:
