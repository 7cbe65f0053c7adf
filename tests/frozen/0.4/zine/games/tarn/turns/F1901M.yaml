# Tarn, F1901M. This file is secret: only the results, the press and the GM's words are printed.
# The notes are Markdown. For several lines, put | after the colon and indent them beneath.
format: 1
headline:
notes:
orders:
  Northshire:
    - from: zoe-specimen
      received: 2027-01-05 12:00
      dated: yes
      text: |
        A Fel-Eas
