# Written by zine. The game goes on from here, whatever orders or judge say later.
format: 1
turn: 1
title: 'Period 1 (1921): forming a Government'
board: 1
inputs: 0af6f441d6327ad3
players:
  Radical: bob-sample
heard: [Radical]
missed:
  - Communist
  - Socialist
  - Center
  - Conservative
  - Monarchist
  - Nationalist
issue: 87
played:
  news:
    - No Government is formed.
  accounts:
    - {who: Radical, what: to Socialist, crowns: -200}
    - {who: Socialist, what: from Radical, crowns: 200}
  after:
    period: 2
    failures: 1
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
      Communist: 20000
      Socialist: 12200
      Radical: 11800
      Center: 12000
      Conservative: 12000
      Monarchist: 12000
      Nationalist: 20000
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
