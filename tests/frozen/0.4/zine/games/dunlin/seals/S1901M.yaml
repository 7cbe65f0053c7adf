# Written by zine. The game goes on from here, whatever orders or judge say later.
format: 1
turn: S1901M
title: Spring 1901
board: 1
inputs: 65e9f207438e719b
heard: [France]
missed: [Austria, England, Germany, Italy, Russia, Turkey]
issue: 87
played:
  phases:
    - phase: S1901M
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
          - A par - bur
          - {order: A mar H, mark: uo}
          - {order: F bre H, mark: uo}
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
        - {what: flooded, place: tun}
      after:
        phase: S1901R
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
