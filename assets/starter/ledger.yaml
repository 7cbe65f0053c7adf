# Money received. `zine pay WHO AMOUNT` adds an entry; a negative amount takes credit away.
# What each issue charged is in that issue's published.yaml.
format: 1
entries:
