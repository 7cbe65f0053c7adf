extends: standard
title: Elimination
designer: Doug Ronson
victory: {centres: 18, wiped out: yes}
rules:
  - Builds may be waived and retreats declined. There is no other way to be rid of a unit or a centre.
