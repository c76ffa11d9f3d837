format: 1
game: battletech
description: Four 'Mechs against four of like total value, on a fresh 24 x 22 map.
max_rounds: 60
features: battletech-v0
board: {width: 24, height: 22}
pool: {technology: introductory}
balance: 0.05
sides:
  - edge: north
    units: [{count: 4}]
  - edge: south
    units: [{count: 4}]
