headline: The Boat Comes! Tunis Army Sails at Last, Lands on Ally
notes: |
  After five seasons on the beach, the Italian Second Army has been convoyed.
  Barnaby understood that it was going to Constantinople, and ordered Bulgaria
  to support it there: no such order. It went to Greece, where it dislodged a
  fleet that was busy supporting the ship it came on. Venice strolled into
  Trieste. Turkey, who seems to have had a letter, played his first scoring
  stroke since 1901 and destroyed the army in Bulgaria. Austria holds Rumania,
  although Galicia's support was cut, and will go from six centers to four.

  In the north, that retreat to the Skagerrak has put Russia into Norway;
  England has Denmark for consolation. Aurèle sent three pages, two of them
  about a cheese, and I have been through them twice without finding an order
  for the army in the Ruhr. Its support would have taken either Munich or
  Holland. **Retreats are next:** the Austrian fleet to Albania, the English
  fleet to the Barents or the Norwegian Sea, or either off the board. Neither
  can affect the count.
orders:
  Austria:
    - received: 2026-12-10
      text: |
        Dear Hattie,
        A Bul S Italian A Tun-Con
        F Gre S Italian F Ion
        A Rum H
        A Ser S A Rum
        A Gal S A Rum
        A Vie S A Gal
        Best wishes,
        Barnaby
  England:
    - received: 2026-12-16
      text: |
        F(Nwy)-Swe, F(Den) stands, A(Bel)-Hol, F(NTH) S A(Bel)-Hol,
        F(Lon) S F(NTH), A(Yor) stands
  France:
    - received: 2026-12-19
      text: |
        Army Burgundy to Munich.
        Army Picardy to Burgundy.
        Fleet Mid-Atlantic Ocean holds.
        Fleet Spain (south coast) to Gulf of Lyon.
  Germany:
    - received: 2026-12-08
      text: |
        F SKA S RUSSIAN A STP - NWY
        F BAL - SWE
        A MUN H
        A KIE S A HOL
        A HOL H
  Italy:
    - received: 2026-12-09
      text: |
        a tun-con, f ion c a tun-con, f aeg c a tun-con, a ven h
    - received: 2026-12-18
      text: |
        a tun-gre, f ion c a tun-gre, f aeg s a tun-gre, a ven-tri
  Russia:
    - received: 2026-12-15
      text: |
        A StP -> Nwy; A Ukr -> Rum; A Sev S A Ukr -> Rum; A War -> Gal
  Turkey:
    - received: 2026-12-18
      text: |
        A Con to Bulgaria
        F Black Sea supports A Con to Bulgaria
        F Smyrna to Con
press:
  - from: Austria
    colour: white
    text: |
      VIENNA to TUNIS: Bon voyage, boys! You have been so patient. Our sailors in Greece have made a banner and will be out on the dock to wave as you go by.
  - from: Italy
    colour: white
    text: |
      TUNIS to ROME: Second Army embarked at dawn, less Corporal Benedetti, who has the shop to think of. Spirits high. We have been three years learning Turkish and are anxious to try it.

      LATER: There appears to be some mistake. These people have a banner.
  - from: Italy
    colour: white
    text: |
      ROME to VIENNA: barnaby, there was a parcel for you, so we let ourselves in.
  - from: England
    colour: white
    text: |
      LONDON, THE FORECAST FOR SHIPPING: There is a warning of Germans in Skagerrak. Norway: Russian at times. Holland: English by evening, provided France remembers. Confidence: moderate, losing its identity.
  - from: France
    colour: white
    text: |
      PARIS to LONDON: Be tranquil, chère amie. I have considered the Ruhr from every side, all through lunch, and the order I have found for it is the most beautiful of my career. It remains only to write it down.
  - from: Turkey
    colour: white
    text: |
      CONSTANTINOPLE, AT THE CREASE: Bowler's just wandered down and told me where she's going to pitch it. Probably a trick. Having a swing anyway.
  - from: Russia
    colour: white
    text: |
      MOSCOW: The Admiralty, having no more ships, reports its first season without losses. The Admiral has been promoted and will walk to Norway.
  - from: Germany
    colour: grey
    text: |
      SOMEWHERE IN EUROPE: I have a feeling that something may go well. I am seeing the doctor on Tuesday.
  - from: GM
    colour: white
    text: |
      THE WHEELHOUSE to VIENNA: All press is written before the results are known. I did think about losing yours, Barnaby, but it's against the house rules.
