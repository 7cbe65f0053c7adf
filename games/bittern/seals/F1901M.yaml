# Written by zine: do not edit. The game goes on from here, whatever the orders say.
format: 2
digest: s2352b0aedd0b7ddf
turn: F1901M
title: Fall 1901
board: 1
inputs: d0248019372e2cbc
players:
  Austria: milo-fretwork
  England: alistair-quibble
  France: siobhan-oreally
  Germany: dwight-flowchart
  Italy: pearl-hatpin
  Russia: gord-sorrey
  Turkey: noelene-yonder
heard: [Austria, England, France, Germany, Italy, Russia, Turkey]
rules:
  seasons: us
  press: grey
played:
  phases:
    - phase: F1901M
      results:
        Austria:
          - A vie - tri
          - F alb - gre
          - A ser S F alb - gre
        England:
          - A yor - nwy
          - F nth C A yor - nwy
          - {order: F lon - eng, mark: bounce, by: [bre]}
        France:
          - {order: F bre - eng, mark: bounce, by: [lon]}
          - {order: A bur - bel, mark: bounce, by: [ruh]}
          - A spa H
        Germany:
          - A kie - hol
          - {order: A ruh - bel, mark: bounce, by: [bur]}
          - {order: F den - swe, mark: bounce, by: [bot]}
        Italy:
          - A tyr - mun
          - A ven H
          - F ion - tun
        Russia:
          - {order: F bot - swe, mark: bounce, by: [den]}
          - A war - gal
          - F sev - rum
          - A ukr S F sev - rum
        Turkey:
          - {order: A bul - gre, mark: bounce, by: [alb]}
          - {order: A con - bul, mark: bounce, by: [bul]}
          - F ank - bla
      after:
        phase: F1901R
        units:
          Austria: [A ser, A tri, F gre]
          England: [A nwy, F lon, F nth]
          France: [A bur, A spa, F bre]
          Germany: [A hol, A ruh, F den]
          Italy: [A mun, A ven, F tun]
          Russia: [A gal, A ukr, F bot, F rum]
          Turkey: [A bul, A con, F bla]
        centres:
          Austria: [bud, gre, ser, tri, vie]
          England: [edi, lon, lvp, nwy]
          France: [bre, mar, par, spa]
          Germany: [ber, den, hol, kie]
          Italy: [mun, nap, rom, tun, ven]
          Russia: [mos, rum, sev, stp, war]
          Turkey: [ank, bul, con, smy]
