format: 1
name: Albatross
variant: standard
seasons: uk
seed: 1
number: 2027A            # The Boardman or Miller number, once you have one.
gm:                # If the GM is not the editor.
press: grey        # none, white, grey or black. Each allows those before it.

# After each power, a name or id from subscribers.yaml.
players:
  Austria:
  England: ann-example
  France:
  Germany:
  Italy: di-lapsed
  Russia: bob-sample
  Turkey:
start:
  phase: F1904M
  units:
    England: [A yor, F bar, F nth]
    Italy: [A ven]
    Russia: [A mos, F nwy]
  centres:
    England: [edi, lon, lvp]
    Italy: [ven]
    Russia: [mos, nwy, stp]
