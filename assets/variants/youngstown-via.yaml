extends: youngstown-iib
title: Youngstown VIA
reconstruction: >-
  The printed map is lost, so this is made from the board of 1991, whose details may differ.
  It plays as IIB, since that board already says which units each box takes.
