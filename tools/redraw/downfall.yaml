# The plan of Middle-earth. A point is across,down on the sheet. See docs/redrawing.md.
size: [1560, 1850]

# From the north edge to the south edge.
shore: >-
  470,-30 455,30 420,55 440,95 395,130 345,120 330,165 270,175 225,150 170,170 120,160 75,200 50,270
  62,330 45,390 70,450 130,470 190,452 238,462 236,492 185,515 130,530 105,575 135,625 185,665 235,690
  250,735 215,775 240,805 300,800 345,812 318,850 322,905 352,945 322,985 318,1050 290,1110 240,1160
  205,1225 235,1250 300,1225 360,1235 420,1262 490,1258 545,1262 600,1268 632,1288 590,1318 560,1350 548,1400 585,1445
  650,1440 700,1462 760,1478 810,1510 870,1515 935,1490 950,1515 915,1555 860,1585 835,1630 780,1640
  715,1650 675,1680 715,1712 690,1738 630,1725 585,1760 560,1815 545,1880

# An area is the land nearest to its points.
lands: >-
  Fcl 480,170 385,190   Fdw 600,50 760,40   NWa 1200,45 1000,45 1420,55   CDm 640,165   Gun 830,150
  GMo 1010,155   Wit 1190,150   Iro 1380,200 1490,190   Ere 1235,260   NRh 1490,400 1450,520
  Eot 855,280   Fra 980,270   EKH 1110,280   NMi 1090,400   Esg 1220,380   Crn 1355,370   RRu 1275,505
  HPa 835,400   Crk 960,385   OFo 880,500   BMa 1005,500   OFR 1130,510   CMi 1085,615   EMi 1215,625
  Gla 870,615   And 980,620   DGu 1035,735   SMi 1165,740   EWa 1350,690 1500,700
  For 90,270   Blu 200,280   Lhu 305,300   Nen 415,300   NDo 540,285   Ang 715,245   Fld 125,405
  GHa 265,425 275,500   Shi 380,430   Bre 490,415   Amo 595,400   Ett 715,360   Iml 740,490   Rhu 632,500
  Har 175,570   Hln 270,640   Bra 390,565   SDo 510,530   Gre 520,640   Hol 655,610   KDu 765,610
  Min 335,735   Gwa 470,750   Dun 615,735   Aza 775,715   Lor 895,725   Cel 890,822   Fan 755,845
  Ene 390,880   WWa 515,860   Ise 635,870   Gap 575,980   Dru 400,1020 480,1070   HDe 625,1085   WEm 750,970
  Wol 870,910   EEm 890,1005   Edo 738,1095   Ent 890,1095   Eas 825,1170   Ano 945,1190
  Bro 1020,850   EMy 1010,965   Nin 1010,1085   Wil 1190,865   Dag 1125,990 1230,1000   DMa 1125,1110
  SRh 1400,880 1490,930   ELi 1390,1060 1500,1110 1530,1240   Udu 1245,1130   Bar 1395,1215   Oro 1280,1255
  MMo 1160,1325   Gor 1305,1365   Nur 1340,1480 1210,1465 1490,1390
  Adt 320,1170   Anf 500,1190   Lam 690,1230   Bel 635,1370   Leb 785,1390 880,1480   Los 915,1380
  MTi 895,1280   Osg 1020,1290   NIt 1105,1215   SIt 1040,1415 985,1475   Por 1050,1555 970,1555
  SGo 930,1640   NHa 1210,1615   Kha 1450,1590   Cit 780,1700   Hav 660,1790   Sut 860,1810
  Hrd 1030,1750   Hdw 1250,1750   Far 1450,1770

# Where three areas meet, if that is to be moved to give one of them room.
junctions:
  Blu Fcl Lhu: 298,212
  Blu GHa Lhu: 280,352
  Blu Fld For: 132,330
  Fcl Lhu Nen: 375,255
  GHa Lhu Shi: 316,378
  Bra GHa Shi: 322,492
  Bre Nen Shi: 448,362
  Bre SDo Shi: 455,478
  Ett HPa Iml: 772,412
  Ett Iml Rhu: 664,436
  Amo Ett Rhu: 640,405
  HPa Iml OFo: 826,462
  Hol Iml Rhu: 660,535
  Hol Iml KDu: 700,562
  Iml KDu OFo: 815,550
  Gla KDu OFo: 848,578
  Aza Gla KDu: 815,660
  Aza Gla Lor: 838,688
  And Gla Lor: 930,662
  Aza Cel Lor: 828,765
  Cel DGu Lor: 960,778
  Crk Eot HPa: 908,338
  Crk HPa OFo: 912,440
  Aza Hol KDu: 695,662
  Aza Dun Hol: 678,718
  And Gla OFo: 935,565
  Aza Dun Fan: 688,772
  Aza Cel Fan: 815,800
  Cel Fan Wol: 835,858
  Fan Ise WEm: 695,918
  Fan WEm Wol: 812,918
  Dun Ise WWa: 562,802
  Gap Ise WWa: 556,912
  Leb Los MTi: 842,1352
  Dag DMa Udu: 1180,1055
  DMa NIt Udu: 1168,1160
  Dag ELi Udu: 1312,1055

seas: ICE 250,70   WES 140,960   GUL 78,500   BAY 430,1400   TOL 760,1555   SOU 610,1650
sea borders:
  - ~90,185 -20,120
  - ~55,420 22,480 36,550 ~108,585
  - ~215,1240 225,1390 290,1490
  - -20,1420 140,1440 290,1490
  - 290,1490 470,1540 630,1555
  - ~620,1445 618,1505 630,1555
  - 630,1555 690,1595 ~745,1645

# A name goes to the middle of its area, or else near its point here.
names: EWa 1340,690   Nur 1430,1420   ELi 1440,1075   Oro 1290,1280

scenery:
  trees: EKH NMi OFR CMi EMi SMi DGu Fan Lor
  marsh: DMa Nin Gla
  dunes: Far Hdw Sut
  volcano: Oro

cartouche: {at: [272, 1700], size: [440, 190]}

# What each board adds to the above. A list of lands replaces those that it names.
boards:
  downfall:
    title: [DOWNFALL, of the Lord of the Rings, "A reconstruction: the original map is lost"]
    frontiers: {west: Ring Line}
    junctions: {Los MTi Osg: "968,1338"}
    boxes: OB1 1500,622   OB2 1500,702   OB3 1500,782
  downfall-2:
    title: [DOWNFALL II, of the Lord of the Rings, "A reconstruction: the original map is lost"]
    frontiers: {west: line of the Anduin}
    lands: >-
      Osg   NIt 1105,1215 1020,1290   Leb 785,1385 735,1400   Pel 845,1455
      Nur 1490,1390 1410,1440   SNu 1210,1465 1310,1500
    junctions: {Los MTi NIt: "985,1345"}
    flood: 905,1520 915,1470 912,1425 930,1408 958,1416 950,1460 948,1510
