# Plain moves, standoffs and rings. The format is described in ../test_cases.py.

a column follows its leader:
  S1901M:
    Russia: {A ukr - rum: ok, A mos - ukr: ok, A lvn - mos: ok}
    units: {Russia: [A mos, A rum, A ukr]}

a column halts behind its leader:
  S1901M:
    Russia: {A ukr - rum: bounce by rum, A mos - ukr: bounce by ukr, A lvn - mos: bounce by mos}
    Turkey: {A rum H: ok}

three units stand off:
  S1901M:
    Austria: {A boh - sil: bounce by pru war}
    Germany: {A pru - sil: bounce by boh war}
    Russia: {A war - sil: bounce by boh pru}

a standoff is caused only by the strongest:
  S1901M:
    Austria: {A boh - sil: bounce by war, A gal S A boh - sil: ok}
    Germany: {A mun - sil: bounce by boh war}
    Russia: {A war - sil: bounce by boh, A pru S A war - sil: ok}

each kind of unit keeps to its own borders:
  S1901M:
    Turkey: {A syr - eas: imp, F ank - smy: imp, F rum - ukr: imp, A ser - vie: imp}
    Russia: {A mos - mos: imp, F sev - arm: ok}

a ring of four turns:
  S1901M:
    Russia: {A mos - ukr: ok, A ukr - gal: ok}
    Austria: {A gal - war: ok, A war - mos: ok}
    units: {Austria: [A mos, A war], Russia: [A gal, A ukr]}

an outsider jams a ring:
  S1901M:
    France: {A par - gas: bounce by spa, A gas - bre: bounce by bre, A bre - par: bounce by par}
    Italy: {A spa - gas: bounce by par}

a supported ring turns in spite of an outsider:
  S1901M:
    France: {A par - gas: ok, A gas - bre: ok, A bre - par: ok, A bur S A par - gas: ok}
    Italy: {A spa - gas: bounce by par}

a strong outsider breaks into a ring:
  S1901M:
    France:
      A par - gas: bounce by spa
      A gas - bre: bounce by bre, dislodged by spa
      A bre - par: bounce by par
    Italy: {A spa - gas: ok, A mar S A spa - gas: ok}
    retreats: {gas: [bur]}

equals cannot change places:
  S1901M:
    Russia: {A fin - swe: bounce by swe}
    Germany: {F swe - fin: bounce by fin}

the stronger wins head to head:
  S1901M:
    Russia: {A fin - swe: ok, A nwy S A fin - swe: ok}
    Germany:
      F swe - fin: bounce by fin, dislodged by fin
    retreats: {swe: [bal, bot, den, ska]}

a unit beaten head to head does not stop a follower (4.A.7):
  S1901M:
    Russia: {A fin - swe: ok, A nwy S A fin - swe: ok, A stp - fin: ok}
    Germany:
      F swe - fin: bounce by fin stp, dislodged by fin

a unit dislodged from the side still causes a standoff:
  S1901M:
    Russia: {A nwy - swe: ok, F ska S A nwy - swe: ok, A stp - fin: bounce by swe}
    Germany:
      F swe - fin: bounce by stp, dislodged by nwy
    retreats: {swe: [bal, bot, den]}

a unit held head to head still keeps others out:
  S1901M:
    Austria: {A gal - ukr: bounce by ukr, A rum S A gal - ukr: ok}
    Russia: {A ukr - gal: bounce by gal sil, A war S A ukr - gal: ok}
    Germany: {A sil - gal: bounce by ukr, A boh S A sil - gal: ok}
