# Game openings. Yours come from the waiting lists. The example is invented: replace it.
format: 1
kind: openings
here:
  needs: {}                  # How many each list needs, like {regular: 7}.
  terms:                     # The default is your game fee.
elsewhere:
  # Each is printed for 180 days after you last heard of it.
  - publisher: Ann Example
    address: 1 Sample Street, Nowhere
    zine: The Damp Dispatch
    games: [Regular, Youngstown]
    terms: $2, and 8 issues for $4
    heard: $today
    status: open             # or doubtful, or full
