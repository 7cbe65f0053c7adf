"""One module for each kind of game, behind the `Ruleset` protocol."""
