# Written by zine. The game goes on from here, whatever orders or judge say later.
format: 1
turn: F1901M
title: Fall 1901
board: f012a2ca
inputs: f7ee6c5d3c0bf0a0
players:
  Northshire: zoe-specimen
heard:
  - Northshire
missed: [Eastshire, Westshire]
disorder: [Eastshire, Westshire]
played:
  phases:
    - phase: F1901M
      results:
        Eastshire:
          - {order: A eas H, mark: uo}
        Northshire:
          - {order: A fel - eas, mark: bounce, by: [eas]}
        Westshire:
          - {order: A wes H, mark: uo}
      after:
        phase: F1901R
        units:
          Eastshire: [A eas]
          Northshire: [A fel]
          Westshire: [A wes]
        centres:
          Eastshire: [eas]
          Northshire: [fel, hol, nor]
          Westshire: [wes]
