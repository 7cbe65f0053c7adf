"""The Downfalls of the Lord of the Rings: two games on shared mechanisms, with hidden pieces.

Each game has its own `Rules` and its own `Judge`. `Downfall` makes a `Ruleset` of either.
"""
