# What the GM did between turns. Each is printed once. Delete one to undo it.
format: 1
notices:
  - id: 1
    after: S1901M
    kind: hold
    text: A postal strike.
