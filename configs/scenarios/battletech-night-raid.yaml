format: 1
game: battletech
description: Four raiders with searchlights must destroy a building by night, past mines and hidden defenders.
max_rounds: 40
features: battletech-v0
board: {width: 20, height: 28, theme: town, buildings: 0.08, woods: 0.2, hills: 0.1}
pool: {technology: introductory}
balance: 0.05
weather: {light: full_moon}
objective: {goal: destroy, attacker: blue, hex: "1024", cf: 150, deadline: 16}
sides:
  - edge: north
    searchlights: true
    units: [{count: 4}]
  - edge: south
    support: {listed: {medium_minefield: 6}}
    units: [{count: 3, hidden: true}, {count: 1}]
