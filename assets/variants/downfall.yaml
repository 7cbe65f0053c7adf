title: Downfall
designer: John Norris and Glover Rogerson, after Hartley Patterson
reconstruction: >-
  The original map is lost. Its areas and centres are as the rules list them, but the borders, the
  mountains and the course of the Ring Line are ours, drawn to fit the rules and the geography of
  Middle-earth.
map: downfall
first year: 3018
calendar: [Spring, Autumn, {adjust: Winter}]
victory: none

ruleset:
  name: downfall
  crossings: [mountains]
  regions: [west]
  settings:
    garrisons stack: yes
    troops kill unasked: yes
    bonuses add up: yes
    dwarf fortresses serve all: yes
    gandalf guards those who stay: yes
    the ring is taken unasked: yes

rules:
  - >-
    A troop is an army (A), a double army (2A), cavalry (C), a fleet (F) or an amphibian (A/F). Each
    needs one centre, and has an area to itself. A piece needs no centre, takes none, and can share
    an area. The pieces are the three personalities (Faramir in MTi, Sauron in Bar, Saruman in Ise),
    the Nazgûl in Bar, and the Gandalf player's three: the Ranger in Bre, the Fellowship in Shi,
    and Gandalf, who starts in secret anywhere west of the Ring Line but KDu.
  - >-
    The Elves, Gondor, Rohan and Gandalf are Good, and Mordor is Evil. Good and Evil cannot support
    or convoy each other. Saruman is Evil while he wears the Ring or owns a Good home centre.
  - >-
    A turn goes: all moves; the second steps of cavalry and the Nazgûl; the Fellowship's retreat;
    the Ring is destroyed or passed; other retreats; kills; neutralising; the Ring is put on.
  - >-
    A piece ordered with a troop in its area shares that troop's order, whether or not its owner
    agrees. An unordered piece goes with a troop of its own power. A personality adds 1 to a troop
    of its own power, as Faramir also does to Rohan's. Gandalf adds 1 to any that is not Evil, and
    the Nazgûl to any that is. A 2A, or a troop with its personality, is a multiple. One attack cuts
    all its support, and it retreats as a single. A lost 2A is never rebuilt.
  - >-
    A personality moves as an army. It dies if it ends a turn with a hostile troop, or if the troop
    that it is with is disbanded. Sauron's death puts Mordor out, its armies single and in disorder.
  - >-
    Mordor's three armies off the board can enter at Nur, ELi, NRh or SRh, and support there. They
    cannot be attacked, and nothing goes back.
  - >-
    Cavalry may take a second step if its first succeeds. Only other cavalry can support that step.
    Rohan may have two, and one more for every three centres beyond three. Umbar may have two
    amphibians, which cross land and sea and convoy when afloat. The Elves and Gondor may have one
    fleet each, and whoever takes Cit from Umbar may build one more there.
  - >-
    The Herd starts in Eas, and is Rohan's third centre. Any troop that starts with it may drive it
    one area, but not in retreat, to sea or into a fortress. If another power's troop is with it
    after an Autumn, Rohan loses its supply until one of its own is.
  - >-
    Gandalf crosses mountains, can be convoyed, and can support. He may write the next order of a
    Good or Neutral troop that he ends a turn with, unless a personality goes with it. A troop that
    he is with or supports cannot be paralysed. With a standing claim, he takes the Ring from a
    carrier whose area he enters. He retreats with a troop only if he has said that he will. A hostile
    multiple kills him.
  - >-
    The Nazgûl flies up to two areas, over anything, and no troop can kill it. Unless it is with a
    troop, it may paralyse one in or beside the area of its first step. That troop gives no support.
    Multiples are immune. Alone, the Nazgûl cannot enter where Gandalf stands alone.
  - >-
    The Ranger may enter an empty centre that is no fortress and neutralise it. An Evil troop kills
    him, as does one whose power he has so wronged. From Edo he may take the Paths of the Dead to
    Lam, at strength 2. He is then a 2A that needs no centre, and the Gandalf player may build in
    those that it captures. Its first cannot be a home centre that Gondor owns.
  - >-
    The Fellowship shares an area only with Gandalf and the Ranger, and is turned back by anyone
    else. If it is met it retreats first, by its player's list, or dies. A troop that retreats onto
    it is disbanded. From Fan it may lead the Ents to Ise, if no troop is there, and wreck the
    fortress for good. It and the Ranger, when they travel with Gandalf, die only if he does.
  - >-
    The Ring lies in an area drawn by lot west of the Ring Line, never DGu. Of those who find it,
    Gandalf comes first, then the Fellowship, the Ranger, the Nazgûl, a personality and a troop.
    After the moves its holder may pass it into the same or the next area, but not over mountains.
    An attack that would dislodge its holder takes the Ring instead, and no one moves. A hostile
    troop also takes it from a lone piece other than Gandalf or the Fellowship. Only the
    Fellowship can retreat with it.
  - >-
    No Good power may wear the Ring. A Dwarf or Umbar troop that does is doubled. If Saruman himself
    does, his first three armies are doubled; once he is dead, any one of his troops may. Mordor's
    2As then become single for good. Until the wearer is eliminated, Mordor loses its centres off the
    board, and the wearer commands the Nazgûl. A power that loses a Ring that it wore is eliminated.
  - >-
    A fortress adds 1 to a troop that is not ordered to move. Those of Iml, Lor and EKH serve only the
    Elves, and those of Shi and Fan only Good troops. A garrison defends at 1 even when empty: Iml
    and Lor against all but Good, Shi against Evil, and the Dwarves' centres against all others. A
    Dwarf garrison falls when its centre is entered, and returns when they own it after an Autumn.
    KDu gains one in the same way.
  - >-
    Only Gandalf and the Nazgûl cross mountains. A single Evil or Saruman troop dies on entering Fan,
    as do Sauron and Saruman alone. The Balrog in KDu kills all who enter, but for Saruman's own and
    the Nazgûl; the Ranger and the Fellowship die there on a 1 in 6 each turn. Gandalf kills it by
    entering, misses one to six turns, and returns where he likes. No support is given from KDu into
    Hol, or between troops in Aza and Hol.
  - >-
    Troops, the Herd and Sauron are always reported. Other pieces are reported when they use a power,
    go with a troop or die, and otherwise only to those who meet them. Each player has a private note.
  - >-
    Mordor wins if Sauron puts on the Ring. A Good power wins by destroying it in Oro; if another
    does so, Sauron and the Nazgûl die, and play goes on. A power also wins by owning every centre,
    but for any that the GM declares besieged.

unit types:
  2A: {name: double army, moves as: army, strength: 2, build in: nowhere}
  C: {name: cavalry, moves as: army}
  AF: {name: amphibian, moves as: [army, fleet]}

powers:
  Dwarves: {adjective: Dwarven, letter: D, home: [Blu, Ere, Iro], units: [A Blu, A Ere, A Iro]}
  Elves:
    adjective: Elven
    letter: E
    home: [EKH, GHa, Iml, Lor]
    units: [A EKH, F GHa, A Iml, A Lor]
  Gandalf: {adjective: Gandalf's, letter: Ga}
  Gondor:
    adjective: Gondorian
    letter: G
    home: [Bel, Lam, Leb, MTi]
    units: [A Bel, A Lam, A Leb, A MTi]
  Mordor:
    adjective: Mordorian
    letter: M
    home: [Bar, DGu, MMo, Nur, SRh, Udu]
    units: [2A Bar, A DGu, 2A MMo, 2A Nur, A SRh, 2A Udu, A OB1, A OB2, A OB3]
    off board centres: 3
  Rohan: {adjective: Rohirric, letter: R, home: [Edo, HDe], units: [C Eas, C Edo, A HDe]}
  Saruman: {adjective: Saruman's, letter: S, home: [Dun, Ise, KDu], units: [A Dun, A Ise, A KDu]}
  Umbar: {adjective: Umbarian, letter: U, home: [Cit, Hav, Hrd], units: [AF Cit, A Hav, A Hrd]}

spaces:
  Adt: {name: Andrast, in: [west], army: [Anf, Dru], fleet: [Anf, BAY, Dru, WES]}
  Amo: {name: Amon Sûl, in: [west], army: [Bre, Ett, NDo, Rhu, SDo]}
  And: {name: Anduin, centre: yes, in: [west], army: [BMa, CMi, DGu, Gla, Lor, OFo]}
  Anf: {name: Anfalas, in: [west], army: [Adt, Lam], fleet: [Adt, BAY, Lam]}
  Ang: {name: Angmar, in: [west], army: [CDm, Ett, Gun, NDo]}
  Ano: {name: Anórien, centre: yes, in: [west], army: [Eas, Ent, MTi, Nin, NIt, Osg]}
  Aza: {name: Azanulbizar, in: [west], army: [Cel, Fan, Gla, KDu, Lor]}
  Bar: {name: Barad-dûr, centre: yes, fortress: 1, army: [Gor, Nur, Oro, Udu]}
  Bel: {name: Belfalas, centre: yes, in: [west], army: [Lam, Leb], fleet: [BAY, Lam, Leb, TOL]}
  Blu: {name: Blue Mountains, centre: yes, fortress: 1, garrison: 1, in: [west],
        army: [Fcl, GHa, Lhu], fleet: [Fcl, ICE]}
  BMa: {name: Beorn's Marches, in: [west], army: [And, CMi, Crk, NMi, OFo, OFR]}
  Bra: {name: Brandywine, in: [west], army: [GHa, Gre, Gwa, Min, SDo, Shi]}
  Bre: {name: Bree, centre: yes, in: [west], army: [Amo, NDo, Nen, SDo, Shi]}
  Bro: {name: Brown Lands, army: [Cel, Dag, DGu, EMy, SMi, Wil, Wol]}
  CDm: {name: Carn Dûm, centre: yes, in: [west], army: [Ang, Fcl, Gun, NDo]}
  Cel: {name: Celebrant, in: [west], army: [Aza, Bro, DGu, Fan, Lor, Wol]}
  Cit: {name: City of the Corsairs, centre: yes, army: [Hav, SGo, Sut], fleet: [Hav, SGo, SOU, TOL]}
  CMi: {name: Central Mirkwood, in: [west], army: [And, BMa, DGu, EMi, OFR, SMi]}
  Crk: {name: Carrock, centre: yes, in: [west], army: [BMa, Eot, Fra, HPa, NMi, OFo]}
  Crn: {name: Carnen, in: [west], army: [Ere, Esg, Iro, NRh, RRu]}
  Dag: {name: Dagorlad, army: [Bro, DMa, ELi, EMy, Nin, SRh, Udu, Wil]}
  DGu: {name: Dol Guldur, also: [Dol Guldor], centre: yes, fortress: 1, in: [west],
        army: [And, Bro, Cel, CMi, Lor, SMi]}
  DMa: {name: Dead Marshes, army: [Dag, Nin, NIt]}
  Dru: {name: Drúwaith Iaur, centre: yes, in: [west],
        army: [Adt, Ene, Gap, HDe, WWa], fleet: [Adt, Ene, WES]}
  Dun: {name: Dunland, centre: yes, in: [west], army: [Gre, Gwa, Hol, Ise, WWa]}
  Eas: {name: Eastfold, in: [west], army: [Ano, Edo, Ent]}
  Edo: {name: Edoras, centre: yes, in: [west], army: [Eas, EEm, Ent, HDe, WEm]}
  EEm: {name: East Emnet, centre: yes, in: [west], army: [Edo, EMy, Ent, Nin, WEm, Wol]}
  EKH: {name: Elven King's Halls, also: [Elven Kings Halls], centre: yes, fortress: 1, in: [west],
        army: [Ere, Esg, Fra, GMo, NMi, Wit]}
  ELi: {name: Ered Lithui, army: [Dag, SRh]}
  EMi: {name: East Mirkwood, in: [west], army: [CMi, EWa, OFR, RRu, SMi]}
  EMy: {name: Emyn Muil, also: [Eryn Iuil], army: [Bro, Dag, EEm, Nin, Wol]}
  Ene: {name: Enedwaith, also: [Enc, Enodwaith], in: [west],
        army: [Dru, Gwa, Min, WWa], fleet: [Dru, Min, WES]}
  Ent: {name: Entwash, in: [west], army: [Ano, Eas, Edo, EEm, Nin]}
  Eot: {name: Éothéod, also: [Eothood], in: [west], army: [Crk, Fra, Gun, HPa]}
  Ere: {name: Erebor, centre: yes, fortress: 1, garrison: 1, in: [west],
        army: [Crn, EKH, Esg, Iro, Wit]}
  Esg: {name: Esgaroth, centre: yes, in: [west], army: [Crn, EKH, Ere, NMi, OFR, RRu]}
  Ett: {name: Ettenmoors, in: [west], army: [Amo, Ang, Iml, NDo, Rhu]}
  EWa: {name: Eastern Waste, army: [EMi, NRh, RRu, SMi, SRh, Wil]}
  Fan: {name: Fangorn, fortress: 1, in: [west], army: [Aza, Cel, WEm, Wol]}
  Far: {name: Far Harad, army: [Hdw, Kha]}
  Fcl: {name: Forochel, in: [west], army: [Blu, CDm, Fdw, Lhu, NDo, Nen], fleet: [Blu, Fdw, ICE]}
  Fdw: {name: Forodwaith, in: [west], army: [Fcl, NWa], fleet: [Fcl, ICE]}
  Fld: {name: Forlond, centre: yes, in: [west], army: [For, GHa], fleet: [For, GHa, GUL, WES]}
  For: {name: Forlindon, in: [west], army: [Fld], fleet: [Fld, ICE, WES]}
  Fra: {name: Framsburg, in: [west], army: [Crk, EKH, Eot, GMo, Gun, NMi]}
  Gap: {name: Gap of Rohan, in: [west], army: [Dru, HDe, Ise, WEm, WWa]}
  GHa: {name: Grey Havens, centre: yes, in: [west],
        army: [Blu, Bra, Fld, Har, Hln, Lhu, Shi], fleet: [Fld, GUL, Har]}
  Gla: {name: Gladden Fields, centre: yes, in: [west], army: [And, Aza, KDu, Lor, OFo]}
  GMo: {name: Grey Mountains, in: [west], army: [EKH, Fra, Gun, Wit]}
  Gor: {name: Gorgoroth, army: [Bar, MMo, Nur, Oro]}
  Gre: {name: Greenway, in: [west], army: [Bra, Dun, Gwa, Hol, SDo]}
  Gun: {name: Gundabad, in: [west], army: [Ang, CDm, Eot, Fra, GMo]}
  Gwa: {name: Gwathló, in: [west], army: [Bra, Dun, Ene, Gre, Min, WWa]}
  Har: {name: Harlond, in: [west], army: [GHa, Hln], fleet: [GHa, GUL, Hln, WES]}
  Hav: {name: Havens of Umbar, centre: yes, army: [Cit, Sut], fleet: [Cit, SOU]}
  HDe: {name: Helm's Deep, also: [Helms Deep], centre: yes, fortress: 1, in: [west],
        army: [Dru, Edo, Gap, WEm]}
  Hdw: {name: Haradwaith, army: [Far, Hrd, Kha, NHa]}
  Hln: {name: Harlindon, in: [west], army: [GHa, Har, Min], fleet: [Har, Min, WES]}
  Hol: {name: Hollin, centre: yes, in: [west], army: [Dun, Gre, Iml, KDu, Rhu, SDo]}
  HPa: {name: High Pass, in: [west], army: [Crk, Eot, Iml, OFo]}
  Hrd: {name: Harad, centre: yes, army: [Hdw, NHa, Por, SGo, Sut]}
  Iml: {name: Imladris, also: [Rivendell], centre: yes, fortress: 1, garrison: 1, in: [west],
        army: [Ett, Hol, HPa, Rhu]}
  Iro: {name: Iron Hills, centre: yes, fortress: 1, garrison: 1, in: [west],
        army: [Crn, Ere, NRh, NWa, Wit]}
  Ise: {name: Isengard, centre: yes, fortress: 1, in: [west], army: [Dun, Gap, WEm, WWa]}
  KDu: {name: Khazad-dûm, centre: yes, fortress: 1, in: [west], army: [Aza, Gla, Hol]}
  Kha: {name: Khand, centre: yes, army: [Far, Hdw, NHa, Nur]}
  Lam: {name: Lamedon, centre: yes, in: [west], army: [Anf, Bel, Leb], fleet: [Anf, BAY, Bel]}
  Leb: {name: Lebennin, centre: yes, in: [west],
        army: [Bel, Lam, Los, Por, SIt], fleet: [Bel, SIt, TOL]}
  Lhu: {name: Lhûn, in: [west], army: [Blu, Fcl, GHa, Nen, Shi]}
  Lor: {name: Lórien, centre: yes, fortress: 1, garrison: 1, in: [west],
        army: [And, Aza, Cel, DGu, Gla]}
  Los: {name: Lossarnach, in: [west], army: [Leb, MTi, Osg, SIt]}
  Min: {name: Minhiriath, centre: yes, in: [west],
        army: [Bra, Ene, Gwa, Hln], fleet: [Ene, Hln, WES]}
  MMo: {name: Minas Morgul, centre: yes, fortress: 1, army: [Gor, NIt, Osg, SIt]}
  MTi: {name: Minas Tirith, centre: yes, fortress: 1, in: [west], army: [Ano, Los, Osg]}
  NDo: {name: North Downs, in: [west], army: [Amo, Ang, Bre, CDm, Ett, Fcl, Nen]}
  Nen: {name: Nenuial, in: [west], army: [Bre, Fcl, Lhu, NDo, Shi]}
  NHa: {name: Near Harad, army: [Hdw, Hrd, Kha, Por]}
  Nin: {name: Nindalf, army: [Ano, Dag, DMa, EEm, EMy, Ent, NIt]}
  NIt: {name: North Ithilien, also: [North Itilien], army: [Ano, DMa, MMo, Nin, Osg]}
  NMi: {name: North Mirkwood, in: [west], army: [BMa, Crk, EKH, Esg, Fra, OFR]}
  NRh: {name: North Rhûn, army: [Crn, EWa, Iro, RRu]}
  Nur: {name: Nurn, centre: yes, army: [Bar, Gor, Kha]}
  NWa: {name: Northern Waste, in: [west], army: [Fdw, Iro, Wit]}
  OFo: {name: Old Ford, in: [west], army: [And, BMa, Crk, Gla, HPa]}
  OFR: {name: Old Forest Road, in: [west], army: [BMa, CMi, EMi, Esg, NMi, RRu]}
  Oro: {name: Orodruin, army: [Bar, Gor, Udu]}
  Osg: {name: Osgiliath, centre: yes, in: [west], army: [Ano, Los, MMo, MTi, NIt, SIt]}
  Por: {name: Poros, army: [Hrd, Leb, NHa, SGo, SIt], fleet: [SGo, SIt, TOL]}
  Rhu: {name: Rhudaur, also: [Rhudaer], in: [west], army: [Amo, Ett, Hol, Iml, SDo]}
  RRu: {name: River Running, centre: yes, in: [west], army: [Crn, EMi, Esg, EWa, NRh, OFR]}
  SDo: {name: South Downs, in: [west], army: [Amo, Bra, Bre, Gre, Hol, Rhu, Shi]}
  SGo: {name: South Gondor, centre: yes, army: [Cit, Hrd, Por, Sut], fleet: [Cit, Por, TOL]}
  Shi: {name: The Shire, also: [Shire], centre: yes, fortress: 1, garrison: 1, in: [west],
        army: [Bra, Bre, GHa, Lhu, Nen, SDo]}
  SIt: {name: South Ithilien, also: [South Itilien], centre: yes,
        army: [Leb, Los, MMo, Osg, Por], fleet: [Leb, Por, TOL]}
  SMi: {name: South Mirkwood, in: [west], army: [Bro, CMi, DGu, EMi, EWa, Wil]}
  SRh: {name: South Rhûn, centre: yes, army: [Dag, ELi, EWa, Wil]}
  Sut: {name: Sutherland, army: [Cit, Hav, Hrd, SGo]}
  Udu: {name: Udûn, centre: yes, fortress: 1, army: [Bar, Dag, Oro]}
  WEm: {name: West Emnet, in: [west], army: [Edo, EEm, Fan, Gap, HDe, Ise, Wol]}
  Wil: {name: Wilderland, army: [Bro, Dag, EWa, SMi, SRh]}
  Wit: {name: Withered Heath, in: [west], army: [EKH, Ere, GMo, Iro, NWa]}
  Wol: {name: Wold, centre: yes, in: [west], army: [Bro, Cel, EEm, EMy, Fan, WEm]}
  WWa: {name: Western Waste, in: [west], army: [Dru, Dun, Ene, Gap, Gwa, Ise]}
  BAY: {name: Bay of Belfalas, kind: sea, fleet: [Adt, Anf, Bel, Lam, SOU, TOL, WES]}
  GUL: {name: Gulf of Lune, kind: sea, fleet: [Fld, GHa, Har, WES]}
  ICE: {name: Ice Bay of Forochel, kind: sea, fleet: [Blu, Fcl, Fdw, For, WES]}
  SOU: {name: Southern Sea, kind: sea, fleet: [BAY, Cit, Hav, TOL, WES]}
  TOL: {name: Tolfalas, kind: sea, fleet: [BAY, Bel, Cit, Leb, Por, SGo, SIt, SOU]}
  WES: {name: Western Sea, kind: sea,
        fleet: [Adt, BAY, Dru, Ene, Fld, For, GUL, Har, Hln, ICE, Min, SOU]}
  OB1: {name: Off Board 1, kind: land, off board: yes}
  OB2: {name: Off Board 2, kind: land, off board: yes}
  OB3: {name: Off Board 3, kind: land, off board: yes}

borders:
  - {from: OB1, to: [ELi, NRh, Nur, SRh], for: army}
  - {from: OB2, to: [ELi, NRh, Nur, SRh], for: army}
  - {from: OB3, to: [ELi, NRh, Nur, SRh], for: army}
  - {between: [Anf, Dru], for: mountains}
  - {between: [Anf, HDe], for: mountains}
  - {between: [Ang, Eot], for: mountains}
  - {between: [Aza, Dun], for: mountains}
  - {between: [Aza, Hol], for: mountains}
  - {between: [Bar, ELi], for: mountains}
  - {between: [Blu, Fld], for: mountains}
  - {between: [Blu, For], for: mountains}
  - {between: [Bra, Hln], for: mountains}
  - {between: [CDm, Fdw], for: mountains}
  - {between: [DMa, Udu], for: mountains}
  - {between: [Dun, Fan], for: mountains}
  - {between: [ELi, Nur], for: mountains}
  - {between: [ELi, Udu], for: mountains}
  - {between: [Eas, Lam], for: mountains}
  - {between: [Eas, MTi], for: mountains}
  - {between: [Edo, Lam], for: mountains}
  - {between: [Eot, Ett], for: mountains}
  - {between: [Ett, HPa], for: mountains}
  - {between: [Fan, Ise], for: mountains}
  - {between: [Fdw, Gun], for: mountains}
  - {between: [GMo, NWa], for: mountains}
  - {between: [Gun, NWa], for: mountains}
  - {between: [HDe, Lam], for: mountains}
  - {between: [Iml, KDu], for: mountains}
  - {between: [Iml, OFo], for: mountains}
  - {between: [KDu, OFo], for: mountains}
  - {between: [Lam, MTi], for: mountains}
  - {between: [Leb, MTi], for: mountains}
  - {between: [MMo, Nur], for: mountains}
  - {between: [MMo, Oro], for: mountains}
  - {between: [NHa, Nur], for: mountains}
  - {between: [NIt, Oro], for: mountains}
  - {between: [NIt, Udu], for: mountains}
  - {between: [Nur, Por], for: mountains}
  - {between: [Nur, SIt], for: mountains}
