# Written by zine. A span counts the characters of letter.txt, so never edit that.
format: 1
from: bozena-przykladowa
address: bozena@example.org
name: Bożena Przykładowa
received: 2026-12-15 12:30 UTC
dated: yes
subject: 'Albatross: Russia'
message id: <bozena.20261215@example.org>
digest: 43a0dea53e289367
passages:
  - {span: 0-124, kind: orders, game: albatross, seat: Russia, turn: F1904M}
  - {span: 124-131, kind: courtesy}
