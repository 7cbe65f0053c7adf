"""Small invented boards, and the rules of games whose own boards are lost."""

# Keep, Town and Farm lie along a shore, facing the Bay. The Hill is behind them.
SHORE = """\
spaces:
  Keep: {centre: yes, army: [Town, Hill], fleet: [Town, Bay]}
  Town: {centre: yes, army: [Keep, Farm, Hill], fleet: [Keep, Farm, Bay]}
  Farm: {centre: yes, army: [Town, Hill], fleet: [Town, Bay]}
  Hill: {centre: yes, army: [Keep, Town, Farm, Moor]}
  Moor: {army: [Hill]}
  Bay: {fleet: [Keep, Town, Farm, Deep]}
  Deep: {fleet: [Bay, Isle]}
  Isle: {kind: sea, fleet: [Deep]}
powers:
  Red: {home: [Keep], units: [A Keep]}
  Blue: {home: [Farm], units: [A Farm]}
victory: none
"""

EMPIRES = """\
spaces:
  1: {centre: yes, fortress: 1, garrison: 1, army: [2, 15], fleet: [A, F, 2]}
  2: {centre: yes, army: [1, 3], fleet: [A, 1, 3]}
  3: {centre: yes, fortress: 1, garrison: 1, army: [2, 15], fleet: [A, F, S, 2, 15]}
  15: {centre: yes, army: [1, 3], fleet: [F, 3]}
  A: {fleet: [1, 2, 3, F, C]}
  F: {fleet: [1, 3, 15, A, S, H]}
  S: {fleet: [F, 3, C]}
  C: {fleet: [A, S]}
  H: {fleet: [F]}
unit types:
  A: {build in: fortified}
build in: owned
powers:
  Tyre: {home: [1], units: [F 1]}
  Troy: {home: [3], units: [F 3]}
victory: none
"""

GESTA = """\
spaces: {Home: {off board: yes, kind: sea, fleet: [Deep]}}
unit types:
  F: {converts to: A}
  GA: {name: great army, moves as: army, strength: 3, supply: 0, build in: nowhere}
powers:
  Norse: {off board centres: [3, 2, 1, 0], build in: owned, also builds in: [Home]}
"""

FLINTLOCK = """\
unit types:
  DA: {name: double army, moves as: army, strength: 2, supply: 2, build in: home}
  N:
    name: war party
    moves as: [army, fleet]
    barred from: [Deep]
    winter in: land
    build in: owned
  F: {never winters in: [Isle]}
borders:
  - {between: [Moor, Farm], for: N}
powers:
  Red: {builds: [A, F, DA], off board centres: 2, build in: owned}
  Blue: {builds: N, units: [N Farm]}
"""

YEAR_1648 = """\
first year: 1648
calendar: [January, February, March, April, May, June, July, August, September, October,
  November, December, {adjust: Muster}]
unit types:
  M: {name: mercenary, moves as: army, strength: 0.5, may attack: no}
  F: {converts to: [A], max per build: 2}
borders:
  - {between: [Bay, Deep], for: fleet, closed in: [December, January, February]}
  - {from: Moor, to: Keep, for: army}
build in: owned
"""
