"""Parlement, the game of coalition politics. docs/parlement.md indexes the rules P1 to P53."""
