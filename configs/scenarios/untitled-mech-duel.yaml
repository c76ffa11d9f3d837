format: 1
game: untitled_mech
description: Two generated mechs of 120 CP, of any body plan, on a fresh 24 x 16 field.
features: untitled-mech-v0
max_rounds: 30
board: {width: 24, height: 16}
budget: 120
sides: [1, 1]
