# Written by zine. A span counts the characters of letter.txt, so never edit that.
format: 1
from: prudence-fogbound
received: 2026-12-30 07:11 UTC
filed under:
  albatross: England
as press: white
digest: 938c91c77cb0554a
passages:
  - {span: 0-204, kind: press, game: albatross, seat: England, turn: F1904M, colour: white}
