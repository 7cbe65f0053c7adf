# Support, its cutting, and the limits on dislodging.

two beat one:
  S1901M:
    Turkey: {A bul - gre: ok, F aeg S A bul - gre: ok}
    Austria:
      A gre H: ok, dislodged by bul
    retreats: {gre: [alb, ser]}

two do not beat two:
  S1901M:
    Turkey: {A bul - gre: bounce by gre, F aeg S A bul - gre: ok}
    Austria: {A gre H: ok, A alb S A gre: ok}

a failed attack cuts support:
  S1901M:
    Turkey: {A bul - gre: bounce by gre, F aeg S A bul - gre: cut by eas ion}
    Austria: {A gre H: ok}
    Italy: {F ion - aeg: bounce by aeg eas}
    England: {F eas - aeg: bounce by aeg ion}

the unit under attack cannot cut the support:
  S1901M:
    Turkey: {A bul - gre: ok, F aeg S A bul - gre: ok}
    Austria:
      F gre - aeg: bounce by aeg, dislodged by bul

the unit under attack cuts the support by dislodging it:
  S1901M:
    Turkey:
      A bul - gre: bounce by alb
      F aeg S A bul - gre: cut by gre, dislodged by gre
    Austria: {F gre - aeg: ok, F ion S F gre - aeg: ok, A alb - gre: bounce by bul}
    retreats: {aeg: [con, eas, smy]}

a dislodged unit still cuts support elsewhere:
  S1901M:
    Russia: {A ukr - gal: bounce by gal, A war S A ukr - gal: cut by pru}
    Austria: {A gal H: ok}
    Germany:
      A pru - war: bounce by war, dislodged by lvn
    England: {A lvn - pru: ok, F bal S A lvn - pru: ok}

a power does not cut its own support:
  S1901M:
    Russia: {A ukr - gal: ok, A war S A ukr - gal: ok, A mos - war: bounce by war}
    Austria:
      A gal H: ok, dislodged by ukr

a unit ordered to move gets no support in place:
  S1901M:
    France:
      A gas - spa: bounce by spa, dislodged by bur
      A bre S A gas: otm
    Italy: {A spa H: ok}
    Germany: {A bur - gas: ok, A par S A bur - gas: ok}
    retreats: {gas: [mar]}

support for a move does not help a unit stay:
  S1901M:
    France:
      A gas - spa: bounce by spa, dislodged by bur
      F mao S A gas - spa: ok
    Italy: {A spa H: ok, F wes S A spa: ok}
    Germany: {A bur - gas: ok, A par S A bur - gas: ok}
    retreats: {gas: [bre, mar]}

support must match the order, and implies none (4.E.3):
  S1901M:
    Germany: {A kie - hol: ok, A ruh S A kie - mun: nso, A ber: uo, A sil S A ber - pru: nso}

support needs a way in, and somebody to support:
  S1901M:
    Italy:
      A tyr - mun: bounce by mun
      A pie S A tyr - mun: imp
      F tri S A tyr: imp
      A boh S A sil - mun: nsu
    Germany: {A mun S A mun: imp}

a power does not dislodge itself, even with foreign help:
  S1901M:
    Russia: {A lvn - mos: bounce by mos, A mos H: ok, A stp S A lvn - mos: ok}
    Turkey: {A sev S A lvn - mos: ok}

a power does not help to dislodge itself:
  S1901M:
    Russia: {A mos H: ok, A stp S A sev - mos: ok}
    Turkey: {A sev - mos: bounce by mos}

an attacker strong enough without the victim's help gets in:
  S1901M:
    Russia:
      A mos H: ok, dislodged by sev
      A stp S A sev - mos: ok
    Turkey: {A sev - mos: ok, A ukr S A sev - mos: ok}

the owner's support counts once its unit has left:
  S1901M:
    Russia: {A mos - lvn: ok, A stp S A sev - mos: ok}
    Turkey: {A sev - mos: ok}
    Germany: {A war - mos: bounce by sev}

an attack on one's own unit keeps an enemy out:
  S1901M:
    Russia: {A mos H: ok, A lvn - mos: bounce by mos sev, A stp S A lvn - mos: ok}
    Turkey: {A sev - mos: bounce by lvn, A ukr S A sev - mos: ok}

a beleaguered garrison survives:
  S1901M:
    Germany: {A ruh H: ok}
    France: {A bur - ruh: bounce by hol, A bel S A bur - ruh: ok}
    England: {A hol - ruh: bounce by bur, A kie S A hol - ruh: ok}

a garrison's own support cannot tip the siege:
  S1901M:
    Germany: {A ruh H: ok, A mun S A bur - ruh: ok}
    France: {A bur - ruh: bounce by hol, A bel S A bur - ruh: ok}
    England: {A hol - ruh: bounce by bur, A kie S A hol - ruh: ok}
