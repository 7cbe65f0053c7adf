# Centres, builds, removals and victory.

centres change hands in the Fall, not the Spring:
  centres: {Germany: [kie], England: [bel, hol]}
  S1901M:
    Germany: {A kie - hol: ok}
    centres: {England: [bel, hol], Germany: [kie]}
  F1901M:
    Germany: {A hol - bel: ok}
    centres: {England: [hol], Germany: [bel, kie]}

a fleet on a coast takes the centre, and other provinces have no owner:
  centres: {}
  F1901M:
    France: {F lyo - spa/sc: ok, A par - bur: ok}
    centres: {France: [spa]}

centres wait for the retreats, and a retreat can take one:
  centres: {Austria: [ser], Turkey: [gre]}
  F1901M:
    Turkey: {A bul - ser: ok, A alb S A bul - ser: ok}
    Austria:
      A ser H: ok, dislodged by bul
    centres: {Austria: [ser], Turkey: [gre]}
  F1901R:
    Austria: {A ser R gre: ok}
    centres: {Austria: [gre], Turkey: [ser]}

centres do not wait for a unit with no retreat:
  centres: {France: [tun]}
  F1901M:
    Italy: {F ion - tun: ok, A naf S F ion - tun: ok}
    France:
      A tun H: ok, dislodged by ion
    centres: {Italy: [tun]}

the eighteenth centre wins, in the Fall:
  centres:
    Turkey: [ank, bud, bul, con, gre, mos, nap, rom, rum, ser, sev, smy, tri, tun, ven, vie, war]
  S1901M:
    Turkey: {A tyr - mun: ok}
    winner: nobody
  F1901M:
    Turkey: {A mun H: ok}
    winner: Turkey

a build needs an empty home centre that is still owned:
  units: {Russia: [A mos]}
  centres: {Russia: [mos, rum, sev, swe], Germany: [war]}
  W1901A:
    Russia: {A mos B: imp, A war B: imp, A rum B: imp, A ukr B: imp, F sev B: ok}

a build without a letter is an army inland, and unclear on a coast (4.C.3):
  units: {}
  centres: {Austria: [bud, tri]}
  W1901A:
    Austria: {Build Trieste: unread, Build Budapest: ok}
    units: {Austria: [A bud]}

a fleet inland does not become an army (4.C.4):
  units: {}
  centres: {Austria: [bud]}
  W1901A:
    Austria: {F bud B: imp}
    units: {}

the first legal builds count (4.D.4):
  units: {Austria: [A ser, A gal]}
  centres: {Austria: [bud, tri, vie]}
  W1901A:
    Austria: {F vie B: imp, F tri B: ok, A bud B: extra}

one build in a province, whichever the coast (4.D.5):
  units: {}
  centres: {Russia: [mos, stp]}
  W1901A:
    Russia: {F stp/sc B: ok, F stp/nc B: extra, A stp B: extra, A mos B: ok}

the first legal removals count (4.D.6):
  units: {Italy: [A ven, A apu, F ion], Austria: [A tri]}
  centres: {Italy: [rom, ven], Austria: [tri]}
  W1901A:
    Italy: {A tri D: nsu, A apu D: ok, F ion D: extra}

builds may be waived or left unordered (4.D.7):
  units: {}
  centres: {Austria: [bud], Italy: [rom]}
  W1901A:
    Austria: {waive: ok, A bud B: extra}
    units: {}

a power that is level neither builds nor removes:
  units: {Italy: [A apu]}
  centres: {Italy: [rom]}
  W1901A:
    Italy: {A apu D: imp, A rom B: imp}

# Finland is next to Sweden, though far from home; Bohemia is two steps from any.
civil disorder counts from owned centres, not from home (4.D.8):
  units: {Italy: [A fin, A boh, A ven]}
  centres: {Italy: [swe, ven]}
  W1901A:
    Italy: {A boh: uo}

# Albania is two steps from Naples, by the Ionian Sea; Tyrolia is three.
civil disorder counts an army's steps across the sea (4.D.8):
  units: {Italy: [A alb, A tyr]}
  centres: {Italy: [nap]}
  W1901A:
    Italy: {A tyr: uo}

# Livonia is next to Warsaw, though no fleet could make the step.
civil disorder counts a fleet's steps across the land (4.D.8):
  units: {Russia: [F lvn, A boh]}
  centres: {Russia: [war]}
  W1901A:
    Russia: {A boh: uo}

civil disorder takes a fleet before an army (4.D.8):
  units: {Italy: [A apu, F tys]}
  centres: {Italy: [nap]}
  W1901A:
    Italy: {F tys: uo}

# Finland comes before Gulf of Bothnia, though `bot` comes before `fin`.
civil disorder goes by full names, not codes (4.D.8):
  units: {Russia: [F bot, F fin]}
  centres: {Russia: [swe]}
  W1901A:
    Russia: {F fin: uo}

civil disorder makes up the removals not ordered (4.D.8):
  units: {England: [F mao, F nth, A lon]}
  centres: {England: [lon]}
  W1901A:
    England: {F mao D: ok, F nth: uo}
    units: {England: [A lon]}

a power with no centres loses every unit:
  units: {England: [F nth, A lon]}
  centres: {France: [lon]}
  W1901A:
    England: {F nth: uo, A lon: uo}
    units: {}
