# Bittern, F1901M. This file is secret: only the results, the press and the GM's words are printed.
# The notes are Markdown. For several lines, put | after the colon and indent them beneath.
format: 1
headline: Confused Grandmother Wanders Into Munich
notes: |
  Austria scrambled home to cover Trieste, and the blow fell on the other side
  of the Alps. Germany's army in the Ruhr could have covered Munich, but it had
  an engagement in Belgium, where it stood off the French. Dwight also kept
  Russia out of Sweden, so he has annoyed two neighbors and been robbed by a
  third. Milo's caution let Russia into Galicia, but he has Serbia and Greece
  and may breathe out.

  England and France, having apologized to each other for the Spring, have
  collided in the Channel again. Belgium, Portugal and Sweden are still
  neutral. There were no retreats, and the first Winter is played by itself,
  so a flyer went out calling for builds by December 30.
orders:
  Austria:
    - from: milo-fretwork
      received: 2026-12-17
      dated: yes
      text: |
        A Vienna - Trieste
        F Albania - Greece
        A Serbia supports F Albania - Greece
        Thanks!
  England:
    - from: alistair-quibble
      received: 2026-12-11
      dated: yes
      text: |
        A(Yor)-Nwy; F(NTH) C A(Yor)-Nwy; F(Lon)-ENG.
  France:
    - from: siobhan-oreally
      received: 2026-12-19
      dated: yes
      text: |
        brest to the english channel
        burgundy to belgium
        spain holds
  Germany:
    - from: dwight-flowchart
      received: 2026-12-04
      dated: yes
      text: |
        1. A Kie-Hol
        2. A Ruh-Bel
        3. F Den-Swe
  Italy:
    - from: pearl-hatpin
      received: 2026-12-12
      dated: yes
      text: |
        Dear Hattie,
        Army Tyrolia to Munich.
        Army Venice holds.
        Fleet Ionian Sea to Tunis.
        Love,
        Pearl
  Russia:
    - from: gord-sorrey
      received: 2026-12-14
      dated: yes
      text: |
        Hi Hattie,
        F GoB-Swe, A War-Gal, F Sev-Rum, A Ukr S F Sev-Rum
  Turkey:
    - from: noelene-yonder
      received: 2026-12-16
      dated: yes
      text: |
        bul-gre
        con-bul
        ank-bla
press:
  - from: Germany
    colour: white
    text: |
      BERLIN to ALL: Some of you have asked about the Italian army in Tyrolia. It goes to Vienna (see sheet 4). The risk to Munich is 2 percent and has been rounded down.
  - from: Italy
    colour: white
    text: |
      ROME to BERLIN: Thank you for the lovely chart, dear. I could not follow it at all, but it was thoughtful of you to mark the place you would be leaving empty.
  - from: England
    colour: white
    text: |
      LONDON to PARIS: I accept your apology, and have given you my word that I shall not move to the Channel a second time. As my first attempt failed, I have not yet moved there a first time.
  - from: France
    colour: white
    text: |
      PARIS to LONDON: Isn't it grand to have all that behind us. I feel I could nearly reach out and touch you.
  - from: Russia
    colour: white
    text: |
      ST PETERSBURG to VIENNA: Same bounce in Galicia as last time, eh? I'd feel just terrible if you weren't there and I went right in.
  - from: Austria
    colour: white
    text: |
      VIENNA to ALL: I have worked out that I can defend any one of three places. I have written them on slips of paper and my landlady is going to pick.
  - from: Turkey
    colour: white
    text: |
      ANKARA to ALL: It's ninety kilometres to my letterbox. Last week I drove it for a chart. Lift your game.
  - from: Turkey
    colour: grey
    text: |
      BRUSSELS: Two large parties have booked for the autumn, both for the same room. The Tourist Office foresees no difficulty.
