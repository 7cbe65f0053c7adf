# The ten-power board of the e-mail judges (1991), which is nearest to version IV.
title: Youngstown
version: 1
victory: 37
rules:
  - Ten powers play standard Diplomacy on a board that runs from the Atlantic to the Pacific.
  - Suez is a sea space within Egypt. A unit in one never blocks the other.
  - Fleets may use the coast of Omsk.

powers:
  Austria:
    adjective: Austrian
    home: [bud, klu, tri, vie]
    units: [A bud, A klu, A vie, F tri]
  China:
    adjective: Chinese
    home: [can, han, pek]
    units: [A han, A pek, F can]
  England:
    adjective: English
    home: [edi, joh, lon, lvp]
    units: [F edi, F joh, F lon, F lvp]
  France:
    adjective: French
    home: [bre, mar, par, sai]
    units: [A mar, A par, F bre, F sai]
  Germany:
    adjective: German
    home: [ber, kie, mun, pos]
    units: [A ber, A mun, A pos, F kie]
  India:
    adjective: Indian
    letter: N
    home: [cal, del, mad]
    units: [A cal, A del, F mad]
  Italy:
    adjective: Italian
    home: [mag, nap, rom, ven]
    units: [A rom, A ven, F mag, F nap]
  Japan:
    adjective: Japanese
    home: [kyo, osa, tok]
    units: [F kyo, F osa, F tok]
  Russia:
    adjective: Russian
    home: [mos, oms, sev, stp, vla, war]
    units: [A mos, A oms, A war, F sev, F stp/sc, F vla]
  Turkey:
    adjective: Turkish
    home: [ank, bag, con, smy]
    units: [A bag, A con, A smy, F ank]

spaces:
  adr:
    name: Adriatic Sea
    also: [ADS]
    fleet: [alb, apu, ion, mon, tri, ven]
  aeg:
    name: Aegean Sea
    also: [AES, Egean Sea]
    fleet: [bul/sc, con, eas, gre, ion, smy]
  afg:
    name: Afghanistan
    army: [del, ira, kas, snd, tur]
  alb:
    name: Albania
    army: [gre, mon, ser]
    fleet: [adr, gre, ion, mon]
  alg:
    name: Algeria
    army: [mor, sah, tun]
    fleet: [mor, tun, wes]
  and:
    name: Andaman Sea
    fleet: [bob, brm, eio, joh, mal, sum, tha/wc]
  ank:
    name: Ankara
    also: [Angora]
    army: [arm, con, smy]
    fleet: [arm, bla, con]
  ann:
    name: Annam
    army: [cam, lao, sai, vtn]
    fleet: [got, sai, sch, vtn]
  apu:
    name: Apulia
    army: [nap, rom, ven]
    fleet: [adr, ion, nap, ven]
  ara:
    name: Arabian Sea
    fleet: [goa, ira, mad, per, raj, snd, som, wio, yem]
  arm:
    name: Armenia
    army: [ank, bag, ira, sev, smy, syr]
    fleet: [ank, bla, sev]
  bag:
    name: Baghdad
    army: [arm, ira, jor, nej, syr]
    fleet: [ira, nej/ec, per]
  bal:
    name: Baltic Sea
    shared: [BAS]
    fleet: [ber, bot, den, kie, lvn, pos, pru, swe]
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
    army: [kie, pos, sax]
    fleet: [bal, kie, pos]
  bla:
    name: Black Sea
    also: [BLK, BLS, BS]
    fleet: [ank, arm, bul/ec, con, rum, sev]
  bob:
    name: Bay of Bengal
    short: BoB
    also: [Bengal]
    fleet: [and, brm, cal, eio, mad]
  boh:
    name: Bohemia
    army: [gal, mun, sax, sil, tyr, vie]
  bor:
    name: Borneo
    centre: yes
    army: [bru]
    fleet: [bru, cel, gos, mal, sch]
  bot:
    name: Gulf of Bothnia
    also: [GoB, G of B, GBo, Bothnian Gulf]
    fleet: [bal, fin, lvn, stp/sc, swe]
  bre:
    name: Brest
    army: [gas, par, pic]
    fleet: [eng, gas, mao, pic]
  brm:
    name: Burma
    also: [Bma]
    shared: [Bur]
    centre: yes
    army: [cal, sha, sik, tha, tib]
    fleet: [and, bob, cal, tha/wc]
  bru:
    name: Brunei
    army: [bor]
    fleet: [bor, gos, sch]
  bud:
    name: Budapest
    army: [klu, mon, ser, tri, vie]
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
  cal:
    name: Calcutta
    army: [brm, dec, del, mad, nep, tib]
    fleet: [bob, brm, mad]
  cam:
    name: Cambodia
    centre: yes
    army: [ann, lao, sai, tha]
    fleet: [gos, sai, tha/ec]
  can:
    name: Canton
    army: [han, pek, sik]
    fleet: [ecs, got, pek, sch, sik, yel]
  cel:
    name: Celebes Sea
    fleet: [bor, jav, mal, phi, sch, spo, tim]
  cey:
    name: Ceylon
    also: [Sri Lanka]
    centre: yes
    army: []
    fleet: [eio, wio]
  cly:
    name: Clyde
    army: [edi, lvp]
    fleet: [edi, lvp, nao, nwg]
  con:
    name: Constantinople
    also: [Istanbul, Cple]
    army: [ank, bul, smy]
    fleet: [aeg, ank, bla, bul/ec, bul/sc, smy]
  dan:
    name: Danakil
    army: [eth, mag]
    fleet: [eth, goa, mag]
  dec:
    name: Deccan
    army: [cal, del, mad, raj]
  del:
    name: Delhi
    army: [afg, cal, dec, kas, nep, raj, snd]
  den:
    name: Denmark
    centre: yes
    army: [kie, swe]
    fleet: [bal, hel, kie, nth, ska, swe]
  eaf:
    name: East Africa
    short: EAf
    also: [EAfr]
    shared: [Eas]
    army: [eth, mag, obg, sud]
    fleet: [mag, obg, som]
  eas:
    name: Eastern Mediterranean
    also: [EMS, EME, EM, EMed, East Med, EMD]
    fleet: [aeg, egy/nc, ion, jor/nc, pen, smy, sue, syr]
  ecs:
    name: East China Sea
    short: ECS
    shared: [Eas]
    fleet: [can, for, fuj, hon, kor, osa, phi, sch, soj, spo, yel]
  edi:
    name: Edinburgh
    also: [Edinboro, Edinborough]
    army: [cly, lvp, yor]
    fleet: [cly, nth, nwg, yor]
  egy:
    name: Egypt
    centre: yes
    army: [fez, jor, pen, sud]
    coasts:
      ec: [jor/wc, red, sud, sue]
      nc: [eas, jor/nc, pen, sue]
  eio:
    name: East Indian Ocean
    short: EIO
    also: [EInd]
    shared: [Eas]
    fleet: [and, bob, cey, jav, mad, mal, sum, tim, wio]
  eng:
    name: English Channel
    also: [ECH, ENC, EC, Eng Ch]
    fleet: [bel, bre, iri, lon, mao, nth, pic, wal]
  eth:
    name: Ethiopia
    centre: yes
    army: [dan, eaf, mag, sud]
    fleet: [dan, goa, red, sud]
  fez:
    name: Fezzan
    army: [egy, lib, pen, sah, sud]
  fin:
    name: Finland
    army: [nwy, stp, swe]
    fleet: [bot, stp/sc, swe]
  for:
    name: Formosa
    also: [Taiwan]
    centre: yes
    army: []
    fleet: [ecs, sch]
  fuj:
    name: Fuji
    army: [kyo, osa, tok]
    fleet: [ecs, osa, spo, tok]
  gal:
    name: Galicia
    army: [boh, klu, rum, sil, ukr, vie, war]
  gas:
    name: Gascony
    army: [bre, bur, mar, par, spa]
    fleet: [bre, mao, spa/nc]
  goa:
    name: Gulf of Aden
    short: GoA
    fleet: [ara, dan, eth, mag, red, som, yem]
  gos:
    name: Gulf of Siam
    short: GoS
    fleet: [bor, bru, cam, joh, mal, sai, sch, tha/ec]
  got:
    name: Gulf of Tonkin
    short: GoT
    fleet: [ann, can, sch, sik, vtn]
  gre:
    name: Greece
    centre: yes
    army: [alb, bul, ser]
    fleet: [aeg, alb, bul/sc, ion]
  han:
    name: Hankow
    army: [can, kan, pek, sik]
  hel:
    name: Helgoland Bight
    also: [Heligoland Bight, HGB, HB]
    fleet: [den, hol, kie, nth]
  hir:
    name: Hirosaki
    army: [kyo, tok]
    fleet: [kyo, soj, tok]
  hok:
    name: Hokkaido
    army: []
    fleet: [npo, soj]
  hol:
    name: Holland
    also: [Netherlands]
    centre: yes
    army: [bel, kie, ruh]
    fleet: [bel, hel, kie, nth]
  hon:
    name: Honshu
    army: [kyo, osa]
    fleet: [ecs, kyo, osa, soj]
  inn:
    name: Inner Mongolia
    also: [IMon, IMo]
    shared: [Mon]
    army: [kan, man, omo, pek, sin]
  ion:
    name: Ionian Sea
    also: [IOS]
    fleet: [adr, aeg, alb, apu, eas, gre, lib, nap, pen, tun, tys]
  ira:
    name: Iran
    also: [Persia]
    shared: [Per]
    centre: yes
    army: [afg, arm, bag, sev, snd, tur]
    fleet: [ara, bag, per, snd]
  ire:
    name: Ireland
    centre: yes
    army: []
    fleet: [iri, nao]
  iri:
    name: Irish Sea
    also: [IRS, IS]
    fleet: [eng, ire, lvp, mao, nao, wal]
  jav:
    name: Java
    centre: yes
    army: []
    fleet: [cel, eio, mal, tim]
  joh:
    name: Johore
    also: [Johor]
    army: [tha]
    fleet: [and, gos, mal, tha/ec, tha/wc]
  jor:
    name: Jordan
    army: [bag, egy, nej, syr]
    coasts:
      nc: [eas, egy/nc, syr]
      wc: [egy/ec, nej/wc, red]
  kan:
    name: Kansu
    army: [han, inn, pek, sik, sin, tib]
  kar:
    name: Karafuto
    centre: yes
    army: [sak]
    fleet: [npo, sak, soj, soo]
  kas:
    name: Kashmir
    army: [afg, del]
  kie:
    name: Kiel
    army: [ber, den, hol, mun, ruh, sax]
    fleet: [bal, ber, den, hel, hol]
  klu:
    name: Cluj
    short: Clu
    also: [Klug]
    army: [bud, gal, rum, ser, vie]
  kor:
    name: Korea
    centre: yes
    army: [man, vla]
    fleet: [ecs, man, soj, vla, yel]
  kyo:
    name: Kyoto
    army: [fuj, hir, hon, osa, tok]
    fleet: [hir, hon, soj]
  lao:
    name: Laos
    army: [ann, cam, sha, sik, tha, vtn]
  lib:
    name: Libya
    army: [fez, pen, sah, tun]
    fleet: [ion, pen, tun]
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
  mad:
    name: Madras
    army: [cal, dec, raj]
    fleet: [ara, bob, cal, eio, raj, wio]
  mag:
    name: Mogadiscio
    short: Mog
    also: [Mogadishu]
    army: [dan, eaf, eth]
    fleet: [dan, eaf, goa, som]
  mal:
    name: Malay Sea
    fleet: [and, bor, cel, eio, gos, jav, joh, sum]
  man:
    name: Manchuria
    centre: yes
    army: [inn, kor, omo, pek, sib, vla]
    fleet: [kor, pek, yel]
  mao:
    name: Mid-Atlantic Ocean
    also: [MAT, MAtl, Mid Atl, Mid Atlantic, MA]
    fleet: [bre, eng, gas, iri, mor, nao, obb, por, sat, spa/nc, spa/sc, wes]
  mar:
    name: Marseilles
    also: [Mrs]
    army: [bur, gas, pie, spa]
    fleet: [lyo, pie, spa/sc]
  mon:
    name: Montenegro
    army: [alb, bud, ser, tri]
    fleet: [adr, alb, tri]
  mor:
    name: Morocco
    centre: yes
    army: [alg, obd, sah]
    fleet: [alg, mao, obd, sat, wes]
  mos:
    name: Moscow
    also: [Muscovy, Moskva]
    army: [lvn, oms, sev, stp, ukr, war]
  mun:
    name: Munich
    also: [Munchen]
    army: [boh, bur, kie, ruh, sax, tyr]
  nao:
    name: North Atlantic Ocean
    also: [NAt, NAtl, North Atlantic]
    fleet: [cly, ire, iri, lvp, mao, nwg, oba]
  nap:
    name: Naples
    also: [Napoli]
    army: [apu, rom]
    fleet: [apu, ion, rom, tys]
  nej:
    name: Nejd
    army: [bag, jor, yem]
    coasts:
      ec: [bag, per, yem]
      wc: [jor/wc, red, yem]
  nep:
    name: Nepal
    army: [cal, del, tib]
  npo:
    name: North Pacific Ocean
    short: NPO
    also: [NPac, N Pac]
    fleet: [hok, kar, obl, sib, soj, soo, spo, tok]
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
  oba:
    name: Box A
    short: OBA
    also: [Off Board A]
    off board: yes
    fleet: [nao, obb, obl]
  obb:
    name: Box B
    short: OBB
    also: [Off Board B]
    off board: yes
    fleet: [mao, oba, obc, obk, obl]
  obc:
    name: Box C
    short: OBC
    also: [Off Board C]
    off board: yes
    fleet: [obb, obd, obh, obi, obj, obk, sat]
  obd:
    name: Box D
    short: OBD
    also: [Off Board D]
    off board: yes
    army: [mor, obe, obf, obg]
    fleet: [mor, obc, obg]
  obe:
    name: Box E
    short: OBE
    also: [Off Board E]
    off board: yes
    army: [obd, obg, sah]
  obf:
    name: Box F
    short: OBF
    also: [Off Board F]
    off board: yes
    army: [obd, obg, sud]
  obg:
    name: Box G
    short: OBG
    also: [Off Board G]
    off board: yes
    army: [eaf, obd, obe, obf]
    fleet: [eaf, obd, obh]
  obh:
    name: Box H
    short: OBH
    also: [Off Board H]
    off board: yes
    fleet: [obc, obg, obi, som]
  obi:
    name: Box I
    short: OBI
    also: [Off Board I]
    off board: yes
    fleet: [obc, obh, wio]
  obj:
    name: Box J
    short: OBJ
    also: [Off Board J]
    off board: yes
    fleet: [obc, obk, tim]
  obk:
    name: Box K
    short: OBK
    also: [Off Board K]
    off board: yes
    fleet: [obb, obc, obj, obl, spo]
  obl:
    name: Box L
    short: OBL
    also: [Off Board L]
    off board: yes
    fleet: [npo, oba, obb, obk]
  omo:
    name: Outer Mongolia
    short: OMo
    also: [Mongolia, OMon]
    shared: [Mon]
    centre: yes
    army: [inn, man, sib, sin]
  oms:
    name: Omsk
    army: [mos, sib, stp, tur]
    fleet: [sib, stp/nc]
  osa:
    name: Osaka
    army: [fuj, hon, kyo]
    fleet: [ecs, fuj, hon]
  par:
    name: Paris
    army: [bre, bur, gas, pic]
  pek:
    name: Peking
    also: [Beijing]
    army: [can, han, inn, kan, man]
    fleet: [can, man, yel]
  pen:
    name: Pentapolis
    centre: yes
    army: [egy, fez, lib]
    fleet: [eas, egy/nc, ion, lib]
  per:
    name: Persian Gulf
    fleet: [ara, bag, ira, nej/ec, yem]
  phi:
    name: Philippines
    centre: yes
    army: []
    fleet: [cel, ecs, sch, spo]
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
  pos:
    name: Posen
    army: [ber, pru, sax, sil]
    fleet: [bal, ber, pru]
  pru:
    name: Prussia
    army: [lvn, pos, sil, war]
    fleet: [bal, lvn, pos]
  raj:
    name: Rajasthan
    army: [dec, del, mad, snd]
    fleet: [ara, mad, snd]
  red:
    name: Red Sea
    fleet: [egy/ec, eth, goa, jor/wc, nej/wc, sud, sue, yem]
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
    army: [bul, gal, klu, ser, sev, ukr]
    fleet: [bla, bul/ec, sev]
  sah:
    name: Sahara
    army: [alg, fez, lib, mor, obe, tun]
  sai:
    name: Saigon
    army: [ann, cam]
    fleet: [ann, cam, gos, sch]
  sak:
    name: Sakhalin
    army: [kar]
    fleet: [kar, soj, soo]
  sat:
    name: South Atlantic Ocean
    short: SAt
    also: [SAtl, SAO]
    fleet: [mao, mor, obc]
  sax:
    name: Saxony
    army: [ber, boh, kie, mun, pos, sil]
  sch:
    name: South China Sea
    short: SCh
    also: [SCS]
    fleet: [ann, bor, bru, can, cel, ecs, for, gos, got, phi, sai]
  ser:
    name: Serbia
    centre: yes
    army: [alb, bud, bul, gre, klu, mon, rum]
  sev:
    name: Sevastopol
    also: [Sebastopol, Seb]
    army: [arm, ira, mos, rum, ukr]
    fleet: [arm, bla, rum]
  sha:
    name: Shan
    army: [brm, lao, sik, tha]
  sib:
    name: Siberia
    army: [man, omo, oms, sin, tur, vla]
    fleet: [npo, oms, soo, vla]
  sik:
    name: Sikang
    army: [brm, can, han, kan, lao, sha, tib, vtn]
    fleet: [can, got, vtn]
  sil:
    name: Silesia
    army: [boh, gal, pos, pru, sax, war]
  sin:
    name: Sinkiang
    centre: yes
    army: [inn, kan, omo, sib, tib, tur]
  ska:
    name: Skagerrak
    also: [Skagerrack, SKG]
    fleet: [den, nth, nwy, swe]
  smy:
    name: Smyrna
    army: [ank, arm, con, syr]
    fleet: [aeg, con, eas, syr]
  snd:
    name: Sind
    shared: [Sin]
    army: [afg, del, ira, raj]
    fleet: [ara, ira, raj]
  soj:
    name: Sea of Japan
    short: SoJ
    fleet: [ecs, hir, hok, hon, kar, kor, kyo, npo, sak, soo, tok, vla]
  som:
    name: Somali Sea
    fleet: [ara, eaf, goa, mag, obh, wio]
  soo:
    name: Sea of Okhotsk
    short: SoO
    fleet: [kar, npo, sak, sib, soj, vla]
  spa:
    name: Spain
    centre: yes
    army: [gas, mar, por]
    coasts:
      nc: [gas, mao, por]
      sc: [lyo, mao, mar, por, wes]
  spo:
    name: South Pacific Ocean
    short: SPO
    also: [SPac, S Pac]
    fleet: [cel, ecs, fuj, npo, obk, phi, tim, tok]
  stp:
    name: St Petersburg
    short: StP
    also: [Saint Petersburg, St P, St Pete, St Petes, Petrograd]
    army: [fin, lvn, mos, nwy, oms]
    coasts:
      nc: [bar, nwy, oms]
      sc: [bot, fin, lvn]
  sud:
    name: Sudan
    army: [eaf, egy, eth, fez, obf]
    fleet: [egy/ec, eth, red]
  sue:
    name: Suez
    fleet: [eas, egy/ec, egy/nc, red]
  sum:
    name: Sumatra
    army: []
    fleet: [and, eio, mal]
  swe:
    name: Sweden
    centre: yes
    army: [den, fin, nwy]
    fleet: [bal, bot, den, fin, nwy, ska]
  syr:
    name: Syria
    army: [arm, bag, jor, smy]
    fleet: [eas, jor/nc, smy]
  tha:
    name: Thailand
    also: [Siam]
    centre: yes
    army: [brm, cam, joh, lao, sha]
    coasts:
      ec: [cam, gos, joh]
      wc: [and, brm, joh]
  tib:
    name: Tibet
    army: [brm, cal, kan, nep, sik, sin]
  tim:
    name: Timor Sea
    fleet: [cel, eio, jav, obj, spo]
  tok:
    name: Tokyo
    army: [fuj, hir, kyo]
    fleet: [fuj, hir, npo, soj, spo]
  tri:
    name: Trieste
    army: [bud, mon, tyr, ven, vie]
    fleet: [adr, mon, ven]
  tun:
    name: Tunis
    also: [Tunisia]
    centre: yes
    army: [alg, lib, sah]
    fleet: [alg, ion, lib, tys, wes]
  tur:
    name: Turkestan
    army: [afg, ira, oms, sib, sin]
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
    army: [boh, bud, gal, klu, tri, tyr]
  vla:
    name: Vladivostok
    army: [kor, man, sib]
    fleet: [kor, sib, soj, soo]
  vtn:
    name: Vietnam
    shared: [Vie]
    centre: yes
    army: [ann, lao, sik]
    fleet: [ann, got, sik]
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
    fleet: [alg, lyo, mao, mor, spa/sc, tun, tys]
  wio:
    name: West Indian Ocean
    short: WIO
    also: [WInd]
    shared: [Wes]
    fleet: [ara, cey, eio, mad, obi, som]
  yel:
    name: Yellow Sea
    fleet: [can, ecs, kor, man, pek]
  yem:
    name: Yemen
    centre: yes
    army: [nej]
    fleet: [ara, goa, nej/ec, nej/wc, per, red]
  yor:
    name: Yorkshire
    also: [Yks]
    army: [edi, lon, lvp, wal]
    fleet: [edi, lon, nth]

# Across and down: roughly geographic, with Europe enlarged so that its borders can be told apart.
positions:
  adr: [650, 904]
  aeg: [892, 937]
  afg: [1294, 588]
  alb: [671, 1004]
  alg: [317, 1102]
  and: [1584, 1057]
  ank: [1106, 799]
  ann: [1761, 768]
  apu: [564, 908]
  ara: [1325, 1121]
  arm: [1199, 804]
  bag: [1219, 909]
  bal: [793, 264]
  bar: [800, 0]
  bel: [444, 480]
  ber: [709, 367]
  bla: [1119, 691]
  bob: [1480, 982]
  boh: [681, 581]
  bor: [1921, 1057]
  bot: [903, 232]
  bre: [215, 590]
  brm: [1509, 872]
  bru: [1900, 952]
  bud: [782, 712]
  bul: [896, 811]
  bur: [453, 592]
  cal: [1456, 758]
  cam: [1756, 882]
  can: [1725, 551]
  cel: [2030, 1081]
  cey: [1503, 1213]
  cly: [249, 131]
  con: [1008, 807]
  dan: [1085, 1305]
  dec: [1402, 867]
  del: [1343, 700]
  den: [684, 249]
  eaf: [960, 1450]
  eas: [883, 1044]
  ecs: [1893, 600]
  edi: [356, 132]
  egy: [810, 1160]
  eio: [1624, 1250]
  eng: [240, 455]
  eth: [915, 1300]
  fez: [601, 1233]
  fin: [817, 138]
  for: [1868, 692]
  fuj: [2081, 635]
  gal: [893, 557]
  gas: [270, 690]
  goa: [1215, 1228]
  gos: [1798, 992]
  got: [1748, 705]
  gre: [781, 954]
  han: [1607, 531]
  hel: [574, 273]
  hir: [1955, 346]
  hok: [2051, 211]
  hol: [490, 370]
  hon: [1907, 452]
  inn: [1515, 314]
  ion: [595, 1123]
  ira: [1238, 699]
  ire: [104, 263]
  iri: [100, 390]
  jav: [1899, 1167]
  joh: [1690, 1034]
  jor: [1006, 1038]
  kan: [1524, 427]
  kar: [1960, 125]
  kas: [1396, 536]
  kie: [599, 375]
  klu: [895, 668]
  kor: [1744, 326]
  kyo: [2011, 452]
  lao: [1661, 791]
  lib: [499, 1201]
  lon: [315, 355]
  lvn: [1020, 300]
  lvp: [216, 240]
  lyo: [363, 883]
  mad: [1436, 1090]
  mag: [1150, 1395]
  mal: [1789, 1126]
  man: [1627, 295]
  mao: [0, 800]
  mar: [378, 775]
  mon: [693, 804]
  mor: [211, 1086]
  mos: [1130, 338]
  mun: [570, 583]
  nao: [10, 170]
  nap: [528, 1018]
  nej: [1145, 1030]
  nep: [1441, 648]
  npo: [2135, 40]
  nth: [460, 230]
  nwg: [385, 0]
  nwy: [611, 49]
  oba: [10, 10]
  obb: [0, 935]
  obc: [30, 1260]
  obd: [180, 1241]
  obe: [287, 1334]
  obf: [640, 1350]
  obg: [790, 1410]
  obh: [1410, 1410]
  obi: [1520, 1380]
  obj: [2061, 1345]
  obk: [2140, 985]
  obl: [2020, -35]
  omo: [1503, 204]
  oms: [1110, 165]
  osa: [1989, 554]
  par: [320, 620]
  pek: [1633, 419]
  pen: [694, 1144]
  per: [1266, 1014]
  phi: [2060, 843]
  pic: [345, 520]
  pie: [478, 699]
  por: [122, 800]
  pos: [817, 377]
  pru: [920, 340]
  raj: [1370, 978]
  red: [1040, 1175]
  rom: [469, 912]
  ruh: [546, 479]
  rum: [1009, 664]
  sah: [396, 1247]
  sai: [1861, 844]
  sak: [1864, 210]
  sat: [105, 1085]
  sax: [689, 474]
  sch: [1948, 852]
  ser: [784, 822]
  sev: [1147, 580]
  sha: [1562, 766]
  sib: [1480, 0]
  sik: [1548, 644]
  sil: [791, 489]
  sin: [1407, 311]
  ska: [583, 162]
  smy: [1003, 914]
  snd: [1302, 809]
  soj: [1850, 310]
  som: [1290, 1440]
  soo: [1810, 115]
  spa: [245, 800]
  spo: [2140, 740]
  stp: [940, 110]
  sud: [806, 1285]
  sue: [940, 1160]
  sum: [1682, 1143]
  swe: [708, 142]
  syr: [1112, 909]
  tha: [1632, 912]
  tib: [1496, 538]
  tim: [2055, 1213]
  tok: [2060, 320]
  tri: [672, 697]
  tun: [421, 1101]
  tur: [1256, 347]
  tus: [480, 804]
  tyr: [574, 688]
  tys: [368, 991]
  ukr: [1038, 539]
  ven: [586, 797]
  vie: [785, 607]
  vla: [1694, 185]
  vtn: [1656, 686]
  wal: [215, 350]
  war: [942, 448]
  wes: [265, 960]
  wio: [1389, 1270]
  yel: [1743, 438]
  yem: [1195, 1120]
  yor: [327, 244]
