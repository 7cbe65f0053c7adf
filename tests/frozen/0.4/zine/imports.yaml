# What each import did, for `zine subs undo-import`.
imports:
  - date: 2026-12-31
    file: more.csv
    added:
      - fay-fictive
