format: 1
game: delta_dust
description: A carrier with three mecha aboard and a frigate, on each side, hunting each other under stealth.
features: delta-dust-v0
max_rounds: 60
stealth: true
strategic_initiative: true
board: {width: 22, height: 14}
sides:
  - &fleet [Rookery, Harrier, {count: 3, aboard: 0}]
  - *fleet
