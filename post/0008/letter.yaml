# Written by zine. A span counts the characters of letter.txt, so never edit that.
format: 1
from: merv-stonewall
address: merv@example.org
name: Merv Stonewall
received: 2026-12-18 12:50 UTC
dated: yes
subject: Albatross
message id: <merv.20261218@example.org>
digest: c6ac5a9c6813e3c4
passages:
  - {span: 0-108, kind: orders, game: albatross, seat: Turkey, turn: F1904M}
  - {span: 108-121, kind: courtesy}
