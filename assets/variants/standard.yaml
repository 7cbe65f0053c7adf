# Standard Diplomacy. Raise `version` when a border or a centre changes: seals record it.
title: Diplomacy
version: 1
first year: 1901
victory: 18
map: standard

powers:
  Austria:
    adjective: Austrian
    home: [bud, tri, vie]
    units: [A bud, A vie, F tri]
  England:
    adjective: English
    home: [edi, lon, lvp]
    units: [A lvp, F edi, F lon]
  France:
    adjective: French
    home: [bre, mar, par]
    units: [A mar, A par, F bre]
  Germany:
    adjective: German
    home: [ber, kie, mun]
    units: [A ber, A mun, F kie]
  Italy:
    adjective: Italian
    home: [nap, rom, ven]
    units: [A rom, A ven, F nap]
  Russia:
    adjective: Russian
    home: [mos, sev, stp, war]
    units: [A mos, A war, F sev, F stp/sc]
  Turkey:
    adjective: Turkish
    home: [ank, con, smy]
    units: [A con, A smy, F ank]

# `army` and `fleet` are where each can go next. `also` is what players write besides
# the code, the name and the beginnings of the name.
spaces:
  adr:
    name: Adriatic Sea
    also: [ADS]
    fleet: [alb, apu, ion, tri, ven]
  aeg:
    name: Aegean Sea
    also: [AES, Egean Sea]
    fleet: [bul/sc, con, eas, gre, ion, smy]
  alb:
    name: Albania
    army: [gre, ser, tri]
    fleet: [adr, gre, ion, tri]
  ank:
    name: Ankara
    also: [Angora]
    army: [arm, con, smy]
    fleet: [arm, bla, con]
  apu:
    name: Apulia
    army: [nap, rom, ven]
    fleet: [adr, ion, nap, ven]
  arm:
    name: Armenia
    army: [ank, sev, smy, syr]
    fleet: [ank, bla, sev]
  bal:
    name: Baltic Sea
    shared: [BAS]
    fleet: [ber, bot, den, kie, lvn, pru, swe]
  bar:
    name: Barents Sea
    also: [BRS, Barrents Sea]
    shared: [BAS]
    fleet: [nwg, nwy, stp/nc]
  bel:
    name: Belgium
    centre: yes
    army: [bur, hol, pic, ruh]
    fleet: [eng, hol, nth, pic]
  ber:
    name: Berlin
    army: [kie, mun, pru, sil]
    fleet: [bal, kie, pru]
  bla:
    name: Black Sea
    also: [BLK, BLS, BS]
    fleet: [ank, arm, bul/ec, con, rum, sev]
  boh:
    name: Bohemia
    army: [gal, mun, sil, tyr, vie]
  bot:
    name: Gulf of Bothnia
    also: [GoB, G of B, GBo, Bothnian Gulf]
    fleet: [bal, fin, lvn, stp/sc, swe]
  bre:
    name: Brest
    army: [gas, par, pic]
    fleet: [eng, gas, mao, pic]
  bud:
    name: Budapest
    army: [gal, rum, ser, tri, vie]
  bul:
    name: Bulgaria
    centre: yes
    army: [con, gre, rum, ser]
    coasts:
      ec: [bla, con, rum]
      sc: [aeg, con, gre]
  bur:
    name: Burgundy
    also: [Bgy, Burgandy]
    army: [bel, gas, mar, mun, par, pic, ruh]
  cly:
    name: Clyde
    army: [edi, lvp]
    fleet: [edi, lvp, nao, nwg]
  con:
    name: Constantinople
    also: [Istanbul, Cple]
    army: [ank, bul, smy]
    fleet: [aeg, ank, bla, bul/ec, bul/sc, smy]
  den:
    name: Denmark
    centre: yes
    army: [kie, swe]
    fleet: [bal, hel, kie, nth, ska, swe]
  eas:
    name: Eastern Mediterranean
    also: [EMS, EME, EM, EMed, East Med, EMD]
    fleet: [aeg, ion, smy, syr]
  edi:
    name: Edinburgh
    also: [Edinboro, Edinborough]
    army: [cly, lvp, yor]
    fleet: [cly, nth, nwg, yor]
  eng:
    name: English Channel
    also: [ECH, ENC, EC, Eng Ch]
    fleet: [bel, bre, iri, lon, mao, nth, pic, wal]
  fin:
    name: Finland
    army: [nwy, stp, swe]
    fleet: [bot, stp/sc, swe]
  gal:
    name: Galicia
    army: [boh, bud, rum, sil, ukr, vie, war]
  gas:
    name: Gascony
    army: [bre, bur, mar, par, spa]
    fleet: [bre, mao, spa/nc]
  gre:
    name: Greece
    centre: yes
    army: [alb, bul, ser]
    fleet: [aeg, alb, bul/sc, ion]
  hel:
    name: Helgoland Bight
    also: [Heligoland Bight, HGB, HB]
    fleet: [den, hol, kie, nth]
  hol:
    name: Holland
    also: [Netherlands]
    centre: yes
    army: [bel, kie, ruh]
    fleet: [bel, hel, kie, nth]
  ion:
    name: Ionian Sea
    also: [IOS]
    fleet: [adr, aeg, alb, apu, eas, gre, nap, tun, tys]
  iri:
    name: Irish Sea
    also: [IRS, IS]
    fleet: [eng, lvp, mao, nao, wal]
  kie:
    name: Kiel
    army: [ber, den, hol, mun, ruh]
    fleet: [bal, ber, den, hel, hol]
  lon:
    name: London
    army: [wal, yor]
    fleet: [eng, nth, wal, yor]
  lvn:
    name: Livonia
    also: [Lva]
    army: [mos, pru, stp, war]
    fleet: [bal, bot, pru, stp/sc]
  lvp:
    name: Liverpool
    also: [Lpl, Lpool]
    army: [cly, edi, wal, yor]
    fleet: [cly, iri, nao, wal]
  lyo:
    name: Gulf of Lyon
    also: [GoL, G of L, GLy, Gulf of Lyons, Gulf of Lion]
    fleet: [mar, pie, spa/sc, tus, tys, wes]
  mao:
    name: Mid-Atlantic Ocean
    also: [MAT, MAtl, Mid Atl, Mid Atlantic, MA]
    fleet: [bre, eng, gas, iri, naf, nao, por, spa/nc, spa/sc, wes]
  mar:
    name: Marseilles
    also: [Mrs]
    army: [bur, gas, pie, spa]
    fleet: [lyo, pie, spa/sc]
  mos:
    name: Moscow
    also: [Muscovy, Moskva]
    army: [lvn, sev, stp, ukr, war]
  mun:
    name: Munich
    also: [Munchen]
    army: [ber, boh, bur, kie, ruh, sil, tyr]
  naf:
    name: North Africa
    short: NAf
    also: [NAfr]
    army: [tun]
    fleet: [mao, tun, wes]
  nao:
    name: North Atlantic Ocean
    also: [NAt, NAtl, North Atlantic]
    fleet: [cly, iri, lvp, mao, nwg]
  nap:
    name: Naples
    also: [Napoli]
    army: [apu, rom]
    fleet: [apu, ion, rom, tys]
  nth:
    name: North Sea
    also: [NTS, NS, NSea, Nth Sea, NOS]
    fleet: [bel, den, edi, eng, hel, hol, lon, nwg, nwy, ska, yor]
  nwg:
    name: Norwegian Sea
    also: [NRG, NWS, Nwg Sea, Nrg Sea]
    fleet: [bar, cly, edi, nao, nth, nwy]
  nwy:
    name: Norway
    also: [Nry, Nway]
    centre: yes
    army: [fin, stp, swe]
    fleet: [bar, nth, nwg, ska, stp/nc, swe]
  par:
    name: Paris
    army: [bre, bur, gas, pic]
  pic:
    name: Picardy
    army: [bel, bre, bur, par]
    fleet: [bel, bre, eng]
  pie:
    name: Piedmont
    army: [mar, tus, tyr, ven]
    fleet: [lyo, mar, tus]
  por:
    name: Portugal
    centre: yes
    army: [spa]
    fleet: [mao, spa/nc, spa/sc]
  pru:
    name: Prussia
    army: [ber, lvn, sil, war]
    fleet: [bal, ber, lvn]
  rom:
    name: Rome
    also: [Roma]
    army: [apu, nap, tus, ven]
    fleet: [nap, tus, tys]
  ruh:
    name: Ruhr
    army: [bel, bur, hol, kie, mun]
  rum:
    name: Rumania
    also: [Romania, Roumania]
    centre: yes
    army: [bud, bul, gal, ser, sev, ukr]
    fleet: [bla, bul/ec, sev]
  ser:
    name: Serbia
    centre: yes
    army: [alb, bud, bul, gre, rum, tri]
  sev:
    name: Sevastopol
    also: [Sebastopol, Seb]
    army: [arm, mos, rum, ukr]
    fleet: [arm, bla, rum]
  sil:
    name: Silesia
    army: [ber, boh, gal, mun, pru, war]
  ska:
    name: Skagerrak
    also: [Skagerrack, SKG]
    fleet: [den, nth, nwy, swe]
  smy:
    name: Smyrna
    army: [ank, arm, con, syr]
    fleet: [aeg, con, eas, syr]
  spa:
    name: Spain
    centre: yes
    army: [gas, mar, por]
    coasts:
      nc: [gas, mao, por]
      sc: [lyo, mao, mar, por, wes]
  stp:
    name: St Petersburg
    short: StP
    also: [Saint Petersburg, St P, St Pete, St Petes, Petrograd]
    army: [fin, lvn, mos, nwy]
    coasts:
      nc: [bar, nwy]
      sc: [bot, fin, lvn]
  swe:
    name: Sweden
    centre: yes
    army: [den, fin, nwy]
    fleet: [bal, bot, den, fin, nwy, ska]
  syr:
    name: Syria
    army: [arm, smy]
    fleet: [eas, smy]
  tri:
    name: Trieste
    army: [alb, bud, ser, tyr, ven, vie]
    fleet: [adr, alb, ven]
  tun:
    name: Tunis
    also: [Tunisia]
    centre: yes
    army: [naf]
    fleet: [ion, naf, tys, wes]
  tus:
    name: Tuscany
    army: [pie, rom, ven]
    fleet: [lyo, pie, rom, tys]
  tyr:
    name: Tyrolia
    also: [Tyo, Trl, Tyl, Tirol]
    army: [boh, mun, pie, tri, ven, vie]
  tys:
    name: Tyrrhenian Sea
    also: [TYH, TYN, TYRS, TS]
    shared: [Tyr]
    fleet: [ion, lyo, nap, rom, tun, tus, wes]
  ukr:
    name: Ukraine
    army: [gal, mos, rum, sev, war]
  ven:
    name: Venice
    also: [Venezia, Venetia]
    army: [apu, pie, rom, tri, tus, tyr]
    fleet: [adr, apu, tri]
  vie:
    name: Vienna
    also: [Wien]
    army: [boh, bud, gal, tri, tyr]
  wal:
    name: Wales
    army: [lon, lvp, yor]
    fleet: [eng, iri, lon, lvp]
  war:
    name: Warsaw
    also: [Warszawa]
    army: [gal, lvn, mos, pru, sil, ukr]
  wes:
    name: Western Mediterranean
    also: [WMS, WME, WM, WMed, West Med, WMD]
    fleet: [lyo, mao, naf, spa/sc, tun, tys]
  yor:
    name: Yorkshire
    also: [Yks]
    army: [edi, lon, lvp, wal]
    fleet: [edi, lon, nth]
