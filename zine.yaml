title: The Slow Convoy
tagline: Postal Diplomacy at the speed of the slowest ship
editors: [Hattie Demurrage]
address: |
  12 Example Lane
  Nowhere Falls, OH 44000
country: US
email: hattie@example.org
website: slowconvoy.example.org
issn: 1234-5679
currency: USD
paper: letter
logo: assets/slow-convoy.svg
display face: slab
accent: "#123f66"        # On screen. Paper stays black, unless you add `pictures: colour`.
frequency: Every five weeks
reprint: >-
  Reprint what you like, provided you credit the writer and send us a copy.
  Promises made in the press are not transferable and were no good anyway.
prices:
  americas: 1.50
  europe: 2.25
  elsewhere: 2.75
  email: 0.25
printing: 0.04 a page
postal class:
  US: First Class
  elsewhere: Air Mail, Printed Matter
postage:                 # Invented rates. Put your own post office's here.
  bands:
    - {up to: 1 oz, cost: {US: 0.70, elsewhere: 1.50}}
    - {up to: 2 oz, cost: {US: 0.85, elsewhere: 1.90}}
