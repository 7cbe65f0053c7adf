extends: youngstown
title: Youngstown V
reconstruction: >-
  The printed map is lost, so this is made from the board of 1991, whose details may differ.
rules:
  - This version has no boxes, so the edge of the map is the edge of the world.
remove:
  spaces: [oba, obb, obc, obd, obe, obf, obg, obh, obi, obj, obk, obl]
