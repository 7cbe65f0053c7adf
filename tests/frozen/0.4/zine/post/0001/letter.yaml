# Written by zine. A span counts the characters of letter.txt, so never edit that.
format: 1
from: bob-sample
address: bob@example.org
name: Bob Sample
received: 2027-03-11 10:00 UTC
dated: yes
subject: Albatross
message id: <1@example.org>
digest: 327708de39f4960b
passages:
  - {span: 0-10, kind: courtesy}
  - {span: 10-39, kind: orders, game: albatross, seat: Russia, turn: F1905M}
  - {span: 39-46, kind: courtesy}
  - {span: 46-88, kind: press, game: albatross, seat: Russia, turn: F1905M}
  - {span: 88-117, kind: unclear, game: albatross, seat: Russia, turn: F1905M, continues: yes, maybe: press, why: 'It follows press, and nothing shows that it is press too.'}
  - {span: 117-121, kind: courtesy}
