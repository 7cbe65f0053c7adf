"""The Downfalls of the Lord of the Rings: two games on shared mechanisms, with hidden pieces.

A `Saga` has one game's own rules. `Downfall` makes a `Ruleset` of either.
"""
