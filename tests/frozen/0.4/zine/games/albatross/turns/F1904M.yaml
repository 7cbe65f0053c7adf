# Albatross, F1904M. This file is secret: only the results, the press and the GM's words are printed.
# The notes are Markdown. For several lines, put | after the colon and indent them beneath.
format: 1
headline:
notes:
orders:
  England:
    - from: ann-example
      received: 2027-01-05 12:00
      dated: yes
      text: |
        F Nth-Nwy, F Bar S F Nth-Nwy, A Yor-Lon or Edi
        Build F Edi
        Press: LONDON to MOSCOW: Sorry.
  Russia:
    - from: bob-sample
      received: 2027-01-05 12:00
      dated: yes
      text: |
        F Nwy H, A Mos-StP
        If dislodged, F Nwy retreats to Swe
rulings:
  England:
    - text: A Yor-Lon or Edi
      means: A Yor-Lon
  Russia:
    - text: A Mos-StP
      means: A Mos-War
press:
  - from: Russia
    colour: grey
    text: |
      Someone will pay.
