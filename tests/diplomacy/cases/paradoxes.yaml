# Szykman's rule (DATC 4.A.2): a convoy inside a paradox carries nobody.

an army cannot save its own convoy by cutting support:
  S1901M:
    Russia:
      A sev - ank: pdx
      F bla C A sev - ank: pdx, dislodged by con
    Turkey: {F con - bla: ok, F ank S F con - bla: ok}

an army cannot sink its own convoy by cutting support:
  S1901M:
    Russia: {A sev - ank: pdx, F bla C A sev - ank: pdx}
    Turkey: {F ank S F bla: ok}
    Austria: {F rum - bla: bounce by bla, F bul/ec S F rum - bla: ok}

an army cannot lift the siege that shields its convoy:
  S1901M:
    Russia: {A sev - ank: pdx, F bla C A sev - ank: pdx}
    Turkey: {F con - bla: bounce by rum, F ank S F con - bla: ok}
    Austria: {F rum - bla: bounce by con, F bul/ec S F rum - bla: ok}

no paradox if the fleet is safe either way:
  S1901M:
    Russia: {A sev - ank: bounce by ank, F bla C A sev - ank: ok, F rum S F bla: ok}
    Turkey: {F con - bla: bounce by bla, F ank S F con - bla: cut by sev}

no paradox if the fleet is lost either way:
  S1901M:
    Russia:
      A sev - ank: nc by bla
      F bla C A sev - ank: nc by bla, dislodged by con
    Turkey: {F con - bla: ok, F ank S F con - bla: ok, F arm S F con - bla: ok}

no paradox if another unit cuts the support:
  S1901M:
    Russia:
      A sev - ank: bounce by ank smy
      F bla C A sev - ank: ok
      A smy - ank: bounce by ank sev
    Turkey: {F con - bla: bounce by bla, F ank S F con - bla: cut by sev smy}

no paradox if a second route is safe:
  S1901M:
    Russia: {A lvn - swe: bounce by swe, F bal C A lvn - swe: ok, F bot C A lvn - swe: ok}
    Germany: {F kie - bal: bounce by bal, F swe S F kie - bal: cut by lvn}

# Each army would cut the support for the attack on the other's fleet.
two convoys that would save each other both fail:
  S1901M:
    Russia:
      A sev - con: pdx
      F bla C A sev - con: pdx, dislodged by rum
    Italy:
      A gre - bul: pdx
      F aeg C A gre - bul: pdx, dislodged by smy
    Turkey: {F smy - aeg: ok, F con S F smy - aeg: ok}
    Austria: {F rum - bla: ok, F bul/ec S F rum - bla: ok}

# Sevastopol's army would save the Aegean fleet, and Greece's would sink the Black Sea one.
two convoys with no consistent outcome both fail:
  S1901M:
    Russia: {A sev - con: pdx, F bla C A sev - con: pdx, F bul/ec S F bla: ok}
    Italy:
      A gre - bul: pdx
      F aeg C A gre - bul: pdx, dislodged by smy
    Turkey: {F smy - aeg: ok, F con S F smy - aeg: ok}
    Austria: {F rum - bla: bounce by bla, F arm S F rum - bla: ok}

# Greece's army would cut Bulgaria's support, but the Black Sea falls with or without it.
a cut that decides nothing makes no paradox:
  S1901M:
    Russia:
      A sev - con: nc by bla
      F bla C A sev - con: nc by bla, dislodged by rum
    Italy:
      A gre - bul: nc by aeg
      F aeg C A gre - bul: nc by aeg, dislodged by smy
    Turkey: {F smy - aeg: ok, F con S F smy - aeg: ok}
    Austria: {F rum - bla: ok, F bul/ec S F rum - bla: ok, F arm S F rum - bla: ok}

# Either army would cut Belgium's support, but only the one from Wales depends on the cut.
a second convoy to the same province dissolves a paradox:
  S1901M:
    England:
      A wal - bel: bounce by bel edi
      F eng C A wal - bel: ok
      A edi - bel: bounce by bel wal
      F nth C A edi - bel: ok
    France: {F pic - eng: bounce by eng, F bel S F pic - eng: cut by edi wal}

a convoy far from a paradox is untouched:
  S1901M:
    Russia:
      A sev - ank: pdx
      F bla C A sev - ank: pdx, dislodged by con
    Turkey: {F con - bla: ok, F ank S F con - bla: ok}
    France: {A bre - naf: ok, F mao C A bre - naf: ok}

# Without the landing in Bulgaria the Black Sea fleet would be safe either way.
a convoy that brings a paradox about is untouched:
  S1901M:
    Russia:
      A sev - ank: pdx
      F bla C A sev - ank: pdx, dislodged by con
      F bul/ec S F bla: cut by smy
    Turkey:
      F con - bla: ok
      F ank S F con - bla: ok
      A smy - bul: bounce by bul
      F aeg C A smy - bul: ok
