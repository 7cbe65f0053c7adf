subscribers:
  - id: ann-example
    name: Ann Example
    address: |
      2 Hidden Road
      Dalton, MA 01226
    country: US
    status: subscriber
    imported: d0c61130ac
  - id: bob-sample
    name: Bob Sample
    address: |
      3 Secret Lane
      Nowhere
      ZZ1 1ZZ
    country: GB
    status: subscriber
    imported: 0003fa7934
  - id: cy-trader
    name: Cy Trader
    address: |
      4 Private Way
      Erewhon VIC 3999
    country: AU
    status: trade
    imported: 96ddb0adaa-0
  - id: di-lapsed
    name: Di Lapsed
    address: |
      5 Quiet Street
      Blank, TX 79999
    country: US
    status: subscriber
    imported: e2a62388a8
  - id: zoe-specimen
    name: Zoë Specimen
    address: |
      6 Rue Fictive
      Nullepart QC H0H 0H0
    country: CA
    status: subscriber
    imported: 3b85e2522a
  - id: ed-electronic
    name: Ed Electronic
    country: US
    email: ed@example.org
    status: subscriber
    imported: a7f353bf7e
  - id: fay-fictive
    name: Fay Fictive
    country: US
    email: fay@example.org
    status: sample
    imported: 1058aec116-0
