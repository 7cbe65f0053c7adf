# Written by zine. A span counts the characters of letter.txt, so never edit that.
format: 1
from: barnaby-goodfaith
address: barnaby@example.org
name: Barnaby Goodfaith
received: 2026-12-10 12:05 UTC
dated: yes
subject: Albatross, Autumn 1904
message id: <barnaby.20261210@example.org>
digest: 638c2f2fa43726a4
passages:
  - {span: 0-13, kind: courtesy}
  - {span: 13-237, kind: orders, game: albatross, seat: Austria, turn: F1904M}
  - {span: 237-277, kind: talk, game: albatross, seat: Austria, turn: F1904M}
  - {span: 277-284, kind: courtesy}
  - {span: 284-437, kind: press, game: albatross, seat: Austria, turn: F1904M}
  - {span: 437-458, kind: courtesy}
