# Waiting lists, in order of joining. The list called standbys is for every game.
format: 1
lists:
  regular:
    - {reader: ann-example, prefers: EFG}
  standbys:
    - {reader: cy-trader}
