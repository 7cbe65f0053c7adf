"""Openings, the directory, reviews and conventions, and the addresses that they print."""
