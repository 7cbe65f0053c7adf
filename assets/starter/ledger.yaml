# `zine pay` and `zine ledger` add entries. An amount is the change in the reader's credit.
# What each issue charged is in that issue's published.yaml.
format: 1
entries:
