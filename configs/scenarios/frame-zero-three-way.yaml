format: 1
game: frame_zero
description: Three companies of 3 to 5 frames, each for itself, on a fresh 28 x 25 table.
features: frame-zero-v0
size: skirmish
sides: 3
board: {width: 28, height: 25}
