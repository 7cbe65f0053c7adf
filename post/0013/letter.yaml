# Written by zine. A span counts the characters of letter.txt, so never edit that.
format: 1
from: bozena-przykladowa
address: bozena@example.org
name: Bożena Przykładowa
received: 2026-12-19 12:45 UTC
dated: yes
subject: Albatross press
message id: <bozena-press.20261219@example.org>
filed under:
  albatross: Russia
as press: white
digest: 926ddff5d6f9a083
passages:
  - {span: 0-141, kind: press, game: albatross, seat: Russia, turn: F1904M, colour: white}
