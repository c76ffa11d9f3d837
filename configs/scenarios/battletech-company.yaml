format: 1
game: battletech
description: Twelve 'Mechs against twelve of like total value, on a fresh 32 x 34 map, the size of four sheets.
max_rounds: 80
features: battletech-v0
board: {width: 32, height: 34}
balance: 0.03
sides:
  - edge: north
    units: [{count: 12}]
  - edge: south
    units: [{count: 12}]
