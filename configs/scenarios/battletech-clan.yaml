format: 1
game: battletech
description: An Inner Sphere lance against three Clan 'Mechs with better pilots, on a fresh 24 x 22 map.
max_rounds: 60
features: battletech-v0
board: {width: 24, height: 22}
balance: 0.05
sides:
  - edge: north
    pool: {technology: inner_sphere}
    units: [{count: 4}]
  - edge: south
    pool: {technology: clan}
    units: [{count: 3, gunnery: 3, piloting: 4}]
