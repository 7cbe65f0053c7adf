format: 1
title: Lakeland
designer: Ann Example
victory: 4
rules:
  - Three shires quarrel over one lake and its island.

powers:
  Northshire: {adjective: Northern, home: [Nor], units: [A Nor]}
  Eastshire: {adjective: Eastern, home: [Eas], units: [A Eas]}
  Westshire: {adjective: Western, home: [Wes], units: [A Wes]}

spaces:
  Nor: {name: Norwick, army: [Fel, Gil], fleet: [Lak, Fel, Gil]}
  Fel: {name: High Fell, centre: yes, army: [Nor, Eas], fleet: [Lak, Nor, Eas]}
  Eas: {name: Easterby, army: [Fel, Dal], fleet: [Lak, Fel, Dal]}
  Dal: {name: Long Dale, centre: yes, army: [Eas, Wes], fleet: [Lak, Eas, Wes]}
  Wes: {name: Westhaven, army: [Dal, Gil], fleet: [Lak, Dal, Gil]}
  Gil: {name: Dark Gill, centre: yes, army: [Wes, Nor], fleet: [Lak, Wes, Nor]}
  Lak: {name: The Lake, also: [Mere], fleet: [Nor, Fel, Eas, Dal, Wes, Gil, Hol]}
  Hol: {name: Holm Island, kind: coast, centre: yes, fleet: [Lak]}
