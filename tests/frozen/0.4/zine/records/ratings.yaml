format: 1
kind: ratings

regular games: no

not rated: [Partnership Diplomacy]

aliases:
  Robert Sample: [Bob Sample, R. Sample]
