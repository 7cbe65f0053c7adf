# The Subscription Exchange. Its money is not the zine's. It needs two agents and a rate.
# To use an example, delete the "# " before each of its lines.
format: 1
kind: exchange
agents:
  # - {name: Ann Example, currency: USD}
  # - {name: Bob Sample, currency: GBP}

# How much of the first currency buys one of the second.
rate:
  # 1.60

limit: -50    # In the first currency. A position below this is warned of.
orders:
settlements:
