number: 1
date: 2026-11-28
deadline: 2026-12-19
contents:
  - article: editorial.md
  - article: house-rules.md
  - article: garage.md
    by: Horace Stalemate
  - game: albatross
  - game: bittern
