# Written by zine. A span counts the characters of letter.txt, so never edit that.
format: 1
from: connie-vance
address: connie@example.org
name: Connie Vance
received: 2026-12-18 12:15 UTC
dated: yes
subject: albatross again
message id: <connie2.20261218@example.org>
digest: c1823906619f4e83
passages:
  - {span: 0-121, kind: orders, game: albatross, seat: Italy, turn: F1904M}
  - {span: 121-128, kind: courtesy}
  - {span: 128-381, kind: press, game: albatross, seat: Italy, turn: F1904M}
  - {span: 381-392, kind: courtesy}
  - {span: 392-470, kind: press, game: albatross, seat: Italy, turn: F1904M}
  - {span: 470-477, kind: courtesy}
