format: 1
kind: numbers
last boardman:
  2027: A
games:
  - game: albatross
    number: 2027A
    gm: A. Editor
    zine: The Frozen Gazette
    players:
      England: Ann Example
      Italy: Di Lapsed
      Russia: Bob Sample
  - game: shadow
    number: 2027Afc
    variant: Downfall
    gm: A. Editor
    zine: The Frozen Gazette
    players:
      Rohan: Ed Electronic
last miller:
  2027: A
