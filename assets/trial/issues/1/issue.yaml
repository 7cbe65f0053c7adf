number: 1
date: 2027-01-01
deadline: 2027-02-05
contents:
  - article: words.md
  - game: trial
    turn: start
