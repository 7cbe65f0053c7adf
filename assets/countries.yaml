# Regions that a price may name, narrowest first, with their ISO 3166 codes.
regions:
  north america: US CA MX BM GL PM
  americas: >-
    US CA MX BM GL PM AG AI AR AW BB BL BO BQ BR BS BZ CL CO CR CU CW DM DO EC FK GD GF GP GS GT GY
    HN HT JM KN KY LC MF MQ MS NI PA PE PR PY SR SV SX TC TT UY VC VE VG VI
  europe: >-
    AD AL AT AX BA BE BG BY CH CY CZ DE DK EE ES FI FO FR GB GG GI GR HR HU IE IM IS IT JE LI LT LU
    LV MC MD ME MK MT NL NO PL PT RO RS RU SE SI SJ SK SM UA VA
  asia: >-
    AE AF AM AZ BD BH BN BT CN GE HK ID IL IN IO IQ IR JO JP KG KH KP KR KW KZ LA LB LK MM MN MO MV
    MY NP OM PH PK PS QA SA SG SY TH TJ TL TM TR TW UZ VN YE
  africa: >-
    AO BF BI BJ BW CD CF CG CI CM CV DJ DZ EG EH ER ET GA GH GM GN GQ GW KE KM LR LS LY MA MG ML MR
    MU MW MZ NA NE NG RE RW SC SD SH SL SN SO SS ST SZ TD TG TN TZ UG YT ZA ZM ZW
  oceania: AS AU CC CK CX FJ FM GU KI MH MP NC NF NR NU NZ PF PG PN PW SB TK TO TV UM VU WF WS

# What editors write that ISO does not.
aliases:
  GB: [UK, Britain, Great Britain, England, Scotland, Wales, Northern Ireland, N Ireland]
  US: [America, US of A]
  NL: [Holland, Nederland]
  DE: [Deutschland, West Germany]
  IE: [Eire, Republic of Ireland]
  RU: [Russia]
  TR: [Turkey]
  ES: [España]
  IT: [Italia]
  SE: [Sverige]
  NO: [Norge]
  DK: [Danmark]
  FI: [Suomi]
  PL: [Polska]
  AT: [Österreich]
  CH: [Schweiz, Suisse]
  BE: [België, Belgique]
  BR: [Brasil]
  MX: [México]
  CZ: [Czech Republic]
  KR: [Korea]
  AE: [UAE]

# At the end of an address, these are as likely to be part of another country.
also places: [Georgia, Jersey, Guernsey, Isle of Man, Puerto Rico, Guam, Lebanon]

# Any other code at the end of an address may be a state: CA, DE, IN.
plain codes: [UK, GB, US, USA, NZ, UAE]
