format: 1
name: Shadow
variant: downfall
seasons: separate
seed: frozen-shadow
fee: 1.00
deposit: 2.00
number: 2027Afc            # The Boardman or Miller number, once you have one.
gm:                # If the GM is not the editor.
press: grey        # none, white, grey or black. Each allows those before it.

# After each power, a name or id from subscribers.yaml.
players:
  Dwarves:
  Elves:
  Gandalf:
  Gondor:
  Mordor:
  Rohan: ed-electronic
  Saruman:
  Umbar:
