format: 1
game: frame_zero
description: Two companies of 5 to 8 frames, on a fresh 28 x 25 table.
features: frame-zero-v0
size: battle
sides: 2
board: {width: 28, height: 25}
