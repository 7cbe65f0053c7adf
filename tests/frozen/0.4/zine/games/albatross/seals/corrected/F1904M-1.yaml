# Written by zine. The game goes on from here, whatever orders or judge say later.
format: 1
turn: F1904M
title: Fall 1904
board: 1
inputs: ac5012e0acb91fba
players:
  England: ann-example
  Italy: di-lapsed
  Russia: bob-sample
heard: [England, Russia]
missed: [Italy]
issue: 87
played:
  phases:
    - phase: F1904M
      results:
        England:
          - F nth - nwy
          - F bar S F nth - nwy
          - A yor - lon
        Italy:
          - {order: A ven H, mark: uo}
        Russia:
          - {order: F nwy H, dislodged by: nth}
          - A mos - stp
      after:
        phase: F1904R
        units:
          England: [A lon, F bar, F nwy]
          Italy: [A ven]
          Russia: [A stp]
        centres:
          England: [edi, lon, lvp]
          Italy: [ven]
          Russia: [mos, nwy, stp]
        dislodged:
          Russia:
            F nwy: [nwg, ska, swe]
    - phase: F1904R
      results:
        Russia:
          - F nwy R swe
      after:
        phase: W1904A
        units:
          England: [A lon, F bar, F nwy]
          Italy: [A ven]
          Russia: [A stp, F swe]
        centres:
          England: [edi, lon, lvp, nwy]
          Italy: [ven]
          Russia: [mos, stp, swe]
    - phase: W1904A
      results:
        England: [F edi B]
      after:
        phase: S1905M
        units:
          England: [A lon, F bar, F edi, F nwy]
          Italy: [A ven]
          Russia: [A stp, F swe]
        centres:
          England: [edi, lon, lvp, nwy]
          Italy: [ven]
          Russia: [mos, stp, swe]
