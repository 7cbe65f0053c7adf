extends: standard
title: Active Neutrals
reconstruction: >-
  No copy of the rules is known. These are worked out from three seasons of a game printed in 1975.
  The minors' first units, the pairing and the victory rule are our own best guesses.
rules:
  - Nine of the neutral countries are minor powers. Each player runs one or two beside a great power.
  - Each power counts its own centres, and builds and removes for itself. It lives while it has any centre.
  - >-
    A player's powers are foreign to each other. They can dislodge each other's units, cut each
    other's support, and take each other's centres.
  - One letter may carry the orders of all a player's powers. Losing one of them does not end the player's game.

played by:
  Belgium: Austria
  Bulgaria: Germany
  Greece: England
  Holland: Italy
  Norway: Italy
  Portugal: Austria
  Rumania: France
  Serbia: Russia
  Spain: Turkey

powers:
  Belgium: {adjective: Belgian, letter: Be, home: [bel], units: [A bel]}
  Bulgaria: {adjective: Bulgarian, letter: Bu, home: [bul], units: [A bul]}
  Greece: {adjective: Greek, letter: Gr, home: [gre], units: [A gre]}
  Holland: {adjective: Dutch, letter: H, home: [hol], units: [A hol]}
  Norway: {adjective: Norwegian, letter: N, home: [nwy], units: [F nwy]}
  Portugal: {adjective: Portuguese, letter: P, home: [por], units: [F por]}
  Rumania: {adjective: Rumanian, letter: Rm, home: [rum], units: [A rum]}
  Serbia: {adjective: Serbian, letter: Se, home: [ser], units: [A ser]}
  Spain: {adjective: Spanish, letter: Sp, home: [spa], units: [A spa]}
