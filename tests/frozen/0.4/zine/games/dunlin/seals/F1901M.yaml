# Written by zine: do not edit. The game goes on from here, whatever the orders say.
format: 2
digest: s214864ff320204b5
turn: F1901M
title: Fall 1901
board: 1
inputs: 70817dbfd11c8782
heard: [France]
missed: [Austria, England, Germany, Italy, Russia, Turkey]
disorder: [Austria, England, Germany, Italy, Russia, Turkey]
rules:
  seasons: separate
  press: grey
played:
  phases:
    - phase: F1901M
      results:
        Austria:
          - {order: A bud H, mark: uo}
          - {order: A vie H, mark: uo}
          - {order: F tri H, mark: uo}
        England:
          - {order: A lvp H, mark: uo}
          - {order: F edi H, mark: uo}
          - {order: F lon H, mark: uo}
        France:
          - A mar H
          - F bre H
          - {order: A bur H, mark: uo}
          - {order: A par H, mark: nsu, ignored: yes}
        Germany:
          - {order: A ber H, mark: uo}
          - {order: A mun H, mark: uo}
          - {order: F kie H, mark: uo}
        Italy:
          - {order: A rom H, mark: uo}
          - {order: A ven H, mark: uo}
          - {order: F nap H, mark: uo}
        Russia:
          - {order: A mos H, mark: uo}
          - {order: A war H, mark: uo}
          - {order: F sev H, mark: uo}
          - {order: F stp/sc H, mark: uo}
        Turkey:
          - {order: A con H, mark: uo}
          - {order: A smy H, mark: uo}
          - {order: F ank H, mark: uo}
      events:
        - {what: flooded, place: bul}
      after:
        phase: F1901R
        units:
          Austria: [A bud, A vie, F tri]
          England: [A lvp, F edi, F lon]
          France: [A bur, A mar, F bre]
          Germany: [A ber, A mun, F kie]
          Italy: [A rom, A ven, F nap]
          Russia: [A mos, A war, F sev, F stp/sc]
          Turkey: [A con, A smy, F ank]
        centres:
          Austria: [bud, tri, vie]
          England: [edi, lon, lvp]
          France: [bre, mar, par]
          Germany: [ber, kie, mun]
          Italy: [nap, rom, ven]
          Russia: [mos, sev, stp, war]
          Turkey: [ank, con, smy]
        board:
          - terrain tun
          - terrain bul
