format: 1
game: delta_dust
description: Three mecha and an aircraft or a tank on each side, on a planet.
features: delta-dust-v0
max_rounds: 40
theatre: planet
board: {width: 14, height: 10}
sides:
  - &squadron [{count: 3}, {unit: [Shrike, Buzzard, Badger]}]
  - *squadron
