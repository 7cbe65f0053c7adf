"""Parlement, the game of coalition politics. docs/developing.md indexes the rules P1 to P53."""
