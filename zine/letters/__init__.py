"""A message as text, and text as passages. Pure: no files, clock or randomness."""
