# Dodo, 4. This file is secret: only the results, the press and the GM's words are printed.
# The notes are Markdown. For several lines, put | after the colon and indent them beneath.
format: 1
headline: Bill 8 Is Law; No One Can Say What It Does
notes:
orders:
  Communist:
    - from: zofia-niebyla
      received: 2026-12-12
      dated: yes
      text: |
        Vote no. File all incumbents, Capital 7-10 and Eastern 5-8.
  Socialist:
    - from: maarten-niemand
      received: 2026-12-12
      dated: yes
      text: |
        I vote no.
        File all incumbents, Capital 1-4 and Western 7-8.
        In Western, run on the Capital record.
  Radical:
    - from: ines-perado
      received: 2026-12-12
      dated: yes
      text: |
        Vote yes.
        File all incumbents, Western 1-4, Eastern 9-10.

        Press: The Radical Party has always supported this bill, as of Tuesday.
  Center:
    - from: thaddeus-foolscap
      received: 2026-12-12
      dated: yes
      text: |
        Both factions vote yes. File all incumbents, Western 5-8 and Northern 3-4.
  Conservative:
    - from: horace-stalemate
      received: 2026-12-12
      dated: yes
      text: |
        Yes. File incumbents, Northern 1-2, Southern 5-8.

        Press: We shall fight on our record, which is that nothing happened.
  Monarchist:
    - from: renee-untel
      received: 2026-12-12
      dated: yes
      text: |
        Vote yes.
        File all incumbents, Northern 9-10 and Southern 1-3. Pay 2000 to the Radicals.
  Nationalist:
    - from: oystein-oppdiktet
      received: 2026-12-12
      dated: yes
      text: |
        Vote yes. File all incumbents, Eastern 1-2, Eastern 7-8, Southern 9-10.
