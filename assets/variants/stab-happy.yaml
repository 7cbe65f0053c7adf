extends: standard
title: Stab-Happy
designer: Matthew Diller and Scott Rosenberg
reconstruction: >-
  The map is lost, and is redrawn from a review that lists its changes. Some borders and coasts are
  our own rulings.
rules:
  - The standard board is drawn tighter, so that every power is nearer to every other.
  - Switzerland and the Caspian Sea can be entered. Neither is a centre.
  - Moscow borders Syria and the Barents Sea, and the Ionian Sea borders Syria.
  - The Aegean is gone. Constantinople and Smyrna border Greece, and Bulgaria has only its Black Sea coast.
  - No fleet can sail into the Caspian. One must be built on the Caspian coast (cc) of Moscow or Sevastopol.

remove:
  spaces: [aeg]

merge:
  war: [ukr]
  stp: [lvn, fin]
  bal: [pru]
  bel: [ruh]
  vie: [gal]
  gre: [alb]
  tun: [naf]
  wes: [tys]
  rom: [tus]
  bre: [gas]
  par: [pic]
  mao: [iri]
  wal: [yor]
  nth: [hel, ska]

# Only the borders that merging does not settle.
spaces:
  swi:
    name: Switzerland
    army: [bur, mar, mun, pie, tyr]
  cas:
    name: Caspian Sea
    fleet: [arm/cc, mos/cc, sev/cc, syr/cc]
  war:
    fleet: [bal, sil, stp/sc]
  sil:
    fleet: [bal, ber, war]
  stp:
    coasts: {nc: [bar, nwy, mos/nc], sc: [bal, bot, swe, war]}
  mos:
    coasts: {nc: [bar, stp/nc], cc: [cas, sev/cc, syr/cc]}
  sev:
    coasts: {wc: [bla, rum, arm/wc], cc: [cas, mos/cc, arm/cc]}
  arm:
    coasts: {wc: [bla, ank, sev/wc], cc: [cas, sev/cc, syr/cc]}
  syr:
    coasts: {wc: [eas, ion, smy], cc: [cas, arm/cc, mos/cc]}
  par:
    fleet: [eng, bel, bre]
  bul:
    fleet: [bla, con, rum]
  wal:
    coasts: {wc: [eng, mao, lon, lvp], ec: [nth, edi, lon]}

borders:
  - {between: [mos, syr], for: army}
  - {between: [gre, con], for: [army, fleet]}
  - {between: [gre, smy], for: [army, fleet]}
  - [ion, smy]

powers:
  Russia:
    units: [A mos, A war, F sev/wc, F stp/sc]
