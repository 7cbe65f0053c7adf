# Written by zine. A span counts the characters of letter.txt, so never edit that.
format: 1
from: prudence-fogbound
received: 2026-12-16
dated: yes
digest: 84530cb3e836e3f9
passages:
  - {span: 0-17, kind: talk, game: albatross, seat: England, turn: F1904M}
  - {span: 17-57, kind: orders, game: albatross, seat: England, turn: F1904M}
