# Addresses for print in openings, the directory, reviews and conventions. Keep this file's name.
format: 1
kind: addresses
people:
  Ann Example: 1 Sample Street, Nowhere
