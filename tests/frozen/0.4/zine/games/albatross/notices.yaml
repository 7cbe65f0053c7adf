# What the GM did between turns. Each is printed once. Delete one to undo it.
format: 1
notices:
  - id: 1
    after: start
    kind: standby
    powers: [Italy]
    player: cy-trader
  - id: 2
    after: start
    kind: draw
    powers: [England, Russia]
    by: England
  - id: 3
    after: F1904M
    kind: correction
    text: Fall 1904 is corrected. I misread Russia. Russia now has A War and ownership of War, and no longer has A StP.
