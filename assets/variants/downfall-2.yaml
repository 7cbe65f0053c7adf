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
  [{adjust: January}, February, March, {adjust: April}, May, June,
   {adjust: July}, August, September, {adjust: October}, November, December]
played by: {Ents: nobody}

ruleset:
  name: downfall-2
  crossings:
    [mountains, river, pass 1, pass 2, pass 3, pass 4, pass 5, Paths of the Dead, Cirith Ungol]
  regions: [west, Mordor]
  settings:
    build fleets: no
    the lord keeps fleets: no
    the block stops sauron: yes
    the paths open in secret: yes
    prisoners yield the ring: yes
    fortresses guard failed moves: no

rules:
  - >-
    Play opens in February 1418. Centres are counted after every second month of moves, and the
    months of January, April, July and October are for builds and removals. Any unit needs one centre.
  - >-
    A double army (DA) has strength 2 and a triple army (TA) 3, never split and never built. Through
    a pass, or landing, either counts 1. Once in the game, a TA ordered “to kill” destroys all that
    it beats, foreign pieces included.
  - >-
    There are no convoys. Before the moves a fleet may load one army from its own or the next space,
    if both are so ordered, and still sail. In place of a move it may unload the army there or next
    door, at strength 1, unless it is attacked. The army aboard does not fight, and sinks with the
    fleet. A fleet may share a space with an army that it cannot attack, and then adds nothing. A
    fleet beaten on land is captured, and loses its passenger. A unit in Pelargir may each month
    veto named powers' fleets between Lossarnach and Tolfalas or Ithilien.
  - >-
    Only the Nazgûl crosses mountains. Sauron may block one numbered pass each month. The Paths of
    the Dead are shut until Aragorn takes them, and Cirith Ungol to all but the Ring's holder and
    those crossing with it. Fangorn and Wetwang admit no armies but the Ents. An empty Minas Morgul
    admits only the dark powers: Sauron, Saruman, Harad-Rhûn and the Lord of the Ring.
  - >-
    A fortress adds 1 to whoever holds in it; Rivendell and Lórien do so only for the Elves and the
    Ranger Army. Mount Gundabad supplies only Sauron, Saruman and the Lord. An army of theirs that
    stays in Isengard, Dol Guldur or Barad-dûr imprisons any foreign piece there but the Nazgûl. A
    prisoner does nothing until the army goes or releases it.
  - >-
    The Ents, the Elven Lords and the Ranger need no centres, capture none, build nothing and never
    wear the Ring. A unit of theirs may also be told to neutralise the centre that it ends in, or
    restore it to its first owner.
  - >-
    The GM plays the Ents, who wake only in real need, at an eloquent plea from a piece in Fangorn.
    They keep within two spaces of it. They share spaces with each other, Rohan, the Ranger and the
    Elves, and never fight those. Stacked units defend together, add their strengths in the same
    move, and are dislodged together.
  - >-
    Pieces are hidden unless they fight. They move one space by land, or sail with a willing fleet,
    share any space, and own no centres. Gandalf starts anywhere, and Aragorn in or beside Fornost.
    These two and Elrond may support, at strength 1, into their own space or the next. A piece that
    supports an attack out of its own space goes with that army, even in retreat. Any piece or unit
    cuts a piece's support by moving at it.
  - >-
    The Nazgûl obeys the Lord. It moves or supports up to two spaces off, stops only on land, and
    cuts even a unit's support. It and the three Elven pieces stand each other off. Gandalf and
    Elrond together drive it out.
  - >-
    Galadriel, unless moving, adds 2 to the defence of her space against the powers that she
    opposes, and has the fortress even alone. If beaten she retreats. She and Elrond must keep to a
    friendly fortress or unit, or Fangorn, or else make straight for one. From Rivendell, Rhudaur or
    Hollin, Elrond may spend a month flooding any of the rivers between them, which shuts them.
  - >-
    Rohan may offer Gandalf a horse, which he gets on meeting its army or entering its centre. Once
    a year, and nine months apart, he may call the Eagles. They attack or support anywhere at
    strength 1, and may also carry him anywhere, even out of prison, without horse or Ring.
  - >-
    The Balrog destroys all that enters Moria, save the dark powers' armies and pieces. It dies
    together with the first Elven piece to come. Only Gandalf returns, there, at the next adjustment.
  - >-
    Aragorn, a mounted Gandalf, and the Ranger Army and Dead TA when active, move twice a month. The
    second move can stand off a unit, but not one whose own space the first move entered.
  - >-
    The Ranger Army shares spaces with Entish, Elven and Rohirric armies and the Dead. Dispersed, it
    only holds, and guards each empty centre beside it at strength 1. It is active after a month in
    which the Ranger and the Elven Lords both order it, and until it next retreats.
  - >-
    The inactive Dead TA cuts all support from Lamedon, and adds 1 to a unit holding there. Aragorn
    and the Ranger Army, taking the Paths together, always enter Lamedon and wake it. It keeps out
    of Mordor, and leaves after twelve months or a fight for Minas Tirith. When it and Aragorn are
    both there, the Ranger takes over Gondor, and from then on captures, needs and builds in centres,
    with Fornost and Lamedon as new home centres. The Ranger Army and the Dead are always supplied.
  - >-
    The Ring lies hidden west of the Anduin. You are told if you end a month where it lies. Picking
    it up, taking it from another, putting it on and throwing it into Orodruin each take a whole
    month in that space, undisturbed. Between rivals, a piece beats a unit, unless its own power
    dropped the Ring; otherwise no one gets it. It is dropped by a dislodged army, by a piece whose
    space a supported attack enters, and by whatever goes over water.
  - >-
    Only one of a power's strongest armies may wear the Ring, and all are told. That power is then
    Lord of the Ring, as Sauron is until then, and goes into civil disorder if it drops it. The first
    wearing takes 1 from each of Sauron's multiple armies. Saruman's makes all his armies double.
    Rohan's ends its peace with the Ents and the Ranger Army. If Sauron's TA is ever lost, his DAs
    become single and he goes into civil disorder.
  - >-
    The Lord and Harad-Rhûn cannot dislodge each other or take each other's centres. The Lord
    exchanges support and shares fleets with no one else: such support is void, and such a fleet is
    destroyed with its passenger.
  - >-
    Sauron wins by wearing the Ring. Any but a dark power wins by destroying it, and the Elven Lords
    win too. Anyone wins by owning every centre but those that the GM declares besieged. The Lord
    and Harad-Rhûn may pool their centres for this, if both claim a joint victory.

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
