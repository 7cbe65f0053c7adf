# Written by zine: do not edit. The game goes on from here, whatever the orders say.
format: 2
digest: s98abca2133b88716
turn: S1904M
title: Spring 1904
board: 1
inputs: 65db84dcd00c445f
players:
  Austria: barnaby-goodfaith
  England: prudence-fogbound
  France: aurele-longdejeuner
  Germany: jurgen-zugzwang
  Italy: connie-vance
  Russia: bozena-przykladowa
  Turkey: merv-stonewall
heard: [Austria, England, France, Germany, Italy, Russia, Turkey]
rules:
  seasons: uk
  press: grey
issue: 1
played:
  phases:
    - phase: S1904M
      results:
        Austria:
          - A bud - rum
          - A ser S A bud - rum
          - A bul S A bud - rum
          - {order: A gal - ukr, mark: bounce, by: [ukr]}
          - {order: A vie - gal, mark: bounce, by: [war]}
          - F gre S A bul
        England:
          - F swe - den
          - F nth S F swe - den
          - {order: F nwy - swe, mark: bounce, by: [bal]}
          - F lon S F nth
          - A edi - yor
          - A bel S A bur - ruh
        France:
          - A bur - ruh
          - A gas - bur
          - A pic S A bel
          - F mao H
          - F spa/sc H
        Germany:
          - {order: F bal - swe, mark: bounce, by: [nwy]}
          - {order: F den S F bal - swe, mark: cut, by: [swe], dislodged by: swe}
          - {order: A mun - ruh, mark: bounce, by: [bur]}
          - A kie S A hol
          - A hol H
        Italy:
          - F eas - aeg
          - F ion S F eas - aeg
          - A ven H
          - A tun H
        Russia:
          - {order: F rum H, dislodged by: bud}
          - A sev S F rum
          - {order: A ukr S F rum, mark: cut, by: [gal]}
          - {order: A war - gal, mark: bounce, by: [vie]}
          - {order: A stp - nwy, mark: bounce, by: [nwy]}
        Turkey:
          - A con H
          - F bla S A con
          - {order: F smy - aeg, mark: bounce, by: [eas]}
      after:
        phase: S1904R
        units:
          Austria: [A bul, A gal, A rum, A ser, A vie, F gre]
          England: [A bel, A yor, F den, F lon, F nth, F nwy]
          France: [A bur, A pic, A ruh, F mao, F spa/sc]
          Germany: [A hol, A kie, A mun, F bal]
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
        dislodged:
          Germany:
            F den: [hel, ska]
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
