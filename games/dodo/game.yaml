name: Dodo
variant: parlement
seed: 1921
players:
  Communist: zofia-niebyla
  Socialist: maarten-niemand
  Radical: ines-perado
  Center: thaddeus-foolscap
  Conservative: horace-stalemate
  Monarchist: renee-untel
  Nationalist: oystein-oppdiktet
# Another orphan, adopted on the eve of an election.
adopted:
  zine: Definitely Next Week
start:
  period: 4
  business: bill
  treasuries:
    Communist: 40000
    Socialist: 24000
    Radical: 24000
    Center: 27000
    Conservative: 25000
    Monarchist: 26000
    Nationalist: 42000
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
    bills: [8]
    proposed: 2
  budget passed: yes
  years: [1921]
  called: yes
