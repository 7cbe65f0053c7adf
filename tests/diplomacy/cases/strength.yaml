# Units of strength 2, as some variants have.

a double army dislodges alone, and is still double next season:
  double: [war]
  S1901M:
    Russia: {A war - sil: ok}
    Germany:
      A sil H: ok, dislodged by war
  S1901R:
    Germany: {A sil R mun: ok}
  F1901M:
    Russia: {A sil - mun: ok}
    Germany:
      A mun H: ok, dislodged by sil

a double army holds against two:
  double: [sil]
  S1901M:
    Russia: {A war - sil: bounce by sil, A pru S A war - sil: ok}
    Germany: {A sil H: ok}

a double army that fails to move still defends with two:
  double: [sil]
  S1901M:
    Russia: {A war - sil: bounce by sil, A pru S A war - sil: ok}
    Germany: {A sil - boh: bounce by boh}
    Austria: {A boh H: ok, A vie S A boh: ok}

a double army gives two supports:
  double: [pru]
  S1901M:
    Russia: {A war - sil: ok, A pru S A war - sil: ok}
    Germany:
      A sil H: ok, dislodged by war
      A mun S A sil: ok

a double army wins a standoff and a head-to-head:
  double: [war, bud]
  S1901M:
    Russia: {A war - sil: ok}
    Germany: {A mun - sil: bounce by war}
    Austria: {A bud - ser: ok}
    Turkey:
      A ser - bud: bounce by bud, dislodged by bud

a double army is still double after a retreat:
  double: [sil]
  S1901M:
    Russia: {A war - sil: ok, A pru S A war - sil: ok, A gal S A war - sil: ok}
    Germany:
      A sil H: ok, dislodged by war
  S1901R:
    Germany: {A sil R ber: ok}
  F1901M:
    Germany: {A ber - pru: ok}
    Russia:
      A pru H: ok, dislodged by ber
      A sil: uo
      A gal: uo
