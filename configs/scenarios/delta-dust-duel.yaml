format: 1
game: delta_dust
description: One mecha against another, in space, across 14 brackets.
features: delta-dust-v0
max_rounds: 40
board: {width: 14, height: 10}
sides: [1, 1]
