format: 1
number: 90
date: 2027-03-20
deadline: 2027-04-24
contents:
  - game: albatross
  - game: tarn
  - game: bittern
  - game: curlew
  - game: dunlin
  - game: shadow
  - game: ring
  - game: dodo
  - game: railway
