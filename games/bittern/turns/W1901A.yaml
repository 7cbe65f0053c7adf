headline: Everybody Builds; Nobody Has Belgium
notes: |
  Austria, Italy and Russia lead with five apiece. France would have liked a
  fleet in Brest, but the one she started with is still in it; England, with
  the same trouble in London, has gone around by Liverpool. Pearl, who in
  November did not know which ones were the boats, telephoned her builds in
  four seconds and asked whether I was using the 1971 rulebook.
orders:
  Austria:
    - received: 2026-12-27
      text: |
        Build A Vienna
        Build A Budapest
        Thanks!
  England:
    - received: 2026-12-22
      text: |
        Build F(Lpl).
  France:
    - received: 2026-12-30
      text: |
        build an army in paris
  Germany:
    - received: 2026-12-23
      text: |
        1. Build A Ber
  Italy:
    - received: 2026-12-21
      text: |
        Build Army Rome.
        Build Fleet Naples.
  Russia:
    - received: 2026-12-28
      text: |
        Hi Hattie,
        Build A War
  Turkey:
    - received: 2026-12-29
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
