# Written by zine. A span counts the characters of letter.txt, so never edit that.
format: 1
decisions:
  - did: Dismissed
    passages:
      - {span: 0-17, kind: talk, game: albatross, seat: England, turn: F1904M, decided: yes}
