format: 1
kind: survey
title: The game survey
of: games
number: 1
date: January 2027
teller: A. Editor

titles:
  - Comet Traders
  - Siege of Marrow
  - Tin Admirals

aliases:
  Siege of Marrow: [The Siege of Marrow]

votes:
  - voter: Ann Example
    title: Comet Traders
    turns: 20
    hours: 3
    complexity: 4
    quality: 7
    overall: 8
  - {voter: Bob Sample, title: Siege of Marrow, turns: endless, overall: 6.5}
