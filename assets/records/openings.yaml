# Game openings. Yours come from the waiting lists.
# To use an example, delete the "# " before each of its lines.
format: 1
kind: openings
here:
  terms:                     # The default is your game fee.
  needs:                     # How many players each list needs.
    # regular: 7

# Each is printed for 180 days after you last heard of it.
elsewhere:
  # - publisher: Ann Example
  #   address: 1 Sample Street, Nowhere
  #   zine: The Damp Dispatch
  #   games: [Regular, Youngstown]
  #   terms: $2, and 8 issues for $4
  #   heard: 9 January 2027
  #   status: open           # or doubtful, or full
