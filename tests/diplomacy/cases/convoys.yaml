# Convoys. Numbers in names are the DATC's rule choices.

fleets of three powers carry an army:
  S1901M:
    Turkey: {A syr - tus: ok, F eas C A syr - tus: ok}
    Austria: {F ion C A syr - tus: ok}
    Italy: {F tys C A syr - tus: ok}

a route written into the order is ignored (4.A.6):
  S1901M:
    Turkey: {A smy - aeg - ion - tun: ok, F eas C A smy - tun: ok, F ion C A smy - tun: ok}

an attack that fails does not break a convoy:
  S1901M:
    Russia: {A lvn - swe: ok, F bal C A lvn - swe: ok}
    Germany: {F kie - bal: bounce by bal}

dislodging the fleet breaks the convoy, and the army bounces nobody:
  S1901M:
    Russia:
      A lvn - swe: nc by bal
      F bal C A lvn - swe: nc by bal, dislodged by kie
    Germany: {F kie - bal: ok, F ber S F kie - bal: ok, A den - swe: ok}

a stranded army cuts nothing:
  S1901M:
    Russia:
      A lvn - swe: nc by bal
      F bal C A lvn - swe: nc by bal, dislodged by kie
      A nwy H: ok, dislodged by fin
    Germany:
      F kie - bal: ok
      F ber S F kie - bal: ok
      A fin - nwy: ok
      A swe S A fin - nwy: ok

one route of two is enough (4.A.1):
  S1901M:
    Russia:
      A lvn - swe: ok
      F bot C A lvn - swe: ok
      F bal C A lvn - swe: ok, dislodged by kie
    Germany: {F kie - bal: ok, F ber S F kie - bal: ok}

both routes broken (4.A.1):
  S1901M:
    Russia:
      A lvn - swe: nc by bal bot
      F bot C A lvn - swe: nc by bal bot, dislodged by fin
      F bal C A lvn - swe: nc by bal bot, dislodged by kie
    Germany: {F kie - bal: ok, F ber S F kie - bal: ok}
    England: {F fin - bot: ok, F stp/sc S F fin - bot: ok}

a convoy must name the army's destination:
  S1901M:
    Russia: {A sev - con: nc, F bla C A sev - ank: nso}

only a fleet at sea convoys, and only an army:
  S1901M:
    Turkey:
      A rum - smy: imp
      F bla C A rum - smy: imp
      F con C A rum - smy: imp
      F aeg C A rum - smy: imp
      F syr - gre: imp
      F eas C F syr - gre: imp

an army with no fleets in reach holds, and can be supported (4.E.1):
  S1901M:
    Italy: {A apu - gre: imp, A nap S A apu: ok}
    Austria: {A ven - apu: bounce by apu, A rom S A ven - apu: ok}

an army that could have been convoyed has moved, and cannot be supported (4.E.1):
  S1901M:
    Italy:
      A apu - gre: nc, dislodged by ven
      A nap S A apu: otm
      F ion H: ok
    Austria: {A ven - apu: ok, A rom S A ven - apu: ok}

a fleet that no route needs is not convoying (4.E.1):
  S1901M:
    Italy: {A tun - alb: ok, F ion C A tun - alb: ok, F adr C A tun - alb: imp}

a fleet cannot support a landing that only it could carry:
  S1901M:
    Italy: {A tun - alb: nc, F ion S A tun - alb: imp}

neighbours change places when one's own fleet carries it (4.A.3):
  S1901M:
    Turkey: {A arm - sev: ok, F bla C A arm - sev: ok}
    Russia: {A sev - arm: ok}

a foreign fleet cannot kidnap an army (4.A.3):
  S1901M:
    Turkey: {A arm - sev: bounce by sev}
    Austria: {F bla C A arm - sev: nso}
    Russia: {A sev - arm: bounce by arm}

an army may ask for a foreign fleet (4.A.3):
  S1901M:
    Turkey: {A arm - sev via convoy: ok}
    Austria: {F bla C A arm - sev: ok}
    Russia: {A sev - arm: ok}

an impossible convoy order shows no intent (4.A.3):
  S1901M:
    Turkey: {A arm - sev: bounce by sev, F aeg C A arm - sev: imp}
    Austria: {F bla C A arm - sev: nso}
    Russia: {A sev - arm: bounce by arm}

an army sent by sea never walks instead (4.A.3):
  S1901M:
    Turkey:
      A arm - sev: nc by bla
      F bla C A arm - sev: nc by bla, dislodged by con
    Russia: {F con - bla: ok, F rum S F con - bla: ok}

an army that asks for a convoy and gets none stays (4.A.3):
  S1901M:
    Turkey: {A arm - sev via convoy: nc, F bla H: ok}

a convoyed attack comes from where the army stood (4.A.4):
  S1901M:
    Turkey:
      A arm - sev: bounce by sev, dislodged by syr
      F bla C A arm - sev: ok
    Russia: {A syr - arm: ok, A sev S A syr - arm: ok}

a unit may retreat to where a convoyed attacker came from (4.A.5):
  S1901M:
    Turkey: {A arm - sev: ok, F bla C A arm - sev: ok, A rum S A arm - sev: ok}
    Russia:
      A sev H: ok, dislodged by arm
    retreats: {sev: [arm, mos, ukr]}

a unit dislodged by convoy still stands off where the attacker was (4.A.7):
  S1901M:
    Turkey:
      A arm - sev: ok
      F bla C A arm - sev: ok
      A rum S A arm - sev: ok
      A syr - arm: bounce by sev
    Russia:
      A sev - arm: bounce by syr, dislodged by arm
    retreats: {sev: [mos, ukr]}

a ring turns through a convoy:
  S1901M:
    Austria: {A tri - apu: ok, F adr C A tri - apu: ok}
    Italy: {A apu - ven: ok, A ven - tri: ok}

a ring stops when its convoy is broken:
  S1901M:
    Austria:
      A tri - apu: nc by adr
      F adr C A tri - apu: nc by adr, dislodged by ion
    Italy:
      A apu - ven: bounce by ven
      A ven - tri: bounce by tri
      F ion - adr: ok
      F alb S F ion - adr: ok
