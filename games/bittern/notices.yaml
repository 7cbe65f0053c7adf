# What the GM did between turns. Each is printed once. Delete one to undo it.
format: 1
notices:
  - id: 1
    after: F1901M
    kind: standby
    powers: [France]
    player: wanda-standby
