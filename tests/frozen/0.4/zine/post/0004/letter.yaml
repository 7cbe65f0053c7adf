# Written by zine. A span counts the characters of letter.txt, so never edit that.
format: 1
received: 2026-12-31 07:17 UTC
filed under:
  dunlin: France
digest: 794d2c08b23b4130
passages:
  - {span: 0-27, kind: orders, game: dunlin, seat: France, turn: F1901M}
  - {span: 27-34, kind: courtesy}
  - {span: 34-50, kind: press, game: dunlin, seat: France, turn: F1901M}
