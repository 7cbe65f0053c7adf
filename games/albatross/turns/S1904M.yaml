headline: War Resumes Where It Was Left; Tunis Still Waiting
notes: |
  Fourteen months in a garage have mellowed nobody. Austria takes Rumania,
  three against two, and the Russian fleet there has nowhere to go but down.
  Italy forces the Aegean and France the Ruhr. In the north, Denmark's support
  for the attack on Sweden could not be cut *from* Sweden, but it could be
  dislodged from there, and was. The Baltic and Norway fleets therefore stand
  each other off, and Sweden is empty.

  The German fleet may retreat to the Skagerrak or the Helgoland Bight, or
  disband. Jürgen, I need that by **December 5**. Everyone else will get a
  postcard, and Fall orders are due at the regular deadline.
orders:
  Austria:
    - received: 2026-11-09
      text: |
        Dear Hattie,
        A Bud-Rum
        A Ser S A Bud-Rum
        A Bul S A Bud-Rum
        A Gal-Ukr
        A Vie-Gal
        F Gre S A Bul
        Best wishes,
        Barnaby
  England:
    - received: 2026-11-16
      text: |
        F(Swe)-Den, F(NTH) S F(Swe)-Den, F(Nwy)-Swe, F(Lon) S F(NTH),
        A(Edi)-Yor, A(Bel) S French A(Bur)-Ruh
  France:
    - received: 2026-11-21
      text: |
        Army Burgundy to Ruhr.
        Army Gascony to Burgundy.
        Army Picardy supports English Army Belgium.
        Fleet Mid-Atlantic Ocean holds.
        Fleet Spain (south coast) holds.
  Germany:
    - received: 2026-11-06
      text: |
        F BAL - SWE
        F DEN S F BAL - SWE
        A MUN - RUH
        A KIE S A HOL
        A HOL H
  Italy:
    - received: 2026-11-18
      text: |
        f eas-aeg, f ion s f eas-aeg, a ven h, a tun h
  Russia:
    - received: 2026-11-17
      text: |
        F Rum holds; A Sev S F Rum; A Ukr S F Rum; A War -> Gal; A StP -> Nwy
  Turkey:
    - received: 2026-11-20
      text: |
        A Con stands
        F Black Sea supports A Con
        F Smyrna to Aegean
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
