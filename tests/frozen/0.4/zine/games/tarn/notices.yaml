# What the GM did between turns. Each is printed once. Delete one to undo it.
format: 1
notices:
  - id: 1
    after: S1901M
    kind: edit
    text: A slip of mine. Northshire now has ownership of Hol.
    position:
      phase: F1901M
      units:
        Eastshire: [A eas]
        Northshire: [A fel]
        Westshire: [A wes]
      centres:
        Eastshire: [eas]
        Northshire: [hol, nor]
        Westshire: [wes]
