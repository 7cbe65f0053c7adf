# Written by zine. A span counts the characters of letter.txt, so never edit that.
format: 1
from: aurele-longdejeuner
address: aurele@example.org
name: Aurèle Longdéjeuner
received: 2026-12-19 12:00 UTC
dated: yes
subject: Albatross
message id: <aurele.20261219@example.org>
digest: 9ad2681ab34fe605
passages:
  - {span: 0-14, kind: courtesy}
  - {span: 14-217, kind: orders, game: albatross, seat: France, turn: F1904M}
  - {span: 217-224, kind: courtesy}
