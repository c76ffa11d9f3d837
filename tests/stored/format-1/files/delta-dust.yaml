format: 1
game: delta_dust
max_rounds: 10
theatre: planet
stealth: true
strategic_initiative: true
board: {width: 10, height: 8, cover: 0.1, terrain: [{hexes: [0404], cover: 3, concealment: 2}]}
pool: [Sparrow, Stiletto]
sides:
  - {units: [{unit: gadfly.yaml, hex: 0202, altitude: 1, pilot: {gunnery: 4}}, Trooper], planning: 2}
  - {units: [{count: 2, arrives: 1}], organised: false}
