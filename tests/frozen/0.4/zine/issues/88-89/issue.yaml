format: 1
number: 88 & 89
counts as: 2
date: 2027-02-13
deadline: 2027-03-20
contents:
  - game: albatross
  - game: dunlin
  - letters: letters.md
