# Albatross, F1904M. This file is secret: only the results, the press and the GM's words are printed.
# The notes are Markdown. For several lines, put | after the colon and indent them beneath.
format: 2
headline: The Boat Comes! Tunis Army Sails at Last, Lands on Ally
notes: |
  After five seasons on the beach, the Italian Second Army has been convoyed.
  Barnaby understood that it was going to Constantinople, and ordered Bulgaria
  to support it there: no such order. It went to Greece, where it dislodged a
  fleet that was busy supporting the ship it came on. Venice strolled into
  Trieste. Turkey, who seems to have had a letter, played his first scoring
  stroke since 1901 and destroyed the army in Bulgaria. Austria holds Rumania,
  although Galicia's support was cut, but goes from six centers to four.

  In the north, that retreat to the Skagerrak has put Russia into Norway;
  England has Denmark for consolation. Aurèle sent three pages, two of them
  about a cheese, and I have been through them twice without finding an order
  for the army in the Ruhr. Its support would have taken either Munich or
  Holland.

  All the rest was written blind. The Austrian fleet got away to Albania, with
  the banner, and was removed on arrival; Barnaby had sent a removal only because
  I nagged. Jürgen loses a center at last and takes off the Baltic fleet.
  Connie, who has had no build since 1901, happened to have two ready.

  The proposal of an Austro-Italian draw reached me some days before the
  deadline. **Votes with your Spring orders, please.** Proposals are anonymous,
  and I must ask you all to make another effort.
orders:
  Germany:
    - letter: 1
      from: jurgen-zugzwang
      received: 2026-12-08 12:10 UTC
      dated: yes
  Italy:
    - letter: 2
      from: connie-vance
      received: 2026-12-09 12:41 UTC
      dated: yes
    - letter: 7
      from: connie-vance
      received: 2026-12-18 12:15 UTC
      dated: yes
  Austria:
    - letter: 3
      from: barnaby-goodfaith
      received: 2026-12-10 12:05 UTC
      dated: yes
  England:
    - letter: 4
      from: prudence-fogbound
      received: 2026-12-11
      dated: yes
    - letter: 6
      from: prudence-fogbound
      received: 2026-12-16
      dated: yes
  Russia:
    - letter: 5
      from: bozena-przykladowa
      received: 2026-12-15 12:30 UTC
      dated: yes
  Turkey:
    - letter: 8
      from: merv-stonewall
      received: 2026-12-18 12:50 UTC
      dated: yes
  France:
    - letter: 9
      from: aurele-longdejeuner
      received: 2026-12-19 12:00 UTC
      dated: yes
press:
  - letter: 10
    from: England
  - letter: 11
    from: France
  - letter: 12
    from: Turkey
  - letter: 13
    from: Russia
  - letter: 14
    from: GM
