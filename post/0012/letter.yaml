# Written by zine. A span counts the characters of letter.txt, so never edit that.
format: 1
from: merv-stonewall
address: merv@example.org
name: Merv Stonewall
received: 2026-12-19 12:35 UTC
dated: yes
subject: Albatross press
message id: <merv-press.20261219@example.org>
filed under:
  albatross: Turkey
as press: white
digest: d223cbf14c7cec80
passages:
  - {span: 0-143, kind: press, game: albatross, seat: Turkey, turn: F1904M, colour: white}
