format: 1
game: battletech
description: Two of four 'Mechs must cross a fresh 16 x 30 winter map, past four defenders with air support.
max_rounds: 30
features: battletech-v0
board: {width: 16, height: 30, theme: winter, snow: 0.15}
pool: {technology: introductory}
balance: 0.05
weather: {temperature: -10}
optional_rules: [forced_withdrawal]
objective: {goal: break_through, attacker: blue, mechs: 2, deadline: 16}
sides:
  - edge: north
    units: [{count: 4}]
  - edge: south
    support: 6
    units: [{count: 4}]
