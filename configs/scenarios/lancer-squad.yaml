format: 1
game: lancer
description: Three mechs against three, on a fresh 22 x 18 field.
features: lancer-v0
max_rounds: 30
sides: [3, 3]
