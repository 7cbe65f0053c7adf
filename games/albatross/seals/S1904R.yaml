# Written by zine. The game goes on from here, whatever orders or judge say later.
format: 1
turn: S1904R
title: Spring 1904 retreats
board: 1
inputs: f58e71ced006278e
main: no
players:
  Austria: barnaby-goodfaith
  England: prudence-fogbound
  France: aurele-longdejeuner
  Germany: jurgen-zugzwang
  Italy: connie-vance
  Russia: bozena-przykladowa
  Turkey: merv-stonewall
heard: [Germany]
played:
  phases:
    - phase: S1904R
      results:
        Germany:
          - F den R ska
      after:
        phase: F1904M
        units:
          Austria: [A bul, A gal, A rum, A ser, A vie, F gre]
          England: [A bel, A yor, F den, F lon, F nth, F nwy]
          France: [A bur, A pic, A ruh, F mao, F spa/sc]
          Germany: [A hol, A kie, A mun, F bal, F ska]
          Italy: [A tun, A ven, F aeg, F ion]
          Russia: [A sev, A stp, A ukr, A war]
          Turkey: [A con, F bla, F smy]
        centres:
          Austria: [bud, bul, gre, ser, tri, vie]
          England: [bel, edi, lon, lvp, nwy, swe]
          France: [bre, mar, par, por, spa]
          Germany: [ber, den, hol, kie, mun]
          Italy: [nap, rom, tun, ven]
          Russia: [mos, rum, sev, stp, war]
          Turkey: [ank, con, smy]
