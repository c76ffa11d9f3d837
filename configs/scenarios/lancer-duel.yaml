format: 1
game: lancer
description: One mech against another, on a fresh 16 x 14 field.
features: lancer-v0
max_rounds: 30
board: {width: 16, height: 14}
sides: [1, 1]
