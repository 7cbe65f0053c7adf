# Written by zine: do not edit. The game goes on from here, whatever the orders say.
format: 2
digest: s2fec68f3adf3a1cc
turn: 4
title: 'Period 4 (1921): bill 8, and filing'
board: 1
inputs: dd1b93fe1793d149
players:
  Communist: zofia-niebyla
  Socialist: maarten-niemand
  Radical: ines-perado
  Center: thaddeus-foolscap
  Conservative: horace-stalemate
  Monarchist: renee-untel
  Nationalist: oystein-oppdiktet
heard:
  - Communist
  - Socialist
  - Radical
  - Center
  - Conservative
  - Monarchist
  - Nationalist
rules:
  press: grey
played:
  news:
    - Bill 8 passes, by 34 to 16.
    - The candidates are filed.
  division:
    title: Bill 8
    motion: Y
    votes:
      Communist Capital: N
      Communist Eastern: N
      Socialist Capital: N
      Socialist Eastern: N
      Radical Eastern: Y
      Radical Western: Y
      Center Western: Y
      Center Northern: Y
      Conservative Northern: Y
      Monarchist Northern: Y
      Monarchist Southern: Y
      Nationalist Eastern: Y
      Nationalist Southern: Y
    gains:
      Communist Capital: [2, 1, 0, 0, 0]
      Communist Eastern: [2, 1, 0, 0, 0]
      Socialist Capital: [2, 1, 0, 0, 0]
      Socialist Eastern: [2, 1, 0, 0, 0]
      Radical Eastern: [0, 0, 1, 1, 1]
      Radical Western: [0, 0, 1, 1, 1]
      Center Western: [0, 0, 1, 1, 1]
      Center Northern: [0, 0, 1, 1, 1]
      Conservative Northern: [0, 0, 1, 1, 1]
      Monarchist Northern: [0, 0, 1, 1, 1]
      Monarchist Southern: [0, 0, 1, 1, 1]
      Nationalist Eastern: [0, 0, 1, 1, 1]
      Nationalist Southern: [0, 0, 1, 1, 1]
  accounts:
    - {who: Monarchist, what: to Radical, crowns: -2000}
    - {who: Radical, what: from Monarchist, crowns: 2000}
    - {who: Communist, what: for candidates, crowns: -18000}
    - {who: Socialist, what: for candidates, crowns: -12000}
    - {who: Radical, what: for candidates, crowns: -12000}
    - {who: Center, what: for candidates, crowns: -12000}
    - {who: Conservative, what: for candidates, crowns: -12000}
    - {who: Monarchist, what: for candidates, crowns: -11000}
    - {who: Nationalist, what: for candidates, crowns: -16000}
  after:
    period: 5
    business: first round
    members:
      Capital 1: Communist
      Capital 2: Communist
      Capital 3: Communist
      Capital 4: Communist
      Capital 5: Communist
      Capital 6: Communist
      Capital 7: Socialist
      Capital 8: Socialist
      Capital 9: Socialist
      Capital 10: Socialist
      Eastern 1: Communist
      Eastern 2: Communist
      Eastern 3: Communist
      Eastern 4: Communist
      Eastern 5: Socialist
      Eastern 6: Socialist
      Eastern 7: Radical
      Eastern 8: Radical
      Eastern 9: Nationalist
      Eastern 10: Nationalist
      Eastern 11: Nationalist
      Eastern 12: Nationalist
      Western 1: Center
      Western 2: Center
      Western 3: Center
      Western 4: Center
      Western 5: Radical
      Western 6: Radical
      Western 7: Radical
      Western 8: Radical
      Northern 1: Center
      Northern 2: Center
      Northern 3: Monarchist
      Northern 4: Monarchist
      Northern 5: Conservative
      Northern 6: Conservative
      Northern 7: Conservative
      Northern 8: Conservative
      Northern 9: Conservative
      Northern 10: Conservative
      Southern 1: Nationalist
      Southern 2: Nationalist
      Southern 3: Nationalist
      Southern 4: Nationalist
      Southern 5: Nationalist
      Southern 6: Nationalist
      Southern 7: Monarchist
      Southern 8: Monarchist
      Southern 9: Monarchist
      Southern 10: Monarchist
    treasuries:
      Communist: 22000
      Socialist: 12000
      Radical: 14000
      Center: 15000
      Conservative: 13000
      Monarchist: 13000
      Nationalist: 26000
    points:
      Communist Capital: [4, 4, 0, 0, 0]
      Communist Eastern: [4, 4, 0, 0, 0]
      Socialist Capital: [4, 4, 2, 0, 0]
      Socialist Eastern: [4, 4, 2, 0, 0]
      Radical Eastern: [2, 4, 4, 2, 0]
      Radical Western: [2, 4, 4, 2, 0]
      Center Western: [0, 2, 4, 4, 2]
      Center Northern: [0, 2, 4, 4, 2]
      Conservative Northern: [0, 0, 2, 4, 4]
      Monarchist Northern: [0, 0, 2, 4, 4]
      Monarchist Southern: [0, 0, 2, 4, 4]
      Nationalist Eastern: [0, 0, 0, 4, 4]
      Nationalist Southern: [0, 0, 0, 4, 4]
    ledger:
      - measure: The Budget of 1921
        size: 4
        gains:
          Communist Capital: [4, 4, 1, 1, 1]
          Communist Eastern: [4, 4, 1, 1, 1]
          Socialist Capital: [4, 4, 1, 1, 1]
          Socialist Eastern: [4, 4, 1, 1, 1]
          Radical Eastern: [2, 2, 3, 1, 3]
          Radical Western: [2, 2, 3, 1, 3]
          Center Western: [1, 1, 2, 2, 4]
          Center Northern: [0, 0, 3, 3, 3]
          Conservative Northern: [1, 1, 2, 2, 4]
          Monarchist Northern: [1, 1, 2, 2, 4]
          Monarchist Southern: [1, 1, 2, 2, 4]
          Nationalist Eastern: [1, 1, 2, 2, 4]
          Nationalist Southern: [1, 1, 2, 2, 4]
      - measure: Bill 8 of period 2
        size: 1
        gains:
          Communist Capital: [2, 1, 0, 0, 0]
          Communist Eastern: [2, 1, 0, 0, 0]
          Socialist Capital: [2, 1, 0, 0, 0]
          Socialist Eastern: [2, 1, 0, 0, 0]
          Radical Eastern: [0, 0, 1, 1, 1]
          Radical Western: [0, 0, 1, 1, 1]
          Center Western: [0, 0, 1, 1, 1]
          Center Northern: [0, 0, 1, 1, 1]
          Conservative Northern: [0, 0, 1, 1, 1]
          Monarchist Northern: [0, 0, 1, 1, 1]
          Monarchist Southern: [0, 0, 1, 1, 1]
          Nationalist Eastern: [0, 0, 1, 1, 1]
          Nationalist Southern: [0, 0, 1, 1, 1]
    cabinet:
      Premier: Western 2
      Foreign: Northern 5
      Finance: Western 1
      Justice: Northern 3
      Defense: Eastern 9
      Agriculture: Southern 1
      Education: Southern 7
      Welfare: Northern 1
    paid:
      Center: [Premier, Finance, Welfare]
      Conservative: [Foreign]
      Monarchist: [Justice, Education]
      Nationalist:
        - Defense
        - Agriculture
    program:
      proposed: 2
    budget passed: yes
    years: [1921]
    passed: [8]
    called: yes
    candidates:
      Capital 1:
        - {party: Communist, points: [10, 9, 1, 1, 1], sitting: yes}
        - {party: Socialist, points: [10, 9, 3, 1, 1]}
        - {party: Independent, points: [0, 0, 0, 5, 0], bloc: Catholic}
      Capital 2:
        - {party: Communist, points: [10, 9, 1, 1, 1], sitting: yes}
        - {party: Socialist, points: [10, 9, 3, 1, 1]}
        - {party: Independent, points: [0, 0, 0, 5, 0], bloc: Catholic}
      Capital 3:
        - {party: Communist, points: [10, 9, 1, 1, 1], sitting: yes}
        - {party: Socialist, points: [10, 9, 3, 1, 1]}
        - {party: Independent, points: [0, 0, 0, 5, 0], bloc: Catholic}
      Capital 4:
        - {party: Communist, points: [10, 9, 1, 1, 1], sitting: yes}
        - {party: Socialist, points: [10, 9, 3, 1, 1]}
        - {party: Independent, points: [0, 0, 0, 5, 0], bloc: Catholic}
      Capital 5:
        - {party: Communist, points: [10, 9, 1, 1, 1], sitting: yes}
        - {party: Independent, points: [0, 0, 5, 0, 0], bloc: Bourgeois}
        - {party: Independent, points: [0, 0, 0, 5, 0], bloc: Catholic}
      Capital 6:
        - {party: Communist, points: [10, 9, 1, 1, 1], sitting: yes}
        - {party: Independent, points: [0, 0, 5, 0, 0], bloc: Bourgeois}
        - {party: Independent, points: [0, 0, 0, 5, 0], bloc: Catholic}
      Capital 7:
        - {party: Communist, points: [10, 9, 1, 1, 1]}
        - {party: Socialist, points: [10, 9, 3, 1, 1], sitting: yes}
        - {party: Independent, points: [0, 0, 0, 5, 0], bloc: Catholic}
      Capital 8:
        - {party: Communist, points: [10, 9, 1, 1, 1]}
        - {party: Socialist, points: [10, 9, 3, 1, 1], sitting: yes}
        - {party: Independent, points: [0, 0, 0, 5, 0], bloc: Catholic}
      Capital 9:
        - {party: Communist, points: [10, 9, 1, 1, 1]}
        - {party: Socialist, points: [10, 9, 3, 1, 1], sitting: yes}
        - {party: Independent, points: [0, 0, 0, 5, 0], bloc: Catholic}
      Capital 10:
        - {party: Communist, points: [10, 9, 1, 1, 1]}
        - {party: Socialist, points: [10, 9, 3, 1, 1], sitting: yes}
        - {party: Independent, points: [0, 0, 0, 5, 0], bloc: Catholic}
      Eastern 1:
        - {party: Communist, points: [10, 9, 1, 1, 1], sitting: yes}
        - {party: Nationalist, points: [1, 1, 3, 7, 9]}
      Eastern 2:
        - {party: Communist, points: [10, 9, 1, 1, 1], sitting: yes}
        - {party: Nationalist, points: [1, 1, 3, 7, 9]}
      Eastern 3:
        - {party: Communist, points: [10, 9, 1, 1, 1], sitting: yes}
        - {party: Independent, points: [0, 0, 5, 0, 0], bloc: Bourgeois}
        - {party: Independent, points: [0, 0, 0, 5, 0], bloc: Catholic}
        - {party: Independent, points: [0, 0, 0, 0, 5], bloc: Peasant}
      Eastern 4:
        - {party: Communist, points: [10, 9, 1, 1, 1], sitting: yes}
        - {party: Independent, points: [0, 0, 5, 0, 0], bloc: Bourgeois}
        - {party: Independent, points: [0, 0, 0, 5, 0], bloc: Catholic}
        - {party: Independent, points: [0, 0, 0, 0, 5], bloc: Peasant}
      Eastern 5:
        - {party: Communist, points: [10, 9, 1, 1, 1]}
        - {party: Socialist, points: [10, 9, 3, 1, 1], sitting: yes}
        - {party: Independent, points: [0, 0, 0, 5, 0], bloc: Catholic}
        - {party: Independent, points: [0, 0, 0, 0, 5], bloc: Peasant}
      Eastern 6:
        - {party: Communist, points: [10, 9, 1, 1, 1]}
        - {party: Socialist, points: [10, 9, 3, 1, 1], sitting: yes}
        - {party: Independent, points: [0, 0, 0, 5, 0], bloc: Catholic}
        - {party: Independent, points: [0, 0, 0, 0, 5], bloc: Peasant}
      Eastern 7:
        - {party: Communist, points: [10, 9, 1, 1, 1]}
        - {party: Radical, points: [4, 6, 8, 4, 4], sitting: yes}
        - {party: Nationalist, points: [1, 1, 3, 7, 9]}
      Eastern 8:
        - {party: Communist, points: [10, 9, 1, 1, 1]}
        - {party: Radical, points: [4, 6, 8, 4, 4], sitting: yes}
        - {party: Nationalist, points: [1, 1, 3, 7, 9]}
      Eastern 9:
        - {party: Radical, points: [4, 6, 8, 4, 4]}
        - {party: Nationalist, points: [1, 1, 3, 7, 9], sitting: yes}
      Eastern 10:
        - {party: Radical, points: [4, 6, 8, 4, 4]}
        - {party: Nationalist, points: [1, 1, 3, 7, 9], sitting: yes}
      Eastern 11:
        - {party: Nationalist, points: [1, 1, 3, 7, 9], sitting: yes}
        - {party: Independent, points: [5, 0, 0, 0, 0], bloc: Worker}
        - {party: Independent, points: [0, 5, 0, 0, 0], bloc: Intelligentsia}
      Eastern 12:
        - {party: Nationalist, points: [1, 1, 3, 7, 9], sitting: yes}
        - {party: Independent, points: [5, 0, 0, 0, 0], bloc: Worker}
        - {party: Independent, points: [0, 5, 0, 0, 0], bloc: Intelligentsia}
      Western 1:
        - {party: Radical, points: [4, 6, 8, 4, 4]}
        - {party: Center, points: [1, 3, 7, 7, 7], sitting: yes}
      Western 2:
        - {party: Radical, points: [4, 6, 8, 4, 4]}
        - {party: Center, points: [1, 3, 7, 7, 7], sitting: yes}
      Western 3:
        - {party: Radical, points: [4, 6, 8, 4, 4]}
        - {party: Center, points: [1, 3, 7, 7, 7], sitting: yes}
      Western 4:
        - {party: Radical, points: [4, 6, 8, 4, 4]}
        - {party: Center, points: [1, 3, 7, 7, 7], sitting: yes}
      Western 5:
        - {party: Radical, points: [4, 6, 8, 4, 4], sitting: yes}
        - {party: Center, points: [1, 3, 7, 7, 7]}
      Western 6:
        - {party: Radical, points: [4, 6, 8, 4, 4], sitting: yes}
        - {party: Center, points: [1, 3, 7, 7, 7]}
      Western 7:
        - {party: Socialist, points: [10, 9, 3, 1, 1]}
        - {party: Radical, points: [4, 6, 8, 4, 4], sitting: yes}
        - {party: Center, points: [1, 3, 7, 7, 7]}
      Western 8:
        - {party: Socialist, points: [10, 9, 3, 1, 1]}
        - {party: Radical, points: [4, 6, 8, 4, 4], sitting: yes}
        - {party: Center, points: [1, 3, 7, 7, 7]}
      Northern 1:
        - {party: Center, points: [0, 2, 8, 8, 6], sitting: yes}
        - {party: Conservative, points: [1, 1, 5, 7, 9]}
        - {party: Independent, points: [5, 0, 0, 0, 0], bloc: Worker}
      Northern 2:
        - {party: Center, points: [0, 2, 8, 8, 6], sitting: yes}
        - {party: Conservative, points: [1, 1, 5, 7, 9]}
        - {party: Independent, points: [5, 0, 0, 0, 0], bloc: Worker}
      Northern 3:
        - {party: Center, points: [0, 2, 8, 8, 6]}
        - {party: Monarchist, points: [1, 1, 5, 7, 9], sitting: yes}
        - {party: Independent, points: [5, 0, 0, 0, 0], bloc: Worker}
      Northern 4:
        - {party: Center, points: [0, 2, 8, 8, 6]}
        - {party: Monarchist, points: [1, 1, 5, 7, 9], sitting: yes}
        - {party: Independent, points: [5, 0, 0, 0, 0], bloc: Worker}
      Northern 5:
        - {party: Conservative, points: [1, 1, 5, 7, 9], sitting: yes}
        - {party: Independent, points: [5, 0, 0, 0, 0], bloc: Worker}
        - {party: Independent, points: [0, 5, 0, 0, 0], bloc: Intelligentsia}
      Northern 6:
        - {party: Conservative, points: [1, 1, 5, 7, 9], sitting: yes}
        - {party: Independent, points: [5, 0, 0, 0, 0], bloc: Worker}
        - {party: Independent, points: [0, 5, 0, 0, 0], bloc: Intelligentsia}
      Northern 7:
        - {party: Conservative, points: [1, 1, 5, 7, 9], sitting: yes}
        - {party: Independent, points: [5, 0, 0, 0, 0], bloc: Worker}
        - {party: Independent, points: [0, 5, 0, 0, 0], bloc: Intelligentsia}
      Northern 8:
        - {party: Conservative, points: [1, 1, 5, 7, 9], sitting: yes}
        - {party: Independent, points: [5, 0, 0, 0, 0], bloc: Worker}
        - {party: Independent, points: [0, 5, 0, 0, 0], bloc: Intelligentsia}
      Northern 9:
        - {party: Conservative, points: [1, 1, 5, 7, 9], sitting: yes}
        - {party: Monarchist, points: [1, 1, 5, 7, 9]}
        - {party: Independent, points: [5, 0, 0, 0, 0], bloc: Worker}
        - {party: Independent, points: [0, 5, 0, 0, 0], bloc: Intelligentsia}
      Northern 10:
        - {party: Conservative, points: [1, 1, 5, 7, 9], sitting: yes}
        - {party: Monarchist, points: [1, 1, 5, 7, 9]}
        - {party: Independent, points: [5, 0, 0, 0, 0], bloc: Worker}
        - {party: Independent, points: [0, 5, 0, 0, 0], bloc: Intelligentsia}
      Southern 1:
        - {party: Monarchist, points: [1, 1, 5, 7, 9]}
        - {party: Nationalist, points: [1, 1, 3, 7, 9], sitting: yes}
        - {party: Independent, points: [5, 0, 0, 0, 0], bloc: Worker}
        - {party: Independent, points: [0, 5, 0, 0, 0], bloc: Intelligentsia}
      Southern 2:
        - {party: Monarchist, points: [1, 1, 5, 7, 9]}
        - {party: Nationalist, points: [1, 1, 3, 7, 9], sitting: yes}
        - {party: Independent, points: [5, 0, 0, 0, 0], bloc: Worker}
        - {party: Independent, points: [0, 5, 0, 0, 0], bloc: Intelligentsia}
      Southern 3:
        - {party: Monarchist, points: [1, 1, 5, 7, 9]}
        - {party: Nationalist, points: [1, 1, 3, 7, 9], sitting: yes}
        - {party: Independent, points: [5, 0, 0, 0, 0], bloc: Worker}
        - {party: Independent, points: [0, 5, 0, 0, 0], bloc: Intelligentsia}
      Southern 4:
        - {party: Nationalist, points: [1, 1, 3, 7, 9], sitting: yes}
        - {party: Independent, points: [5, 0, 0, 0, 0], bloc: Worker}
        - {party: Independent, points: [0, 5, 0, 0, 0], bloc: Intelligentsia}
      Southern 5:
        - {party: Conservative, points: [1, 1, 5, 7, 9]}
        - {party: Nationalist, points: [1, 1, 3, 7, 9], sitting: yes}
        - {party: Independent, points: [5, 0, 0, 0, 0], bloc: Worker}
        - {party: Independent, points: [0, 5, 0, 0, 0], bloc: Intelligentsia}
      Southern 6:
        - {party: Conservative, points: [1, 1, 5, 7, 9]}
        - {party: Nationalist, points: [1, 1, 3, 7, 9], sitting: yes}
        - {party: Independent, points: [5, 0, 0, 0, 0], bloc: Worker}
        - {party: Independent, points: [0, 5, 0, 0, 0], bloc: Intelligentsia}
      Southern 7:
        - {party: Conservative, points: [1, 1, 5, 7, 9]}
        - {party: Monarchist, points: [1, 1, 5, 7, 9], sitting: yes}
        - {party: Independent, points: [5, 0, 0, 0, 0], bloc: Worker}
        - {party: Independent, points: [0, 5, 0, 0, 0], bloc: Intelligentsia}
      Southern 8:
        - {party: Conservative, points: [1, 1, 5, 7, 9]}
        - {party: Monarchist, points: [1, 1, 5, 7, 9], sitting: yes}
        - {party: Independent, points: [5, 0, 0, 0, 0], bloc: Worker}
        - {party: Independent, points: [0, 5, 0, 0, 0], bloc: Intelligentsia}
      Southern 9:
        - {party: Monarchist, points: [1, 1, 5, 7, 9], sitting: yes}
        - {party: Nationalist, points: [1, 1, 3, 7, 9]}
        - {party: Independent, points: [5, 0, 0, 0, 0], bloc: Worker}
        - {party: Independent, points: [0, 5, 0, 0, 0], bloc: Intelligentsia}
      Southern 10:
        - {party: Monarchist, points: [1, 1, 5, 7, 9], sitting: yes}
        - {party: Nationalist, points: [1, 1, 3, 7, 9]}
        - {party: Independent, points: [5, 0, 0, 0, 0], bloc: Worker}
        - {party: Independent, points: [0, 5, 0, 0, 0], bloc: Intelligentsia}
