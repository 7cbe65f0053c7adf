extends: youngstown-via
title: Youngstown VIB
reconstruction: >-
  The printed map is lost, so this is made from the board of 1991, whose details may differ.
  Its boxes are those of IIB.
rules:
  - Fleets cannot pass between Hirosaki and Tokyo.
remove:
  borders:
    - {between: [hir, tok], for: fleet}
