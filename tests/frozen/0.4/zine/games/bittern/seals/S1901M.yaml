# Written by zine. The game goes on from here, whatever orders or judge say later.
format: 1
turn: S1901M
title: Spring 1901
board: 1
inputs: e6d0726db5e72c5f
heard: [England]
missed: [Austria, France, Germany, Italy, Russia, Turkey]
issue: 87
played:
  phases:
    - phase: S1901M
      results:
        Austria:
          - {order: A bud H, mark: uo}
          - {order: A vie H, mark: uo}
          - {order: F tri H, mark: uo}
        Belgium:
          - {order: A bel H, mark: uo}
        Bulgaria:
          - {order: A bul H, mark: uo}
        England:
          - F lon - nth
          - {order: A lvp H, mark: uo}
          - {order: F edi H, mark: uo}
        France:
          - {order: A mar H, mark: uo}
          - {order: A par H, mark: uo}
          - {order: F bre H, mark: uo}
        Germany:
          - {order: A ber H, mark: uo}
          - {order: A mun H, mark: uo}
          - {order: F kie H, mark: uo}
        Greece:
          - {order: A gre H, mark: uo}
        Holland:
          - {order: A hol H, mark: uo}
        Italy:
          - {order: A rom H, mark: uo}
          - {order: A ven H, mark: uo}
          - {order: F nap H, mark: uo}
        Norway:
          - {order: F nwy H, mark: uo}
        Portugal:
          - {order: F por H, mark: uo}
        Rumania:
          - {order: A rum H, mark: uo}
        Russia:
          - {order: A mos H, mark: uo}
          - {order: A war H, mark: uo}
          - {order: F sev H, mark: uo}
          - {order: F stp/sc H, mark: uo}
        Serbia:
          - {order: A ser H, mark: uo}
        Spain:
          - {order: A spa H, mark: uo}
        Turkey:
          - {order: A con H, mark: uo}
          - {order: A smy H, mark: uo}
          - {order: F ank H, mark: uo}
      after:
        phase: S1901R
        units:
          Austria: [A bud, A vie, F tri]
          Belgium: [A bel]
          Bulgaria: [A bul]
          England: [A lvp, F edi, F nth]
          France: [A mar, A par, F bre]
          Germany: [A ber, A mun, F kie]
          Greece: [A gre]
          Holland: [A hol]
          Italy: [A rom, A ven, F nap]
          Norway: [F nwy]
          Portugal: [F por]
          Rumania: [A rum]
          Russia: [A mos, A war, F sev, F stp/sc]
          Serbia: [A ser]
          Spain: [A spa]
          Turkey: [A con, A smy, F ank]
        centres:
          Austria: [bud, tri, vie]
          Belgium: [bel]
          Bulgaria: [bul]
          England: [edi, lon, lvp]
          France: [bre, mar, par]
          Germany: [ber, kie, mun]
          Greece: [gre]
          Holland: [hol]
          Italy: [nap, rom, ven]
          Norway: [nwy]
          Portugal: [por]
          Rumania: [rum]
          Russia: [mos, sev, stp, war]
          Serbia: [ser]
          Spain: [spa]
          Turkey: [ank, con, smy]
