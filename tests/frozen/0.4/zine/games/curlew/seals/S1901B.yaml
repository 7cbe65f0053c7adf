# Written by zine. The game goes on from here, whatever orders or judge say later.
format: 1
turn: S1901B
title: Bids for 1901
board: 1
inputs: e6e2a513afa01e60
heard: [England, Germany]
issue: 87
played:
  bids:
    England:
      France: 8
      Russia: 5
    Germany:
      France: 3
      Italy: 4
  after:
    credits:
      England: 7
      Germany: 18
    auctioned: 1901
    control:
      France: England
      Russia: England
      Italy: Germany
