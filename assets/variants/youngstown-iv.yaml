extends: youngstown
title: Youngstown IV
reconstruction: >-
  The printed map is lost, so this is made from the board of 1991, whose details may differ.
