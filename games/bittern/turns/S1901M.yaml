headline: Two Navies Meet in Demilitarized Channel
notes: |
  Welcome, all seven, and thank you for being on time. England and France each
  wrote to tell me how pleased they were with their agreement to stay out of
  the Channel, where they have now collided. There are standoffs in Galicia and
  the Black Sea too, but those had the look of appointments.

  Italy has armies in Tyrolia and Venice, which may be meant for Trieste,
  Vienna or Munich. Pearl's orders came with a tin of shortbread. I have ruled
  that this does not affect the adjudication and that she may continue.
orders:
  Austria:
    - received: 2026-11-07
      text: |
        A Vienna holds
        A Budapest holds
        F Trieste holds
    - received: 2026-11-19
      text: |
        A Vienna - Galicia
        A Budapest - Serbia
        F Trieste - Albania
        Thanks!
  England:
    - received: 2026-11-12
      text: |
        F(Lon)-ENG; F(Edi)-NTH; A(Lpl)-Yor.
  France:
    - received: 2026-11-20
      text: |
        brest to the english channel
        paris to burgundy
        marseilles to spain
  Germany:
    - received: 2026-11-10
      text: |
        1. F Kie-Den
        2. A Ber-Kie
        3. A Mun-Ruh
  Italy:
    - received: 2026-11-13
      text: |
        Dear Hattie,
        Army Venice to Tyrolia.
        Army Rome to Venice.
        Fleet Naples to the Ionian Sea.
        Love,
        Pearl
  Russia:
    - received: 2026-11-17
      text: |
        Hi Hattie,
        F StP(sc)-GoB, A War-Gal, A Mos-Ukr, F Sev-Bla
  Turkey:
    - received: 2026-11-18
      text: |
        con-bul
        smy-con
        ank-bla
press:
  - from: England
    colour: white
    text: |
      LONDON to PARIS: I confirm my undertaking that no English fleet shall be in the Channel at the start of the Spring. I would draw your attention to the wording.
  - from: France
    colour: white
    text: |
      PARIS to LONDON: I wouldn't dream of going near the Channel. If you see a fleet there it's only out checking that you aren't.
  - from: Germany
    colour: white
    text: |
      BERLIN to ALL: I have charted every plausible opening, and Germany reaches eighteen centers in Fall 1907. You will each receive a sheet showing your part. Please do not improvise.
  - from: Italy
    colour: white
    text: |
      ROME to ALL: I am eighty-four and you will have to be patient with me. Are the little pointed ones the boats? I am sending some of my men to the mountains for the air.
  - from: Austria
    colour: white
    text: |
      VIENNA to ALL: Hello! This is my first game. Six people have written to say that they are my only friend, which is more than I had at college.
  - from: Russia
    colour: white
    text: |
      ST PETERSBURG to ALL: Sorry about starting with four. It wasn't my idea.
  - from: Turkey
    colour: grey
    text: |
      BRUSSELS: The Belgian Tourist Office announces that the season is open. Beds aired. Come early to avoid the rush.
