format: 1
name: Dodo
variant: parlement
seed: frozen-dodo
fee: 1.00
deposit: 2.00
number:            # The Boardman or Miller number, once you have one.
gm:                # If the GM is not the editor.
press: grey        # none, white, grey or black. Each allows those before it.

# After each seat, a name or id from subscribers.yaml.
players:
  Communist:
  Socialist:
  Radical: bob-sample
  Center:
  Conservative:
  Monarchist:
  Nationalist:
