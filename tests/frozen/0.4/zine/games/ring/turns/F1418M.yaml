# Ring, F1418M. This file is secret: only the results, the press and the GM's words are printed.
# The notes are Markdown. For several lines, put | after the colon and indent them beneath.
format: 1
headline:
notes:
orders:
  Gondor:
    - from: ann-example
      received: 2027-01-05 12:00
      dated: yes
      text: |
        DA MTi-Ano
