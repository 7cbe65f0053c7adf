# Written by zine. A span counts the characters of letter.txt, so never edit that.
format: 1
decisions:
  - did: Dismissed
    passages:
      - {span: 237-277, kind: talk, game: albatross, seat: Austria, turn: F1904M, decided: yes}
