# Written by zine: do not edit. The game goes on from here, whatever the orders say.
format: 2
digest: s4145769019a833a8
turn: S1905M
title: Spring 1905
board: 1
inputs: 5caf87b9e8693fdd
players:
  England: ann-example
  Italy: cy-trader
  Russia: bob-sample
heard: [England, Russia]
taken_over: [Italy]
rules:
  seasons: uk
  press: grey
proposals:
  2: no
issue: 88-89
played:
  phases:
    - phase: S1905M
      results:
        England:
          - F nwy - stp/nc
          - F bar S F nwy - stp/nc
          - {order: A lon H, mark: uo}
          - {order: F edi H, mark: uo}
        Italy:
          - A ven - tri
        Russia:
          - A war - mos
          - {order: F swe H, mark: uo}
      after:
        phase: S1905R
        units:
          England: [A lon, F bar, F edi, F stp/nc]
          Italy: [A tri]
          Russia: [A mos, F swe]
        centres:
          England: [edi, lon, lvp, nwy]
          Italy: [ven]
          Russia: [mos, stp, swe, war]
