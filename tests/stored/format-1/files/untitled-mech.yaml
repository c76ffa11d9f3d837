format: 1
game: untitled_mech
max_rounds: 10
board: {width: 12, height: 9, woods: 0.1, terrain: [{hexes: [0505], level: 2}]}
environment: {light: dark, climate: cold, days: 2, severity: 10}
rules: {extra_actions: true, initiative: die, transfer: similar}
budget: 100
variety: 2
sides:
  - units: [{mech: arsenal.yaml, hex: 0202, facing: se, pilot: {gunnery: 4, mettle: 4}}]
  - {units: [{arrives: 2, drop: 3}, {budget: 80}], surprised: true}
