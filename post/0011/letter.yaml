# Written by zine. A span counts the characters of letter.txt, so never edit that.
format: 1
from: aurele-longdejeuner
address: aurele@example.org
name: Aurèle Longdéjeuner
received: 2026-12-19 12:20 UTC
dated: yes
subject: Albatross press
message id: <aurele-press.20261219@example.org>
filed under:
  albatross: France
as press: white
digest: 2665985aff7e5169
passages:
  - {span: 0-209, kind: press, game: albatross, seat: France, turn: F1904M, colour: white}
