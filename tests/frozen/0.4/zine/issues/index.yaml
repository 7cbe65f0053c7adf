# Written by zine, so that a lost issue or a renamed game is noticed. Do not edit it.
format: 1
published:
  - 87
  - 88-89
renamed games:
  rails: railway
