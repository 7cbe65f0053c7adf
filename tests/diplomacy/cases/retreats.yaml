no retreat to the attacker's province, an occupied one or a standoff:
  S1901M:
    Russia: {A ukr - gal: ok, A war S A ukr - gal: ok, A pru - sil: bounce by mun}
    Germany: {A mun - sil: bounce by pru}
    Austria:
      A gal H: ok, dislodged by ukr
      A vie - bud: ok
    retreats: {gal: [boh, rum, vie]}
  S1901R:
    Austria: {A gal R sil: imp}
    units: {Austria: [A bud], Germany: [A mun], Russia: [A gal, A pru, A war]}

a unit with nowhere to go is removed at once:
  S1901M:
    Italy: {F wes - naf: ok, F mao S F wes - naf: ok, A tun H: ok}
    France:
      A naf H: ok, dislodged by wes
    retreats: {}

retreats to one province all fail:
  S1901M:
    Russia: {A war - sil: ok, A pru S A war - sil: ok}
    Italy: {A ven - tyr: ok, A pie S A ven - tyr: ok}
    Germany:
      A sil H: ok, dislodged by war
    Austria:
      A tyr H: ok, dislodged by ven
  S1901R:
    Germany: {A sil R boh: bounce by tyr}
    Austria: {A tyr R boh: bounce by sil}
    units: {Italy: [A pie, A tyr], Russia: [A pru, A sil]}

an impossible retreat stands nobody off:
  S1901M:
    Russia: {A boh - sil: ok, A pru S A boh - sil: ok}
    Italy: {A ven - tyr: ok, A pie S A ven - tyr: ok}
    Germany:
      A sil H: ok, dislodged by boh
    Austria:
      A tyr H: ok, dislodged by ven
  S1901R:
    Germany: {A sil R boh: imp}
    Austria: {A tyr R boh: ok}

a unit is disbanded by order or by silence, and only dislodged units retreat:
  S1901M:
    Russia: {A war - sil: ok, A pru S A war - sil: ok}
    Italy: {A ven - tyr: ok, A pie S A ven - tyr: ok}
    Germany:
      A sil H: ok, dislodged by war
    Austria:
      A tyr H: ok, dislodged by ven
  S1901R:
    Germany: {A sil D: ok}
    Austria: {A tyr: uo}
    Russia: {A sil R ber: nsu, A pru R ber: nsu}
    units: {Italy: [A pie, A tyr], Russia: [A pru, A sil]}

a head-to-head loser leaves no standoff behind the winner:
  S1901M:
    Russia: {A gal - boh: ok, A vie S A gal - boh: ok, A ser - rum: ok, A bul S A ser - rum: ok}
    Austria:
      A boh - gal: bounce by gal, dislodged by gal
      A rum H: ok, dislodged by ser
    retreats: {boh: [mun, sil, tyr], rum: [bud, gal, sev, ukr]}

a stranded army leaves no standoff:
  S1901M:
    Turkey: {A ank - rum: nc, F bla H: ok, A bul - ser: ok, A gre S A bul - ser: ok}
    Austria:
      A ser H: ok, dislodged by bul
    retreats: {ser: [alb, bud, rum, tri]}

a fleet retreats to either coast:
  S1901M:
    Russia: {F ank - con: ok, A smy S F ank - con: ok}
    Turkey:
      F con H: ok, dislodged by ank
    retreats: {con: [aeg, bla, bul/ec, bul/sc]}
  S1901R:
    Turkey: {F con R bul/sc: ok}

both coasts of the attacker's province are closed:
  S1901M:
    Russia: {F bul/ec - con: ok, A smy S F bul/ec - con: ok}
    Turkey:
      F con H: ok, dislodged by bul
    retreats: {con: [aeg, ank, bla]}
