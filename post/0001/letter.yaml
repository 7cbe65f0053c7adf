# Written by zine. A span counts the characters of letter.txt, so never edit that.
format: 1
from: jurgen-zugzwang
address: juergen@example.org
name: Jürgen Zugzwang
received: 2026-12-08 12:10 UTC
dated: yes
subject: ALBATROSS AUTUMN 1904
message id: <juergen.20261208@example.org>
digest: 7b78b332a304edc0
passages:
  - {span: 0-154, kind: orders, game: albatross, seat: Germany, turn: F1904M}
  - {span: 154-178, kind: talk, game: albatross, seat: Germany, turn: F1904M}
  - {span: 178-190, kind: courtesy}
  - {span: 190-291, kind: press, game: albatross, seat: Germany, turn: F1904M, colour: grey}
