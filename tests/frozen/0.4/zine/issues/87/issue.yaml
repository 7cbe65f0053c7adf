format: 1
number: 87
date: 2027-01-09
deadline: 2027-02-13
contents:
  - article: editorial.md
  - game: albatross
  - game: tarn
  - game: bittern
  - game: curlew
  - game: dunlin
  - game: shadow
  - game: ring
  - game: dodo
  - game: rails
  - record: numbers
  - record: endgames
  - record: reviews
personal notes:
  ann-example: Thanks for the stamps.
