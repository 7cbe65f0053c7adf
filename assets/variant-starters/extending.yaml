# Say only what differs. To use a line below, take away its #, and put in your own names.
format: 1
$title
extends: $base

# rules:
#   - Italy starts with a fleet in Rome, and Ireland is a neutral centre.
# powers:
#   Italy:
#     units: [F Nap, F Rom, A Ven]
# spaces:
#   Ire: {name: Ireland, centre: yes, kind: coast, fleet: [Iri, Nao]}
# remove:
#   borders:
#     - [Ven, Tri]
