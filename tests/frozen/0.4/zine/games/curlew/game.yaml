format: 1
name: Curlew
variant: intimate
seasons: separate
seed: frozen-curlew
fee: 1.00
deposit: 2.00
number:            # The Boardman or Miller number, once you have one.
gm:                # If the GM is not the editor.
press: grey        # none, white, grey or black. Each allows those before it.

# After each power, a name or id from subscribers.yaml.
players:
  England:
  Germany:
