# Written by zine. A span counts the characters of letter.txt, so never edit that.
format: 1
from: connie-vance
address: connie@example.org
name: Connie Vance
received: 2026-12-09 12:41 UTC
dated: yes
subject: albatross
message id: <connie1.20261209@example.org>
digest: af0ac93d447922c6
passages:
  - {span: 0-58, kind: orders, game: albatross, seat: Italy, turn: F1904M}
  - {span: 58-65, kind: courtesy}
