"""Board, units, order reader and judge. Pure: no files, clock or randomness."""
