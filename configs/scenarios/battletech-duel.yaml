format: 1
game: battletech
description: One 'Mech against another of like value, on a fresh 16 x 17 map.
max_rounds: 40
features: battletech-v0
board: {width: 16, height: 17}
pool: {technology: introductory}
balance: 0.1
sides:
  - edge: north
    units: [{count: 1}]
  - edge: south
    units: [{count: 1}]
