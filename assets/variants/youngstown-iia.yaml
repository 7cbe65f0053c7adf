extends: youngstown-iib
title: Youngstown IIA
reconstruction: >-
  The printed map is lost, so this is made from the board of 1991, whose details may differ.
  In IIA some links with the boxes ran one way, and no list of them survives. Until the GM lists
  them, this plays as IIB.
# To list them, extend this file, and remove each direction that is closed:
#   remove:
#     borders:
#       - {from: nao, to: oba}
