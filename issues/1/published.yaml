# Written by `zine publish`. Balances and reprints come from this file: do not edit it.
format: 1
issue: 1
published: 2026-11-28
date: 2026-11-28
number: 1
deadline: 2026-12-19
currency: USD
pages: 5
printing: 6.80
postage: 39.80
turns:
  albatross: [S1904M]
  bittern: [S1901M]
game pages:
  bittern: 4
  albatross: 2
panel:
  page: 5
  blanks:
    note: [108.0, 204.4, 175.9, 225.4]
    class: [135.9, 226.2, 197.9, 229.8]
    renew: [18.0, 252.9, 20.7, 255.7]
    see: [18.0, 258.0, 20.7, 260.8]
    page: [33.0, 257.8, 44.1, 261.4]
    credit: [103.1, 231.6, 195.7, 235.6]
    address: [106.1, 235.6, 195.7, 260.2]
copies:
  - reader: barnaby-goodfaith
    name: Barnaby Goodfaith
    address: |
      4 Unlocked Door Road
      Credulity, IA 50000
    country: US
    postal class: First Class
    status: subscriber
    charge: 1.50
    credit: 13.50
    issues left: 9
    games: [albatross]
  - reader: prudence-fogbound
    name: Prudence Fogbound
    address: |
      The Old Foghorn
      3 Specimen Quay
      Much Drizzling
      ZZ1 4FG
      UNITED KINGDOM
    country: GB
    postal class: Air Mail, Printed Matter
    status: subscriber
    charge: 2.25
    credit: 20.25
    issues left: 9
    games: [albatross]
  - reader: aurele-longdejeuner
    name: Aurèle Longdéjeuner
    address: |
      7, rue de l'Exemple
      21999 Sainte-Sieste
      FRANCE
    country: FR
    postal class: Air Mail, Printed Matter
    status: subscriber
    charge: 2.25
    credit: 15.75
    issues left: 7
    games: [albatross]
  - reader: jurgen-zugzwang
    name: Jürgen Zugzwang
    address: |
      Beispielstraße 13
      34999 Bad Ausgedacht
      GERMANY
    country: DE
    postal class: Air Mail, Printed Matter
    status: subscriber
    charge: 2.25
    credit: 6.75
    issues left: 3
    games: [albatross]
  - reader: connie-vance
    name: Connie Vance
    address: |
      15 Ides Street, Apt. 3
      Little Alibi, NJ 07999
    country: US
    postal class: First Class
    status: subscriber
    charge: 1.50
    credit: 28.50
    issues left: 19
    games: [albatross]
  - reader: bozena-przykladowa
    name: Bożena Przykładowa
    address: |
      ul. Zmyślona 8 m. 2
      99-999 Łże-Wólka
      POLAND
    country: PL
    postal class: Air Mail, Printed Matter
    status: subscriber
    charge: 2.25
    credit: 11.25
    issues left: 5
    games: [albatross]
  - reader: merv-stonewall
    name: Merv Stonewall
    address: |
      99 Notout Parade
      Deadbat Creek NSW 2999
      AUSTRALIA
    country: AU
    postal class: Air Mail, Printed Matter
    status: subscriber
    charge: 2.75
    credit: 24.75
    issues left: 9
    games: [albatross]
  - reader: milo-fretwork
    name: Milo Fretwork
    address: |
      2 Second Thoughts Court
      Qualm, MN 55999
    country: US
    postal class: First Class
    status: subscriber
    charge: 1.50
    credit: 16.50
    issues left: 11
    games: [bittern]
  - reader: alistair-quibble
    name: Alistair Quibble
    address: |
      Flat 2b (not 2B)
      11 Erratum Terrace
      Nether Stickling
      ZZ9 2QB
      UNITED KINGDOM
    country: GB
    postal class: Air Mail, Printed Matter
    status: subscriber
    charge: 2.25
    credit: 9.00
    issues left: 4
    games: [bittern]
  - reader: siobhan-oreally
    name: Siobhán O'Really
    address: |
      5 Tall Story Lane
      Ballynowhere
      Co. Clare
      V00 X0X0
      IRELAND
    country: IE
    postal class: Air Mail, Printed Matter
    status: subscriber
    charge: 2.25
    credit: 11.25
    issues left: 5
    games: [bittern]
  - reader: dwight-flowchart
    name: Dwight Flowchart
    address: |
      100 Decision Tree Drive
      Optimum, CA 95999
    country: US
    postal class: First Class
    status: subscriber
    charge: 1.50
    credit: 0.50
    issues left: 0
    renew: yes
    games: [bittern]
  - reader: pearl-hatpin
    name: Pearl Hatpin
    address: |
      Room 9, Dunstabbin Lodge
      84 Doily Avenue
      Placid Pretense, FL 33999
    country: US
    postal class: First Class
    status: subscriber
    charge: 1.50
    credit: 10.50
    issues left: 7
    games: [bittern]
  - reader: gord-sorrey
    name: Gord Sorrey
    address: |
      22 After You Crescent
      Pardon Bay ON P0Z 0Z0
      CANADA
    country: CA
    postal class: Air Mail, Printed Matter
    status: subscriber
    charge: 1.50
    credit: 8.50
    issues left: 5
    games: [bittern]
  - reader: noelene-yonder
    name: Noelene Yonder
    address: |
      Lot 1, Figment Track
      Further Out WA 6999
      AUSTRALIA
    country: AU
    postal class: Air Mail, Printed Matter
    status: subscriber
    charge: 2.75
    credit: 13.75
    issues left: 5
    games: [bittern]
  - reader: ottoline-marginalia
    name: Ottoline Marginalia
    address: |
      6 Ibid Close
      Stet-on-Sea
      ZZ3 7OP
      UNITED KINGDOM
    country: GB
    postal class: Air Mail, Printed Matter
    status: trade
  - reader: rex-mimeo
    name: Rex Mimeo
    address: |
      55 Ditto Street
      Smudge, OR 97999
    country: US
    postal class: First Class
    status: trade
  - reader: sven-pahittad
    name: Sven Påhittad
    address: |
      Exempelvägen 4
      999 99 Ingenstans
      SWEDEN
    country: SE
    postal class: Air Mail, Printed Matter
    status: trade
  - reader: darlene-antipode
    name: Darlene Antipode
    address: |
      180 Dateline Road
      Upside Downs VIC 3999
      AUSTRALIA
    country: AU
    postal class: Air Mail, Printed Matter
    status: trade
  - reader: lyle-forthcoming
    name: Lyle Forthcoming
    address: |
      1 Eventual Way
      Mañana, NM 87999
    country: US
    postal class: First Class
    status: free
  - reader: newt-tentative
    name: Newt Tentative
    address: |
      8 Maybe Place
      Fence, VT 05999
    country: US
    postal class: First Class
    status: sample
  - reader: ida-paperless
    name: Ida Paperless
    email: ida@example.org
    status: subscriber
    charge: 0.25
    credit: 2.25
    issues left: 9
  - reader: thaddeus-foolscap
    name: Thaddeus Foolscap
    address: |
      61 Carbon Copy Road
      Old Quire, ME 04999
    country: US
    postal class: First Class
    status: subscriber
    charge: 1.50
    credit: 13.50
    issues left: 9
  - reader: zofia-niebyla
    name: Zofia Niebyła
    address: |
      ul. Żadna 17
      00-999 Gdzieś Małe
      POLAND
    country: PL
    postal class: Air Mail, Printed Matter
    status: subscriber
    charge: 2.25
    credit: 9.00
    issues left: 4
  - reader: ines-perado
    name: Ines Perado
    address: |
      Rua do Exemplo 12, 2.º
      9999-999 São Nenhures
      PORTUGAL
    country: PT
    postal class: Air Mail, Printed Matter
    status: subscriber
    charge: 2.25
    credit: 6.75
    issues left: 3
  - reader: oystein-oppdiktet
    name: Øystein Oppdiktet
    address: |
      Eksempelveien 3
      9999 Ingensteds
      NORWAY
    country: NO
    postal class: Air Mail, Printed Matter
    status: subscriber
    charge: 2.25
    credit: 11.25
    issues left: 5
  - reader: maarten-niemand
    name: Maarten Niemand
    address: |
      Voorbeeldstraat 1
      9999 Nergensbeke
      BELGIUM
    country: BE
    postal class: Air Mail, Printed Matter
    status: subscriber
    charge: 2.25
    credit: 9.00
    issues left: 4
  - reader: renee-untel
    name: Renée Untel
    address: |
      40, rue Fictive
      Saint-Nulle-Part QC G0Z 0Z0
      CANADA
    country: CA
    postal class: Air Mail, Printed Matter
    status: subscriber
    charge: 1.50
    credit: 6.00
    issues left: 4
  - reader: wanda-standby
    name: Wanda Standby
    address: |
      3 Understudy Row
      Wings, NE 68999
    country: US
    postal class: First Class
    status: subscriber
    charge: 1.50
    credit: 10.50
    issues left: 7
  - reader: horace-stalemate
    name: Horace Stalemate
    address: |
      17 Seventeen Street
      Deadlock, KS 66999
    country: US
    postal class: First Class
    status: subscriber
    charge: 1.50
    credit: 15.50
    issues left: 10
  - reader: fenella-pillarbox
    name: Fenella Pillarbox
    address: |
      2 Last Collection Mews
      Inverfable
      ZZ8 1PB
      UNITED KINGDOM
    country: GB
    postal class: Air Mail, Printed Matter
    status: subscriber
    charge: 2.25
    credit: 2.25
    issues left: 1
  - reader: otis-lurker
    name: Otis Lurker
    address: |
      9 Back Row
      Mumm, TX 79999
    country: US
    postal class: First Class
    status: subscriber
    charge: 1.50
    credit: 1.50
    issues left: 1
  - reader: jose-fulano
    name: José Fulano
    address: |
      Calle Inventada 5, 3.º B
      49999 Villaninguna
      SPAIN
    country: ES
    postal class: Air Mail, Printed Matter
    status: subscriber
    charge: 2.25
    credit: 2.75
    issues left: 1
  - reader: kev-furphy
    name: Kev Furphy
    address: |
      14 Rumour Street
      Mirage Flat QLD 4999
      AUSTRALIA
    country: AU
    postal class: Air Mail, Printed Matter
    status: subscriber
    charge: 2.75
    credit: 2.75
    issues left: 1
  - reader: chip-fairweather
    name: Chip Fairweather
    address: |
      1 Passing Fancy Boulevard
      Whim, AZ 85999
    country: US
    postal class: First Class
    status: subscriber
    charge: 1.50
    issues left: 0
    renew: yes
  - reader: agnes-postscript
    name: Agnes Postscript
    address: |
      26 Afterthought Alley
      Also, PA 17999
    country: US
    postal class: First Class
    status: subscriber
    charge: 1.50
    credit: 9.00
    issues left: 6
