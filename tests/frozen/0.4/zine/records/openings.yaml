format: 1
kind: openings
here:
  needs: {}
  terms:
elsewhere:
  - publisher: Ann Example
    address: 1 Sample Street, Nowhere
    zine: The Damp Dispatch
    games: [Regular, Youngstown]
    terms: $2, and 8 issues for $4
    heard: 2027-01-05
    status: open
