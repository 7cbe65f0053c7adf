name: Trial
variant: standard
seasons: separate
seed: 1
