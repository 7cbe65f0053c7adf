extends: downfall
title: Downfall II
designer: Robert Sacks
reconstruction: >-
  The original map is lost, and the rules name only 43 of its spaces. This board is our Downfall
  board, changed to fit them. The other spaces, the neutral centres, the borders and the places of
  the passes are ours.
map: downfall-2
first year: 1418
calendar:
  [February, March, {adjust: April}, May, June, {adjust: July},
   August, September, {adjust: October}, November, December, {adjust: January}]
played by: {Ents: nobody}

ruleset:
  name: downfall-2
  crossings:
    [mountains, river, pass 1, pass 2, pass 3, pass 4, pass 5, Paths of the Dead, Cirith Ungol]
  regions: [west, Mordor]
  settings: {}

remove:
  unit types: [2A, C, AF]
  powers: [Dwarves, Elves, Gandalf, Gondor, Mordor, Rohan, Saruman, Umbar]
  spaces: [OB1, OB2, OB3]
  borders:
    - [Leb, Por]
    - [Leb, SIt]
    - [MMo, Nur]
    - [NHa, Nur]
    - [Nur, Por]
    - [Nur, SIt]
    # Passes take the place of these mountains.
    - [Ang, Eot]
    - [Aza, Hol]
    - [Anf, Dru]
    - [Edo, Lam]

merge:
  NIt: [Osg]

unit types:
  DA: {name: double army, moves as: army, strength: 2, build in: nowhere}
  TA: {name: triple army, moves as: army, strength: 3, build in: nowhere}

powers:
  Elven Lords: {adjective: Elven, letter: E, units: [F GHa, A Lor, A Riv]}
  Ranger: {adjective: Ranger, letter: Ra}
  North:
    adjective: Northern
    letter: N
    home: [Dal, Ere, Iro, NMi]
    units: [A Dal, A Ere, A Iro, A NMi]
  Rohan:
    adjective: Rohirric
    letter: R
    home: [Eas, Edo, Gap, HDe]
    units: [A Eas, A Edo, A Gap, A HDe]
  Gondor:
    adjective: Gondorian
    letter: G
    home: [Anf, DAm, Leb, MTi, Pel]
    units: [A Anf, A DAm, A Leb, DA MTi, F Pel]
  Saruman: {adjective: Saruman's, letter: S, home: [Dun, Ise, Mor], units: [A Dun, DA Ise, A Mor]}
  Harad-Rhûn:
    adjective: Haradrim
    letter: H
    home: [Hrd, NRh, SRh, Umb]
    units: [DA Hrd, DA NRh, DA SRh, F Umb]
  Sauron:
    adjective: Sauron's
    letter: M
    home: [Bar, DGu, MMo, Nur, SNu, Udu]
    units: [TA Bar, A DGu, DA MMo, A Nur, A SNu, DA Udu]
  Ents: {adjective: Entish, letter: En}

spaces:
  # The names of 1975.
  Bel: {name: Dol Amroth, short: DAm, fortress: 1}
  Cit: {name: Umbar, short: Umb}
  Esg: {name: Dale, short: Dal, in: none}
  GHa: {name: Gray Havens, also: [Grey Havens]}
  Gun: {name: Mount Gundabad, also: [Gundabad], centre: yes, fortress: 1}
  Iml: {name: Rivendell, short: Riv, garrison: 0}
  KDu: {name: Moria, short: Mor}
  NDo: {name: Fornost, short: Frn}
  Nin: {name: Wetwang, short: Wet}
  SIt: {name: Ithilien, short: Ith}

  # The Anduin takes fleets as far as Minas Tirith.
  Pel: {name: Pelargir, fortress: 1, in: [west], army: [Leb, Los], fleet: [Leb, Los, TOL]}
  Los: {fleet: [MTi, NIt, Pel, SIt, TOL]}
  MTi: {fleet: [Los, NIt]}
  NIt: {fleet: [Los, MTi]}

  SNu: {name: South Nurn, in: [Mordor], army: [Gor, Kha, Nur, Por]}
  Bar: {in: [Mordor]}
  Gor: {in: [Mordor]}
  Nur: {in: [Mordor]}
  Oro: {in: [Mordor]}
  Udu: {in: [Mordor]}

  Blu: {fortress: 0, garrison: 0}
  Edo: {fortress: 1}
  Ere: {garrison: 0, in: none}
  EKH: {fortress: 0, in: none}
  Fan: {fortress: 0}
  Iro: {fortress: 0, garrison: 0, in: none}
  Lam: {centre: no}
  Lor: {garrison: 0}
  Shi: {fortress: 0, garrison: 0}

  # West of the Ring Line, but east of the Anduin.
  And: {in: none}
  BMa: {in: none}
  CMi: {in: none}
  Crk: {in: none}
  Crn: {in: none}
  DGu: {in: none}
  EMi: {in: none}
  Fra: {in: none}
  GMo: {in: none}
  NMi: {in: none}
  NWa: {in: none}
  OFR: {in: none}
  RRu: {in: none}
  SMi: {in: none}
  Wit: {in: none}

borders:
  - {between: [MMo, SNu], for: mountains}
  - {between: [NHa, SNu], for: mountains}
  - {between: [SIt, SNu], for: mountains}
  - {between: [Hol, Iml], for: river}
  - {between: [Hol, Rhu], for: river}
  - {between: [Iml, Rhu], for: river}
  - {between: [Ang, Eot], for: [army, pass 1]}
  - {between: [HPa, Iml], for: pass 2}
  - {between: [Aza, Hol], for: [army, pass 3]}
  - {between: [Anf, Dru], for: [army, pass 4]}
  - {between: [Por, SNu], for: pass 5}
  - {between: [Edo, Lam], for: [army, Paths of the Dead]}
  - {between: [Gor, MMo], for: Cirith Ungol}
