format: 1
game: battletech
description: A damaged force list against a drawn lance, on a board from a file.
max_rounds: 12
assist: false
library: .
board: valley.board
pool: {tons: [20, 60], technology: [introductory, inner_sphere]}
balance: 5
weather: {light: full_moon, wind: moderate_gale, downwind: ne, temperature: -5}
objective: {goal: hold, hex: 0303, radius: 1, turns: 3, deadline: 10}
optional_rules: [fire_and_smoke, ejection]
cargo: [{hex: 0102, tons: 2}]
sides:
  - {edge: north, force: lance.mul, searchlights: true, support: {points: 4, listed: {light_minefield: 1}}}
  - edge: south
    units: [{mech: ox.mtf, gunnery: 3, piloting: 4, hex: 0405, facing: N}, {count: 1, hidden: true}, {drop: [1, 2]}]
