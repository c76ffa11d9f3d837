format: 1
game: battletech
description: Four 'Mechs against four, for the middle of a fresh 20 x 20 town whose buildings can burn and fall.
max_rounds: 40
features: battletech-v0
board: {width: 20, height: 20, theme: town}
pool: {technology: introductory}
balance: 0.05
optional_rules: [fire_and_smoke]
objective: {goal: hold, radius: 3, turns: 5, deadline: 30}
sides:
  - edge: north
    units: [{count: 4}]
  - edge: south
    units: [{count: 4}]
