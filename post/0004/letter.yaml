# Written by zine. A span counts the characters of letter.txt, so never edit that.
format: 1
from: prudence-fogbound
received: 2026-12-11
dated: yes
digest: bde91bd6f6f083c0
passages:
  - {span: 0-202, kind: orders, game: albatross, seat: England, turn: F1904M}
