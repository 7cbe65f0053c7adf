# Written by zine: do not edit. The game goes on from here, whatever the orders say.
format: 2
digest: sa957ef19acc29ef8
turn: W1901A
title: Winter 1901
board: 1
inputs: 772253fb2823bc35
main: no
separated: yes
players:
  Austria: milo-fretwork
  England: alistair-quibble
  France: siobhan-oreally
  Germany: dwight-flowchart
  Italy: pearl-hatpin
  Russia: gord-sorrey
  Turkey: noelene-yonder
heard: [Austria, England, Germany, Italy, Russia, Turkey]
missed: [France]
rules:
  seasons: us
  press: grey
played:
  phases:
    - phase: W1901A
      results:
        Austria: [A vie B, A bud B]
        England: [F lvp B]
        Germany: [A ber B]
        Italy: [A rom B, F nap B]
        Russia: [A war B]
        Turkey: [F smy B]
      after:
        phase: S1902M
        units:
          Austria: [A bud, A ser, A tri, A vie, F gre]
          England: [A nwy, F lon, F lvp, F nth]
          France: [A bur, A spa, F bre]
          Germany: [A ber, A hol, A ruh, F den]
          Italy: [A mun, A rom, A ven, F nap, F tun]
          Russia: [A gal, A ukr, A war, F bot, F rum]
          Turkey: [A bul, A con, F bla, F smy]
        centres:
          Austria: [bud, gre, ser, tri, vie]
          England: [edi, lon, lvp, nwy]
          France: [bre, mar, par, spa]
          Germany: [ber, den, hol, kie]
          Italy: [mun, nap, rom, tun, ven]
          Russia: [mos, rum, sev, stp, war]
          Turkey: [ank, bul, con, smy]
