# Dunlin, F1901M. This file is secret: only the results, the press and the GM's words are printed.
# The notes are Markdown. For several lines, put | after the colon and indent them beneath.
format: 2
headline:
notes:
orders:
  France:
    - letter: 4
      received: 2026-12-31 07:17 UTC
