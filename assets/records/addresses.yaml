# Addresses for print in openings, the directory, reviews and conventions.
# To use an example, delete the "# " before each of its lines.
format: 1
kind: addresses
people:
  # Ann Example: 1 Sample Street, Nowhere
