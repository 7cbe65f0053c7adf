"""End-game statements, of our own games and of other zines'."""
