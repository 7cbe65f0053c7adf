# Shadow, S3018M. This file is secret: only the results, the press and the GM's words are printed.
# The notes are Markdown. For several lines, put | after the colon and indent them beneath.
format: 1
headline:
notes:
orders:
  Rohan:
    - from: ed-electronic
      received: 2027-01-05 12:00
      dated: yes
      text: |
        C Edo-WEm-Wol
