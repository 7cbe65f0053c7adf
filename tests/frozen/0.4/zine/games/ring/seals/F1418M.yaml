# Written by zine. The game goes on from here, whatever orders or judge say later.
format: 1
turn: F1418M
title: February 1418
board: 1
inputs: a5370c2ab63c0bac
players:
  Gondor: ann-example
heard: [Gondor]
missed:
  - Elven Lords
  - Ranger
  - North
  - Rohan
  - Saruman
  - Harad-Rhûn
  - Sauron
issue: 87
played:
  phases:
    - phase: F1418M
      orders:
        - {power: Elven Lords, text: F GHa, unit: F gha, mark: uo}
        - {power: Elven Lords, text: A Lor, unit: A lor, mark: uo}
        - {power: Elven Lords, text: A Riv, unit: A iml, mark: uo}
        - {power: North, text: A Dal, unit: A esg, mark: uo}
        - {power: North, text: A Ere, unit: A ere, mark: uo}
        - {power: North, text: A Iro, unit: A iro, mark: uo}
        - {power: North, text: A NMi, unit: A nmi, mark: uo}
        - {power: Rohan, text: A Eas, unit: A eas, mark: uo}
        - {power: Rohan, text: A Edo, unit: A edo, mark: uo}
        - {power: Rohan, text: A Gap, unit: A gap, mark: uo}
        - {power: Rohan, text: A HDe, unit: A hde, mark: uo}
        - {power: Gondor, text: DA MTi-Ano, order: DA mti - ano, unit: DA mti}
        - {power: Gondor, text: A Anf, unit: A anf, mark: uo}
        - {power: Gondor, text: A DAm, unit: A bel, mark: uo}
        - {power: Gondor, text: A Leb, unit: A leb, mark: uo}
        - {power: Gondor, text: F Pel, unit: F pel, mark: uo}
        - {power: Saruman, text: A Dun, unit: A dun, mark: uo}
        - {power: Saruman, text: DA Ise, unit: DA ise, mark: uo}
        - {power: Saruman, text: A Mor, unit: A kdu, mark: uo}
        - {power: Harad-Rhûn, text: DA Hrd, unit: DA hrd, mark: uo}
        - {power: Harad-Rhûn, text: DA NRh, unit: DA nrh, mark: uo}
        - {power: Harad-Rhûn, text: DA SRh, unit: DA srh, mark: uo}
        - {power: Harad-Rhûn, text: F Umb, unit: F cit, mark: uo}
        - {power: Sauron, text: TA Bar, unit: TA bar, mark: uo}
        - {power: Sauron, text: A DGu, unit: A dgu, mark: uo}
        - {power: Sauron, text: DA MMo, unit: DA mmo, mark: uo}
        - {power: Sauron, text: A Nur, unit: A nur, mark: uo}
        - {power: Sauron, text: A SNu, unit: A snu, mark: uo}
        - {power: Sauron, text: DA Udu, unit: DA udu, mark: uo}
      arrows:
        - {action: move, power: Gondor, start: mti, end: ano}
      draws:
        - 'Where the Ring starts: Drúwaith Iaur.'
      after:
        phase: F1418R
        units:
          Elven Lords: [A iml, A lor, F gha]
          Ents: [DA fan, DA fan, TA fan, TA fan]
          Gondor: [A anf, A bel, A leb, DA ano, F pel]
          Harad-Rhûn: [DA hrd, DA nrh, DA srh, F cit]
          North: [A ere, A esg, A iro, A nmi]
          Ranger:
            - A ndo (dispersed)
            - TA lam (inactive)
          Rohan: [A eas, A edo, A gap, A hde]
          Saruman: [A dun, A kdu, DA ise]
          Sauron: [A dgu, A nur, A snu, DA mmo, DA udu, TA bar]
        centres:
          Gondor: [anf, bel, leb, mti, pel]
          Harad-Rhûn: [cit, hrd, nrh, srh]
          North: [ere, esg, iro, nmi]
          Rohan: [eas, edo, gap, hde]
          Saruman: [dun, ise, kdu]
          Sauron: [bar, dgu, mmo, nur, snu, udu]
        pieces:
          Gandalf: iml
          Elrond: iml
          Galadriel: lor
          Aragorn: ndo
          Frodo & Sam: shi
          Merry & Pippin: shi
          Balrog: kdu
          Nazgûl: bar
          Eagles: gone
        ring: dru
