format: 1
game: lancer
description: Four mechs must keep five out of a fortified zone for six rounds.
features: lancer-v0
max_rounds: 6
sitrep: holdout
board: {width: 26, height: 15}
sides: [4, 5]
