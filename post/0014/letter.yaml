# Written by zine. A span counts the characters of letter.txt, so never edit that.
format: 1
received: 2026-12-30 07:11 UTC
filed under:
  albatross: GM
as press: white
digest: cacbdf2d42a97e32
passages:
  - {span: 0-152, kind: press, game: albatross, seat: GM, turn: F1904M, colour: white}
