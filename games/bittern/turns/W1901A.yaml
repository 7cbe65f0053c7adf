# Bittern, W1901A. This file is secret: only the results, the press and the GM's words are printed.
# The notes are Markdown. For several lines, put | after the colon and indent them beneath.
format: 1
headline: Six Powers Build; France Is Just on Her Way
notes: |
  Austria, Italy and Russia lead with five apiece. England would have liked a
  fleet in London, but the one he started with is still in it, so he has gone
  around by Liverpool. Pearl, who in November did not know which ones were the
  boats, telephoned her builds in four seconds and asked whether I was using the
  1971 rulebook.

  Nothing came from Siobhán, who assures me that she wouldn't dream of missing a
  deadline, so France plays one short. **Wanda Standby is asked for Spring
  orders,** to be used only if Siobhán misses again. Wanda picked up before it
  rang.
deadline: 2026-12-30 18:00 America/New_York
orders:
  Austria:
    - from: milo-fretwork
      received: 2026-12-27
      dated: yes
      text: |
        Build A Vienna
        Build A Budapest
        Thanks!
  England:
    - from: alistair-quibble
      received: 2026-12-22
      dated: yes
      text: |
        Build F(Lpl).
  Germany:
    - from: dwight-flowchart
      received: 2026-12-23
      dated: yes
      text: |
        1. Build A Ber
  Italy:
    - from: pearl-hatpin
      received: 2026-12-21
      dated: yes
      text: |
        Build Army Rome.
        Build Fleet Naples.
  Russia:
    - from: gord-sorrey
      received: 2026-12-28
      dated: yes
      text: |
        Hi Hattie,
        Build A War
  Turkey:
    - from: noelene-yonder
      received: 2026-12-29
      dated: yes
      text: |
        build f smy
press:
  - from: Germany
    colour: white
    text: |
      BERLIN to ALL: Please discard sheets 2 through 31. Germany now reaches eighteen centers in Fall 1908.
  - from: Turkey
    colour: grey
    text: |
      BRUSSELS: Both parties got as far as the revolving door. Winter rates now apply.
