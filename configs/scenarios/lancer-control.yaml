format: 1
game: lancer
description: Three against three, for four control zones over six rounds.
features: lancer-v0
max_rounds: 6
sitrep: control
sides: [3, 3]
