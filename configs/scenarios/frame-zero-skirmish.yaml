format: 1
game: frame_zero
description: Two companies of 4 to 6 frames, on a fresh 24 x 21 table.
features: frame-zero-v0
size: skirmish
sides: 2
board: {width: 24, height: 21}
