extends: standard
title: Diluvian
designer: Matthew Diller
reconstruction: >-
  Only a short review of the rules is known. Who picks the space, when it switches, what becomes of
  the coasts and how the game is won are our own rulings.
switching: terrain
safe: [vie, lon, par, ber, rom, mos, con]
victory: majority
