name: Albatross
number: 2024C
variant: standard
seasons: uk
house rules: {style: british}
players:
  Austria: barnaby-goodfaith
  England: prudence-fogbound
  France: aurele-longdejeuner
  Germany: jurgen-zugzwang
  Italy: connie-vance
  Russia: bozena-przykladowa
  Turkey: merv-stonewall
# An orphan, adopted after the 1903 builds.
adopted:
  zine: Definitely Next Week
  centres:
    1901: {Austria: 5, England: 4, France: 5, Germany: 5, Italy: 4, Russia: 6, Turkey: 4}
    1902: {Austria: 6, England: 5, France: 6, Germany: 5, Italy: 4, Russia: 5, Turkey: 3}
    1903: {Austria: 6, England: 6, France: 5, Germany: 5, Italy: 4, Russia: 5, Turkey: 3}
  earlier players:
    Russia: [Rollo Gonequiet (dropped Autumn 1902)]
start:
  phase: S1904M
  units:
    Austria: [A bud, A bul, A gal, A ser, A vie, F gre]
    England: [A bel, A edi, F lon, F nth, F nwy, F swe]
    France: [A bur, A gas, A pic, F mao, F spa/sc]
    Germany: [A hol, A kie, A mun, F bal, F den]
    Italy: [A tun, A ven, F eas, F ion]
    Russia: [A sev, A stp, A ukr, A war, F rum]
    Turkey: [A con, F bla, F smy]
  centres:
    Austria: [bud, bul, gre, ser, tri, vie]
    England: [bel, edi, lon, lvp, nwy, swe]
    France: [bre, mar, par, por, spa]
    Germany: [ber, den, hol, kie, mun]
    Italy: [nap, rom, tun, ven]
    Russia: [mos, rum, sev, stp, war]
    Turkey: [ank, con, smy]
