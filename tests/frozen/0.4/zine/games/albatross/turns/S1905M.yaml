# Albatross, S1905M. This file is secret: only the results, the press and the GM's words are printed.
# The notes are Markdown. For several lines, put | after the colon and indent them beneath.
format: 1
headline:
notes:
votes:
  2:
    Russia: no
orders:
  England:
    - from: ann-example
      received: 2027-01-05 12:00
      dated: yes
      text: |
        F Nwy-StP(nc), F Bar S F Nwy-StP
  Russia:
    - from: bob-sample
      received: 2027-01-05 12:00
      dated: yes
      text: |
        A War-Mos
  Italy:
    - from: cy-trader
      received: 2027-02-01
      dated: yes
      standby: yes
      text: |
        A Ven-Tri
