# Albatross, F1905M. This file is secret: only the results, the press and the GM's words are printed.
# The notes are Markdown. For several lines, put | after the colon and indent them beneath.
format: 2
headline:
notes:
orders:
  England:
    - from: ann-example
      received: 2027-01-05 12:00
      dated: yes
      text: |
        F Bar-Nwy
  Russia:
    - from: bob-sample
      received: 2027-01-05 12:00
      dated: yes
      text: |
        A Mos-Sev
    - letter: 1
      from: bob-sample
      received: 2027-03-11 10:00 UTC
      dated: yes
