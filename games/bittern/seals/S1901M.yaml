# Written by zine: do not edit. The game goes on from here, whatever the orders say.
format: 2
digest: s9bc057bff6f7d597
turn: S1901M
title: Spring 1901
board: 1
inputs: d42d98577dc5cd14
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
issue: 1
played:
  phases:
    - phase: S1901M
      results:
        Austria:
          - {order: A vie - gal, mark: bounce, by: [war]}
          - A bud - ser
          - F tri - alb
        England:
          - {order: F lon - eng, mark: bounce, by: [bre]}
          - F edi - nth
          - A lvp - yor
        France:
          - {order: F bre - eng, mark: bounce, by: [lon]}
          - A par - bur
          - A mar - spa
        Germany:
          - F kie - den
          - A ber - kie
          - A mun - ruh
        Italy:
          - A ven - tyr
          - A rom - ven
          - F nap - ion
        Russia:
          - F stp/sc - bot
          - {order: A war - gal, mark: bounce, by: [vie]}
          - A mos - ukr
          - {order: F sev - bla, mark: bounce, by: [ank]}
        Turkey:
          - A con - bul
          - A smy - con
          - {order: F ank - bla, mark: bounce, by: [sev]}
      after:
        phase: S1901R
        units:
          Austria: [A ser, A vie, F alb]
          England: [A yor, F lon, F nth]
          France: [A bur, A spa, F bre]
          Germany: [A kie, A ruh, F den]
          Italy: [A tyr, A ven, F ion]
          Russia: [A ukr, A war, F bot, F sev]
          Turkey: [A bul, A con, F ank]
        centres:
          Austria: [bud, tri, vie]
          England: [edi, lon, lvp]
          France: [bre, mar, par]
          Germany: [ber, kie, mun]
          Italy: [nap, rom, ven]
          Russia: [mos, sev, stp, war]
          Turkey: [ank, con, smy]
