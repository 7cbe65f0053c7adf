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
    turn: F1904M    # The open turn, after the retreats that were sealed between issues.
  - game: bittern
    turn: W1901A
  - article: agony.md
  - article: reviews.md
  - letters: letters.md
  - article: solution.md
    by: Horace Stalemate
  - article: last-word.md
