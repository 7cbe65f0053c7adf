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
  Iml: {name: Imladris, centre: yes, fortress: 1, garrison: 1, in: [west],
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
