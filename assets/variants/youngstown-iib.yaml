extends: youngstown
title: Youngstown IIB
reconstruction: >-
  The printed map is lost, so this is made from the board of 1991, whose details may differ.
  Which boxes were neighbours is our guess.
rules:
  - No unit may move or give support between two boxes that lie side by side.
remove:
  borders:
    - [oba, obb]
    - [obb, obc]
    - [obc, obd]
    - [obd, obe]
    - [obf, obg]
    - [obg, obh]
    - [obh, obi]
    - [obj, obk]
    - [obk, obl]
