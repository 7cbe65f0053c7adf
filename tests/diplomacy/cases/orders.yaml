# Orders that are faulty, repeated or missing (DATC 4.C to 4.E).

the unit's letter may be missing or wrong (4.C.1, 4.C.2):
  units: {Italy: [A rom, F nap]}
  S1901M:
    Italy: {rom - tus: ok, A nap - tys: ok}
    units: {Italy: [A tus, F tys]}

a foreign unit's nationality may be missing or wrong (4.C.5, 4.C.6):
  S1901M:
    Italy: {A tyr - mun: ok}
    Austria: {A boh S A tyr - mun: ok}
    Russia: {A sil S French A tyr - mun: ok}
    Germany:
      A mun H: ok, dislodged by tyr
      A kie S A mun: ok

the first possible order for a unit counts (4.D.3):
  S1901M:
    Italy: {A rom - vie: imp, A rom - apu: ok, A rom - tus: extra}

an unordered unit can be supported (4.D.9):
  S1901M:
    Italy: {A pie: uo, A tus S A pie: ok}
    France: {A mar - pie: bounce by pie, F lyo S A mar - pie: ok}

an impossible move is a hold, and can be supported (4.E.1):
  S1901M:
    Italy: {A pie - lyo: imp, A tus S A pie: ok}
    France: {A mar - pie: bounce by pie, F lyo S A mar - pie: ok}

orders are not carried over (4.E.4):
  S1901M:
    Italy: {A pie - mar: bounce by mar}
    France: {A mar H: ok}
  F1901M:
    Italy: {A pie: uo}
    France: {A mar - spa: ok}

nobody orders another's unit, or one that is not there (4.E.5):
  units: {Italy: [A pie]}
  S1901M:
    France: {A pie - tus: nsu, A gas - spa: nsu}
    Italy: {A pie: uo}
