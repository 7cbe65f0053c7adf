# Written by zine. A span counts the characters of letter.txt, so never edit that.
format: 1
from: ed-electronic
address: ed@example.org
received: 2027-03-12 10:00 UTC
dated: yes
subject: Money
message id: <2@example.org>
digest: 3c995aa2640db9bd
passages:
  - {span: 0-28, kind: talk, game: shadow, seat: Rohan, turn: A3018M}
  - {span: 28-31, kind: courtesy}
