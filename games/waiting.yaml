# Waiting lists, in order of joining. The list called standbys is for every game.
format: 1
lists:
  Cormorant:
    - {reader: pearl-hatpin}
    - {reader: zofia-niebyla, prefers: A}
    - {reader: ines-perado, prefers: FEI}
    - {reader: horace-stalemate, prefers: TE}
  Dovekie:
    - {reader: pearl-hatpin}
  Eider:
    - {reader: pearl-hatpin}
  standbys:
    - {reader: wanda-standby}
    - {reader: renee-untel}
    - {reader: zofia-niebyla}
