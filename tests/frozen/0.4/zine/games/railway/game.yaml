format: 1
name: Railway
variant: manual
seed: frozen-rails
fee: 1.00
deposit: 2.00
game:              # What it is, such as Railway Rivals.
number:            # The Boardman or Miller number, once you have one.
gm:                # If the GM is not the editor.
press: grey        # none, white, grey or black. Each allows those before it.

# After each seat, a name or id from subscribers.yaml.
players:
  Red: ann-example
  Blue:
