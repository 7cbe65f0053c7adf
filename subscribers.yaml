# The mailing list. Games and the ledger refer to a reader by `id`.
# `status` is subscriber unless it says trade, free or sample.
subscribers:
  # Playing in Albatross.
  - id: barnaby-goodfaith
    name: Barnaby Goodfaith
    address: |
      4 Unlocked Door Road
      Credulity, IA 50000
    country: US
    email: barnaby@example.org
  - id: prudence-fogbound
    name: Prudence Fogbound
    address: |
      The Old Foghorn
      3 Specimen Quay
      Much Drizzling
      ZZ1 4FG
    country: GB
  - id: aurele-longdejeuner
    name: Aurèle Longdéjeuner
    address: |
      7, rue de l'Exemple
      21999 Sainte-Sieste
    country: FR
    email: aurele@example.org
  - id: jurgen-zugzwang
    name: Jürgen Zugzwang
    address: |
      Beispielstraße 13
      34999 Bad Ausgedacht
    country: DE
    email: juergen@example.org
  - id: connie-vance
    name: Connie Vance
    address: |
      15 Ides Street, Apt. 3
      Little Alibi, NJ 07999
    country: US
    email: connie@example.org
  - id: bozena-przykladowa
    name: Bożena Przykładowa
    address: |
      ul. Zmyślona 8 m. 2
      99-999 Łże-Wólka
    country: PL
    email: bozena@example.org
  - id: merv-stonewall
    name: Merv Stonewall
    address: |
      99 Notout Parade
      Deadbat Creek NSW 2999
    country: AU
    email: merv@example.org

  # Playing in Bittern.
  - id: milo-fretwork
    name: Milo Fretwork
    address: |
      2 Second Thoughts Court
      Qualm, MN 55999
    country: US
    email: milo@example.org
  - id: alistair-quibble
    name: Alistair Quibble
    address: |
      Flat 2b (not 2B)
      11 Erratum Terrace
      Nether Stickling
      ZZ9 2QB
    country: GB
    email: quibble@example.org
  - id: siobhan-oreally
    name: Siobhán O'Really
    address: |
      5 Tall Story Lane
      Ballynowhere
      Co. Clare
      V00 X0X0
    country: IE
    email: siobhan@example.org
  - id: dwight-flowchart
    name: Dwight Flowchart
    address: |
      100 Decision Tree Drive
      Optimum, CA 95999
    country: US
    email: dwight@example.org
    note: Says the next payment is scheduled
  - id: pearl-hatpin
    name: Pearl Hatpin
    address: |
      Room 9, Dunstabbin Lodge
      84 Doily Avenue
      Placid Pretense, FL 33999
    country: US
  - id: gord-sorrey
    name: Gord Sorrey
    address: |
      22 After You Crescent
      Pardon Bay ON  P0Z 0Z0
    country: CA
    email: gord@example.org
  - id: noelene-yonder
    name: Noelene Yonder
    address: |
      Lot 1, Figment Track
      Further Out WA 6999
    country: AU
    email: noelene@example.org

  # Trades swap their zine for ours and are never charged.
  - id: ottoline-marginalia
    name: Ottoline Marginalia
    address: |
      6 Ibid Close
      Stet-on-Sea
      ZZ3 7OP
    country: GB
    status: trade
    note: Publishes The Underlined Order
  - id: rex-mimeo
    name: Rex Mimeo
    address: |
      55 Ditto Street
      Smudge, OR 97999
    country: US
    status: trade
    note: Publishes Purple Fingers
  - id: sven-pahittad
    name: Sven Påhittad
    address: |
      Exempelvägen 4
      999 99 Ingenstans
    country: SE
    email: sven@example.org
    status: trade
    note: Publishes Bounced in Sweden
  - id: darlene-antipode
    name: Darlene Antipode
    address: |
      180 Dateline Road
      Upside Downs VIC 3999
    country: AU
    email: darlene@example.org
    status: trade
    note: Publishes Yesterday's Deadline

  # Nor are free copies and samples.
  - id: lyle-forthcoming
    name: Lyle Forthcoming
    address: |
      1 Eventual Way
      Mañana, NM 87999
    country: US
    status: free
    note: Published Definitely Next Week, where Albatross began
  - id: newt-tentative
    name: Newt Tentative
    address: |
      8 Maybe Place
      Fence, VT 05999
    country: US
    email: newt@example.org
    status: sample
    note: Asked what the game is about

  # With no address, a reader gets the e-mail edition at the e-mail price.
  - id: ida-paperless
    name: Ida Paperless
    country: US
    email: ida@example.org

  # Everyone else. An address leaves out the name and the country: the label adds them.
  - id: thaddeus-foolscap
    name: Thaddeus Foolscap
    address: |
      61 Carbon Copy Road
      Old Quire, ME 04999
    country: US
  - id: zofia-niebyla
    name: Zofia Niebyła
    address: |
      ul. Żadna 17
      00-999 Gdzieś Małe
    country: PL
    email: zofia@example.org
    note: Standby
  - id: ines-perado
    name: Ines Perado
    address: |
      Rua do Exemplo 12, 2.º
      9999-999 São Nenhures
    country: PT
    email: ines@example.org
  - id: oystein-oppdiktet
    name: Øystein Oppdiktet
    address: |
      Eksempelveien 3
      9999 Ingensteds
    country: "NO"
  - id: maarten-niemand
    name: Maarten Niemand
    address: |
      Voorbeeldstraat 1
      9999 Nergensbeke
    country: BE
    email: maarten@example.org
  - id: renee-untel
    name: Renée Untel
    address: |
      40, rue Fictive
      Saint-Nulle-Part QC  G0Z 0Z0
    country: CA
    email: renee@example.org
    note: Standby
  - id: wanda-standby
    name: Wanda Standby
    address: |
      3 Understudy Row
      Wings, NE 68999
    country: US
    email: wanda@example.org
    phone: 555 0142
    print: [address, email, phone]
    note: Standby; will take any position, at any hour
  - id: horace-stalemate
    name: Horace Stalemate
    address: |
      17 Seventeen Street
      Deadlock, KS 66999
    country: US
  - id: fenella-pillarbox
    name: Fenella Pillarbox
    address: |
      2 Last Collection Mews
      Inverfable
      ZZ8 1PB
    country: GB
    email: fenella@example.org
  - id: otis-lurker
    name: Otis Lurker
    address: |
      9 Back Row
      Mumm, TX 79999
    country: US
  - id: jose-fulano
    name: José Fulano
    address: |
      Calle Inventada 5, 3.º B
      49999 Villaninguna
    country: ES
    email: jose@example.org
  - id: kev-furphy
    name: Kev Furphy
    address: |
      14 Rumour Street
      Mirage Flat QLD 4999
    country: AU
  - id: chip-fairweather
    name: Chip Fairweather
    address: |
      1 Passing Fancy Boulevard
      Whim, AZ 85999
    country: US
    email: chip@example.org
  - id: agnes-postscript
    name: Agnes Postscript
    address: |
      26 Afterthought Alley
      Also, PA 17999
    country: US
