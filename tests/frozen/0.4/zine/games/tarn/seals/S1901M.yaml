# Written by zine. The game goes on from here, whatever orders or judge say later.
format: 1
turn: S1901M
title: Spring 1901
board: f012a2ca
inputs: 62088dbe2dae5de4
players:
  Northshire: zoe-specimen
heard:
  - Northshire
missed: [Eastshire, Westshire]
issue: 87
played:
  phases:
    - phase: S1901M
      results:
        Eastshire:
          - {order: A eas H, mark: uo}
        Northshire:
          - A nor - fel
        Westshire:
          - {order: A wes H, mark: uo}
      after:
        phase: S1901R
        units:
          Eastshire: [A eas]
          Northshire: [A fel]
          Westshire: [A wes]
        centres:
          Eastshire: [eas]
          Northshire: [nor]
          Westshire: [wes]
