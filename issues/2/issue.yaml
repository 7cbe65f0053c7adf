number: 2
date: 2027-01-02
deadline: 2027-01-30
contents:
  - article: editorial.md
  - article: austria.md
    by: Zofia Niebyła
  - article: memoir.md
    by: Thaddeus Foolscap
  - article: paradox.md
    by: Alistair Quibble
  - article: puzzle.md
    by: Horace Stalemate
  - game: albatross
  - game: bittern
    turn: W1901A    # Where to stop: Fall and Winter are printed together.
  - page: waiting lists
  - article: agony.md
  - article: reviews.md
  - letters: letters.md
  - article: solution.md
    by: Horace Stalemate
  - article: last-word.md
