format: 1
kind: addresses
people:
  Ann Example: 1 Sample Street, Nowhere
