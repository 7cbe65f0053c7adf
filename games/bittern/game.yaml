name: Bittern
number: 2026K
variant: standard
seasons: us
players:
  Austria: milo-fretwork
  England: alistair-quibble
  France: siobhan-oreally
  Germany: dwight-flowchart
  Italy: pearl-hatpin
  Russia: gord-sorrey
  Turkey: noelene-yonder
