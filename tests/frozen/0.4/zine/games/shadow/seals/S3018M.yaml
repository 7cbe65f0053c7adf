# Written by zine. The game goes on from here, whatever orders or judge say later.
format: 1
turn: S3018M
title: Spring 3018
board: 1
inputs: 4b0feacc3d29bac2
players:
  Rohan: ed-electronic
heard: [Rohan]
missed: [Dwarves, Elves, Gandalf, Gondor, Mordor, Saruman, Umbar]
issue: 87
played:
  phases:
    - phase: S3018M
      orders:
        - {power: Dwarves, text: A Blu, unit: A blu, mark: uo}
        - {power: Dwarves, text: A Ere, unit: A ere, mark: uo}
        - {power: Dwarves, text: A Iro, unit: A iro, mark: uo}
        - {power: Elves, text: A EKH, unit: A ekh, mark: uo}
        - {power: Elves, text: F GHa, unit: F gha, mark: uo}
        - {power: Elves, text: A Iml, unit: A iml, mark: uo}
        - {power: Elves, text: A Lor, unit: A lor, mark: uo}
        - {power: Gondor, text: A Bel, unit: A bel, mark: uo}
        - {power: Gondor, text: A Lam, unit: A lam, mark: uo}
        - {power: Gondor, text: A Leb, unit: A leb, mark: uo}
        - {power: Gondor, text: A MTi (with Faramir), unit: A mti, mark: uo}
        - {power: Mordor, text: 2A Bar (with Sauron), unit: 2A bar, mark: uo}
        - {power: Mordor, text: A DGu, unit: A dgu, mark: uo}
        - {power: Mordor, text: 2A MMo, unit: 2A mmo, mark: uo}
        - {power: Mordor, text: 2A Nur, unit: 2A nur, mark: uo}
        - {power: Mordor, text: A SRh, unit: A srh, mark: uo}
        - {power: Mordor, text: 2A Udu, unit: 2A udu, mark: uo}
        - {power: Mordor, text: A OB1, unit: A ob1, mark: uo}
        - {power: Mordor, text: A OB2, unit: A ob2, mark: uo}
        - {power: Mordor, text: A OB3, unit: A ob3, mark: uo}
        - {power: Rohan, text: C Edo-WEm-Wol, order: C edo - wem - wol, unit: C edo}
        - {power: Rohan, text: C Eas, unit: C eas, mark: uo}
        - {power: Rohan, text: A HDe, unit: A hde, mark: uo}
        - {power: Saruman, text: A Dun, unit: A dun, mark: uo}
        - {power: Saruman, text: A Ise (with Saruman), unit: A ise, mark: uo}
        - {power: Saruman, text: A KDu, unit: A kdu, mark: uo}
        - {power: Umbar, text: A/F Cit, unit: AF cit, mark: uo}
        - {power: Umbar, text: A Hav, unit: A hav, mark: uo}
        - {power: Umbar, text: A Hrd, unit: A hrd, mark: uo}
      arrows:
        - {action: move, power: Rohan, start: edo, end: wem}
        - {action: move, power: Rohan, start: wem, end: wol}
      draws:
        - 'Where the Ring starts: Enedwaith.'
      after:
        phase: S3018R
        units:
          Dwarves: [A blu, A ere, A iro]
          Elves: [A ekh, A iml, A lor, F gha]
          Gondor: [A bel, A lam, A leb, A mti]
          Mordor: [2A bar, 2A mmo, 2A nur, 2A udu, A dgu, A ob1, A ob2, A ob3, A srh]
          Rohan: [A hde, C eas, C wol]
          Saruman:
            - A dun (original)
            - A ise (original)
            - A kdu (original)
          Umbar: [A hav, A hrd, AF cit]
        centres:
          Dwarves: [blu, ere, iro]
          Elves: [ekh, gha, iml, lor]
          Gondor: [bel, lam, leb, mti]
          Mordor: [bar, dgu, mmo, nur, srh, udu]
          Rohan: [edo, hde]
          Saruman: [dun, ise, kdu]
          Umbar: [cit, hav, hrd]
        pieces:
          Gandalf: shi
          Fellowship: shi
          Ranger: bre
          Nazgûl: bar
          Faramir: mti
          Sauron: bar
          Saruman: ise
        seen:
          Faramir: mti
          Saruman: ise
          Sauron: bar
        ring: ene
