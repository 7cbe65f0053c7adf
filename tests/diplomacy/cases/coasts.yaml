# Provinces with two coasts (DATC 4.B).

a move must name the coast when both are in reach (4.B.1):
  S1901M:
    Turkey: {F con - bul: unread, F con: uo}
    England: {F mao - spa/sc: ok}
    units: {England: [F spa/sc], Turkey: [F con]}

the only coast in reach is understood (4.B.2):
  S1901M:
    England: {F bar - stp: ok, F gre - bul: ok}
    units: {England: [F bul/sc, F stp/nc]}

a coast out of reach is not corrected (4.B.3):
  S1901M:
    England: {F bar - stp/sc: imp}

a fleet leaves and supports only from its own coast:
  S1901M:
    Russia: {F stp/sc - nwy: imp, F bul/ec S A ser - gre: imp, A ser - gre: ok}

two coasts are one province:
  S1901M:
    Russia: {F bot - stp/sc: bounce by bar}
    England: {F bar - stp/nc: bounce by bot}

fleets do not pass each other by different coasts:
  S1901M:
    France: {F spa/nc - mao: bounce by mao}
    England: {F mao - spa/sc: bounce by spa}

a fleet supports into a coast that it could not reach:
  S1901M:
    Russia: {F bot - stp/sc: ok, F nwy S F bot - stp/sc: ok}
    England: {A mos - stp: bounce by bot}

support may leave out the coast (4.B.4):
  S1901M:
    Turkey: {F con - bul/sc: ok, A ser S F con - bul: ok}
    Russia: {A rum - bul: bounce by con}

support may not name the other coast (4.B.4):
  S1901M:
    Turkey: {F con - bul/sc: bounce by rum, A ser S F con - bul/ec: nso}
    Russia: {A rum - bul: bounce by con}

a wrong coast is ignored where none is needed (4.B.5):
  units: {Russia: [F stp/sc, F bul/ec, A ser]}
  S1901M:
    Russia: {F stp/nc - lvn: ok, A ser S F bul/sc: ok, F bul H: ok}

a coast is ignored for an army, or where there is none (4.B.6):
  S1901M:
    Russia: {A mos - stp/nc: ok, F bot - swe/sc: ok}
    units: {Russia: [A stp, F swe]}

a fleet is built on a named coast (4.B.7):
  units: {}
  centres: {Russia: [stp]}
  W1901A:
    Russia: {F stp B: unread, F stp/nc B: ok}
