# Albatross, S1904M. This file is secret: only the results, the press and the GM's words are printed.
# The notes are Markdown. For several lines, put | after the colon and indent them beneath.
format: 1
headline: War Resumes Where It Was Left; Beaten Fleet Flees in Wrong Direction
notes: |
  Fourteen months in a garage have mellowed nobody. Austria takes Rumania,
  three against two, and the Russian fleet there has nowhere to go but down.
  Italy forces the Aegean and France the Ruhr. In the north, the support
  that Denmark gave into Sweden could not be cut *from* Sweden, but it could be
  dislodged from there, and was. The Baltic and Norway fleets therefore stand
  each other off, and Sweden is empty.

  Jürgen had his retreat ready, and I think has had for some years. With a
  quiet berth open in the Helgoland Bight, the German fleet has retreated
  *forward*, to the Skagerrak, where it touches Norway, Sweden, Denmark and the
  North Sea. Prudence had been fond of all four. Next comes what this game calls
  Autumn: **send retreats, builds and removals with your moves.** Yes, removals.
  Yes, you.
orders:
  Austria:
    - from: barnaby-goodfaith
      received: 2026-11-09
      dated: yes
      text: |
        Dear Hattie,
        A Bud-Rum
        A Ser S A Bud-Rum
        A Bul S A Bud-Rum
        A Gal-Ukr
        A Vie-Gal
        F Gre S A Bul
        If F Gre is dislodged, retreat to Albania.
        Best wishes,
        Barnaby
  England:
    - from: prudence-fogbound
      received: 2026-11-16
      dated: yes
      text: |
        F(Swe)-Den, F(NTH) S F(Swe)-Den, F(Nwy)-Swe, F(Lon) S F(NTH),
        A(Edi)-Yor, A(Bel) S French A(Bur)-Ruh
        Retreats: F(Nwy) to NWG or BAR; A(Bel) to Pic, else OTB.
  France:
    - from: aurele-longdejeuner
      received: 2026-11-21
      dated: yes
      text: |
        Army Burgundy to Ruhr.
        Army Gascony to Burgundy.
        Army Picardy supports English Army Belgium.
        Fleet Mid-Atlantic Ocean holds.
        Fleet Spain (south coast) holds.
        If Army Burgundy is dislodged, retreat to Paris or Marseilles.
  Germany:
    - from: jurgen-zugzwang
      received: 2026-11-06
      dated: yes
      text: |
        F BAL - SWE
        F DEN S F BAL - SWE
        A MUN - RUH
        A KIE S A HOL
        A HOL H
        IF F DEN IS DISLODGED, RETREAT TO SKA, THEN HEL. I WRITE "IF" FROM POLITENESS.

        PRESS IF F DEN RETREATS TO SKA:
        ABOARD THE GERMAN FLEET: The Skagerrak will not help. But it will not help in a place where she must look at it.
  Italy:
    - from: connie-vance
      received: 2026-11-18
      dated: yes
      text: |
        f eas-aeg, f ion s f eas-aeg, a ven h, a tun h
  Russia:
    - from: bozena-przykladowa
      received: 2026-11-17
      dated: yes
      text: |
        F Rum holds (retreat: Bla, Bul(ec)); A Sev S F Rum; A Ukr S F Rum; A War -> Gal; A StP -> Nwy
  Turkey:
    - from: merv-stonewall
      received: 2026-11-20
      dated: yes
      text: |
        A Con stands
        F Black Sea supports A Con
        F Smyrna to Aegean
        No retreats. Not going anywhere.
press:
  - from: Italy
    colour: white
    text: |
      TUNIS to ROME: Second Army presents its compliments. We were put ashore here in the fall of 1901 and told to keep our boots on, as the boat for the Levant would be along directly. Corporal Benedetti has since married.
  - from: Italy
    colour: white
    text: |
      ROME to TUNIS: next season, boys.
  - from: Austria
    colour: white
    text: |
      VIENNA to ALL: People keep writing to point out that Trieste is empty and there is an Italian army next door. That army has been next door since the game began and has never given a moment's trouble. It takes in our mail.
  - from: England
    colour: white
    text: |
      LONDON, THE FORECAST FOR SHIPPING: Denmark: English, arriving from the north, soon. Holland: German, becoming English later. Baltic: poor, occasionally very poor. Kiel: falling slowly.
  - from: Germany
    colour: white
    text: |
      BERLIN: In 1902 I supported England into Sweden. I have now had fourteen additional months to think about this. I thank the new gamesmaster for ending them.
  - from: Turkey
    colour: white
    text: |
      CONSTANTINOPLE, AT THE CREASE: Turkey resumes on three not out after a long delay for bad light. No plans to score. Happy to be here all week.
  - from: France
    colour: grey
    text: |
      A TRAVELLER'S GUIDE TO THE RUHR: No stars. One goes because it is on the way to something.
  - from: GM
    colour: white
    text: |
      THE WHEELHOUSE: That last item is anonymous, and I ask you all to make an effort.
