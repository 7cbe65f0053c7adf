headline: Beaten German Fleet Flees in Wrong Direction
notes: |
  Offered a quiet berth in the Helgoland Bight, the German fleet has retreated
  *forward*, to the Skagerrak, where it touches Norway, Sweden, Denmark and the
  North Sea. Prudence had been fond of all four. Postcards went out on
  December 5.
orders:
  Germany:
    - received: 2026-12-03
      text: |
        F DEN R SKA
press:
  - from: Germany
    colour: white
    text: |
      BERLIN: It will not help. But it will not help in a place where she must look at it.
