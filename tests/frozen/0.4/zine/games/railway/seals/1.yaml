# Written by zine. The game goes on from here, whatever orders or judge say later.
format: 1
turn: 1
title: Turn 1
board: 1
inputs: 5e7ad55a46ab4250
players:
  Red: ann-example
heard: [Red]
missed: [Blue]
issue: 87
played:
  scores:
    Red: 12
    Blue: 7
