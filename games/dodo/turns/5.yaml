# Dodo, 5. This file is secret: only the results, the press and the GM's words are printed.
# The notes are Markdown. For several lines, put | after the colon and indent them beneath.
format: 1
headline: Premier Holds On as the Radicals Move In Next Door
notes: |
  Dodo came in the same carton as Albatross, and it has taken me this long to find the bottom of
  it. For new readers, this is Parlement: there are no armies, and the stabbing is done in
  committee. Twenty districts are still open. Please tell me whom you are withdrawing, and please,
  Thaddeus, stop buying votes for people who are not running.
orders:
  Communist:
    - from: zofia-niebyla
      received: 2026-12-28
      dated: yes
      text: |
        Buy 1000 votes each in Capital 1-4 and Capital 7-8.
  Socialist:
    - from: maarten-niemand
      received: 2026-12-28
      dated: yes
      text: |
        Buy 1000 votes each in Capital 7-10 and Eastern 5-6.
  Radical:
    - from: ines-perado
      received: 2026-12-28
      dated: yes
      text: |
        Buy 1000 votes each in Western 3-8. Buy 600 in Eastern 7.

        Grey press: A voter in Western 5 reports having been bought twice, and asks to whom he should return the change.
  Center:
    - from: thaddeus-foolscap
      received: 2026-12-28
      dated: yes
      text: |
        Buy 1000 each in Western 1-2 and Northern 1-2. Buy 1000 for the Socialist in Capital 5.
  Conservative:
    - from: horace-stalemate
      received: 2026-12-28
      dated: yes
      text: |
        No orders.
  Monarchist:
    - from: renee-untel
      received: 2026-12-28
      dated: yes
      text: |
        Buy 1000 each in Southern 1-3 and Southern 7-8.
  Nationalist:
    - from: oystein-oppdiktet
      received: 2026-12-28
      dated: yes
      text: |
        Buy 800 each in Southern 1-6. Buy 1000 in Eastern 1.
