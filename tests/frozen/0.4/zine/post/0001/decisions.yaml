# Written by zine. A span counts the characters of letter.txt, so never edit that.
format: 1
decisions:
  - did: Ruled that it means F Swe-Nwy, for Russia in Albatross, Fall 1905
    passages:
      - {span: 21-39, kind: orders, game: albatross, seat: Russia, turn: F1905M, means: F Swe-Nwy, decided: yes}
  - did: Trimmed
    passages:
      - {span: 46-88, kind: talk, game: albatross, seat: Russia, turn: F1905M, decided: yes}
      - {span: 46-69, kind: press, game: albatross, seat: Russia, turn: F1905M, decided: yes}
