format: 1
title: The Frozen Gazette
editors: [A. Editor]
address: |
  1 Example Street
  Dalton, MA 01226
email: editor@example.org
country: US
currency: USD
paper: half-letter
frequency: Every five weeks
prices:
  US: 0.50
  americas: 10 for 6.00
  elsewhere: 0.02 a page + postage
  email: 0.10
printing: 0.04 a page
postage:
  bands:
    - {up to: 4 oz, cost: {US: 1.07, elsewhere: 3.15}}
game fee: 1.00
game deposit: 2.00
house rules:
  map: none
mail:
  server: 127.0.0.1
  port: 52525
  security: none
