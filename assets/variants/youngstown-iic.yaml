extends: youngstown-iib
title: Youngstown IIC
reconstruction: >-
  The printed map is lost, so this is made from the board of 1991, whose details may differ.
  Which boxes were neighbours is our guess.
rules:
  - The Timor Sea does not touch the South Pacific.
remove:
  borders:
    - [tim, spo]
