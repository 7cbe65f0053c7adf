# A feedback survey. Keep one of these for games, and another for variants.
# `show: ballot` in an issue prints its ballot.
kind: survey
title: The game survey
of: games
number: 1
date: January 2027
teller: Your Name

# Those with no votes are named beneath the table. Voters may write in others.
titles:
  - Comet Traders
  - Siege of Marrow
  - Tin Admirals

# A title or a voter, and its other spellings.
aliases:
  Siege of Marrow: [The Siege of Marrow]

# Replace these examples. `zine records votes` adds more from a spreadsheet.
# Only voter, title and overall are needed. A voter's later vote for a title replaces the earlier.
votes:
  - voter: Ann Example
    title: Comet Traders
    turns: 20          # or endless
    hours: 3
    complexity: 4      # 0 to 10. Regular Diplomacy is 4.
    quality: 7         # 0 to 10
    overall: 8         # 0 to 10
  - {voter: Bob Sample, title: Siege of Marrow, turns: endless, overall: 6.5}
