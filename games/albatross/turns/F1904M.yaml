# Albatross, F1904M. This file is secret: only the results, the press and the GM's words are printed.
# The notes are Markdown. For several lines, put | after the colon and indent them beneath.
format: 1
headline: The Boat Comes! Tunis Army Sails at Last, Lands on Ally
notes: |
  After five seasons on the beach, the Italian Second Army has been convoyed.
  Barnaby understood that it was going to Constantinople, and ordered Bulgaria
  to support it there: no such order. It went to Greece, where it dislodged a
  fleet that was busy supporting the ship it came on. Venice strolled into
  Trieste. Turkey, who seems to have had a letter, played his first scoring
  stroke since 1901 and destroyed the army in Bulgaria. Austria holds Rumania,
  although Galicia's support was cut, but goes from six centers to four.

  In the north, that retreat to the Skagerrak has put Russia into Norway;
  England has Denmark for consolation. Aurèle sent three pages, two of them
  about a cheese, and I have been through them twice without finding an order
  for the army in the Ruhr. Its support would have taken either Munich or
  Holland.

  All the rest was written blind. The Austrian fleet got away to Albania, with
  the banner, and was removed on arrival; Barnaby had sent a removal only because
  I nagged. Jürgen loses a center at last and takes off the Baltic fleet.
  Connie, who has had no build since 1901, happened to have two ready.

  The proposal of an Austro-Italian draw reached me some days before the
  deadline. **Votes with your Spring orders, please.** Proposals are anonymous,
  and I must ask you all to make another effort.
orders:
  Austria:
    - from: barnaby-goodfaith
      received: 2026-12-10
      dated: yes
      text: |
        Dear Hattie,
        A Bul S Italian A Tun-Con
        F Gre S Italian F Ion
        A Rum H
        A Ser S A Rum
        A Gal S A Rum
        A Vie S A Gal
        If F Gre is dislodged, retreat to Albania.
        If I get a build, build A Budapest.
        Removals, since you insist: F Alb, then A Gal.
        I can't think that you will need them!
        Best wishes,
        Barnaby
  England:
    - from: prudence-fogbound
      received: 2026-12-11
      dated: yes
      text: |
        F(Nwy) stands, F(Den) stands, A(Bel)-Hol, F(NTH) S A(Bel)-Hol,
        F(Lon) S F(NTH), A(Yor) stands
        Retreats: F(Nwy) to NWG or BAR; F(Den) to HEL, else OTB.
        Builds in order: F(Edi), A(Lpl).
        Removals: A(Yor).
    - from: prudence-fogbound
      received: 2026-12-16
      dated: yes
      text: |
        Outlook revised. One change: F(Nwy)-Swe. The rest stand.
  France:
    - from: aurele-longdejeuner
      received: 2026-12-19
      dated: yes
      text: |
        Army Burgundy to Munich.
        Army Picardy to Burgundy.
        Fleet Mid-Atlantic Ocean holds.
        Fleet Spain (south coast) to Gulf of Lyon.
        If I take Munich, build an army in Paris; otherwise build a fleet in Brest.
  Germany:
    - from: jurgen-zugzwang
      received: 2026-12-08
      dated: yes
      text: |
        F SKA S RUSSIAN A STP - NWY
        F BAL - SWE
        A MUN H
        A KIE S A HOL
        A HOL H
        RETREATS: A MUN TO BER OR SIL.
        REMOVALS IN ORDER: F BAL, A HOL, F SKA, A MUN, A KIE
        I HOPE FIVE IS ENOUGH.
  Italy:
    - from: connie-vance
      received: 2026-12-09
      dated: yes
      text: |
        a tun-con, f ion c a tun-con, f aeg c a tun-con, a ven h
    - from: connie-vance
      received: 2026-12-18
      dated: yes
      text: |
        a tun-gre, f ion c a tun-gre, f aeg s a tun-gre, a ven-tri
        if i get two builds, a ven and f nap. otherwise build a ven
  Russia:
    - from: bozena-przykladowa
      received: 2026-12-15
      dated: yes
      text: |
        A StP -> Nwy; A Ukr -> Rum; A Sev S A Ukr -> Rum; A War -> Gal
        If I take Rum, build F StP(nc) and A Mos; else build A Mos.
  Turkey:
    - from: merv-stonewall
      received: 2026-12-18
      dated: yes
      text: |
        A Con to Bulgaria
        F Black Sea supports A Con to Bulgaria
        F Smyrna to Con
        Build F Smyrna if I get Bulgaria.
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
