# Written by `zine publish`. Balances and reprints come from this file: do not edit it.
format: 1
issue: 1
published: 2026-11-28
date: 2026-11-28
number: 1
deadline: 2026-12-19
currency: USD
turns:
  albatross: [S1904M]
  bittern: [S1901M]
notices: {}
copies:
  - reader: barnaby-goodfaith
    name: Barnaby Goodfaith
    address: |
      4 Unlocked Door Road
      Credulity, IA 50000
    status: subscriber
    charge: 1.50
    credit: 13.50
  - reader: prudence-fogbound
    name: Prudence Fogbound
    address: |
      The Old Foghorn
      3 Specimen Quay
      Much Drizzling
      ZZ1 4FG
      UNITED KINGDOM
    status: subscriber
    charge: 2.25
    credit: 20.25
  - reader: aurele-longdejeuner
    name: Aurèle Longdéjeuner
    address: |
      7, rue de l'Exemple
      21999 Sainte-Sieste
      FRANCE
    status: subscriber
    charge: 2.25
    credit: 15.75
  - reader: jurgen-zugzwang
    name: Jürgen Zugzwang
    address: |
      Beispielstraße 13
      34999 Bad Ausgedacht
      GERMANY
    status: subscriber
    charge: 2.25
    credit: 6.75
  - reader: connie-vance
    name: Connie Vance
    address: |
      15 Ides Street, Apt. 3
      Little Alibi, NJ 07999
    status: subscriber
    charge: 1.50
    credit: 28.50
  - reader: bozena-przykladowa
    name: Bożena Przykładowa
    address: |
      ul. Zmyślona 8 m. 2
      99-999 Łże-Wólka
      POLAND
    status: subscriber
    charge: 2.25
    credit: 11.25
  - reader: merv-stonewall
    name: Merv Stonewall
    address: |
      99 Notout Parade
      Deadbat Creek NSW 2999
      AUSTRALIA
    status: subscriber
    charge: 2.75
    credit: 24.75
  - reader: milo-fretwork
    name: Milo Fretwork
    address: |
      2 Second Thoughts Court
      Qualm, MN 55999
    status: subscriber
    charge: 1.50
    credit: 16.50
  - reader: alistair-quibble
    name: Alistair Quibble
    address: |
      Flat 2b (not 2B)
      11 Erratum Terrace
      Nether Stickling
      ZZ9 2QB
      UNITED KINGDOM
    status: subscriber
    charge: 2.25
    credit: 9.00
  - reader: siobhan-oreally
    name: Siobhán O'Really
    address: |
      5 Tall Story Lane
      Ballynowhere
      Co. Clare
      V00 X0X0
      IRELAND
    status: subscriber
    charge: 2.25
    credit: 11.25
  - reader: dwight-flowchart
    name: Dwight Flowchart
    address: |
      100 Decision Tree Drive
      Optimum, CA 95999
    status: subscriber
    charge: 1.50
    credit: 0.50
    renew: yes
  - reader: pearl-hatpin
    name: Pearl Hatpin
    address: |
      Room 9, Dunstabbin Lodge
      84 Doily Avenue
      Placid Pretense, FL 33999
    status: subscriber
    charge: 1.50
    credit: 10.50
  - reader: gord-sorrey
    name: Gord Sorrey
    address: |
      22 After You Crescent
      Pardon Bay ON P0Z 0Z0
      CANADA
    status: subscriber
    charge: 1.50
    credit: 8.50
  - reader: noelene-yonder
    name: Noelene Yonder
    address: |
      Lot 1, Figment Track
      Further Out WA 6999
      AUSTRALIA
    status: subscriber
    charge: 2.75
    credit: 13.75
  - reader: ottoline-marginalia
    name: Ottoline Marginalia
    address: |
      6 Ibid Close
      Stet-on-Sea
      ZZ3 7OP
      UNITED KINGDOM
    status: trade
    charge: 0.00
    credit: 0.00
  - reader: rex-mimeo
    name: Rex Mimeo
    address: |
      55 Ditto Street
      Smudge, OR 97999
    status: trade
    charge: 0.00
    credit: 0.00
  - reader: sven-pahittad
    name: Sven Påhittad
    address: |
      Exempelvägen 4
      999 99 Ingenstans
      SWEDEN
    status: trade
    charge: 0.00
    credit: 0.00
  - reader: darlene-antipode
    name: Darlene Antipode
    address: |
      180 Dateline Road
      Upside Downs VIC 3999
      AUSTRALIA
    status: trade
    charge: 0.00
    credit: 0.00
  - reader: lyle-forthcoming
    name: Lyle Forthcoming
    address: |
      1 Eventual Way
      Mañana, NM 87999
    status: free
    charge: 0.00
    credit: 0.00
  - reader: newt-tentative
    name: Newt Tentative
    address: |
      8 Maybe Place
      Fence, VT 05999
    status: sample
    charge: 0.00
    credit: 0.00
  - reader: ida-paperless
    name: Ida Paperless
    status: subscriber
    charge: 0.25
    credit: 2.25
  - reader: thaddeus-foolscap
    name: Thaddeus Foolscap
    address: |
      61 Carbon Copy Road
      Old Quire, ME 04999
    status: subscriber
    charge: 1.50
    credit: 13.50
  - reader: zofia-niebyla
    name: Zofia Niebyła
    address: |
      ul. Żadna 17
      00-999 Gdzieś Małe
      POLAND
    status: subscriber
    charge: 2.25
    credit: 9.00
  - reader: ines-perado
    name: Ines Perado
    address: |
      Rua do Exemplo 12, 2.º
      9999-999 São Nenhures
      PORTUGAL
    status: subscriber
    charge: 2.25
    credit: 6.75
  - reader: oystein-oppdiktet
    name: Øystein Oppdiktet
    address: |
      Eksempelveien 3
      9999 Ingensteds
      NORWAY
    status: subscriber
    charge: 2.25
    credit: 11.25
  - reader: maarten-niemand
    name: Maarten Niemand
    address: |
      Voorbeeldstraat 1
      9999 Nergensbeke
      BELGIUM
    status: subscriber
    charge: 2.25
    credit: 9.00
  - reader: renee-untel
    name: Renée Untel
    address: |
      40, rue Fictive
      Saint-Nulle-Part QC G0Z 0Z0
      CANADA
    status: subscriber
    charge: 1.50
    credit: 6.00
  - reader: wanda-standby
    name: Wanda Standby
    address: |
      3 Understudy Row
      Wings, NE 68999
    status: subscriber
    charge: 1.50
    credit: 10.50
  - reader: horace-stalemate
    name: Horace Stalemate
    address: |
      17 Seventeen Street
      Deadlock, KS 66999
    status: subscriber
    charge: 1.50
    credit: 15.50
  - reader: fenella-pillarbox
    name: Fenella Pillarbox
    address: |
      2 Last Collection Mews
      Inverfable
      ZZ8 1PB
      UNITED KINGDOM
    status: subscriber
    charge: 2.25
    credit: 2.25
  - reader: otis-lurker
    name: Otis Lurker
    address: |
      9 Back Row
      Mumm, TX 79999
    status: subscriber
    charge: 1.50
    credit: 1.50
  - reader: jose-fulano
    name: José Fulano
    address: |
      Calle Inventada 5, 3.º B
      49999 Villaninguna
      SPAIN
    status: subscriber
    charge: 2.25
    credit: 2.75
  - reader: kev-furphy
    name: Kev Furphy
    address: |
      14 Rumour Street
      Mirage Flat QLD 4999
      AUSTRALIA
    status: subscriber
    charge: 2.75
    credit: 2.75
  - reader: chip-fairweather
    name: Chip Fairweather
    address: |
      1 Passing Fancy Boulevard
      Whim, AZ 85999
    status: subscriber
    charge: 1.50
    credit: 0.00
    renew: yes
  - reader: agnes-postscript
    name: Agnes Postscript
    address: |
      26 Afterthought Alley
      Also, PA 17999
    status: subscriber
    charge: 1.50
    credit: 9.00
