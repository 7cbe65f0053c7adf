extends: standard
title: Dilatory
designer: Scott Rosenberg
reconstruction: >-
  Only a short review of the rules is known. Who picks the space, when it switches and how the game
  is won are our own rulings.
switching: centres
victory: majority
