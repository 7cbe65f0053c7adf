number: 2
date: 2027-01-02
deadline: 2027-01-30
cover:
  picture: convoy.svg
  caption: Everybody is waiting for the one at the back.
contents:
  - article: editorial.md
  - article: austria.md
    by: Zofia Niebyła
  - article: memoir.md
    by: Thaddeus Foolscap
  - article: paradox.md
    by: Alistair Quibble
  - game: albatross
  - game: bittern
    turn: W1901A    # Where to stop: Fall and Winter are printed together.
    new page: yes
  - game: dodo
    turn: Period 5
  - rules: dodo
  - page: waiting lists
  - plug: convention.md
  - article: agony.md
  - article: reviews.md
  - subzine: The Stalemate Line
    editor: Horace Stalemate
    number: 1
    subtitle: Nothing has changed since our last issue
    standing: yes
    contents:
      - article: puzzle.md
      - article: draws.md
  - letters: letters.md
  - article: solution.md
    by: Horace Stalemate
  - article: last-word.md
fillers: [lament.md, wanted.md]
personal notes:
  noelene-yonder: Thank you for the hairpin. Your letter is in the next one.
