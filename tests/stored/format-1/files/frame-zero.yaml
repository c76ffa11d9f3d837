format: 1
game: frame_zero
size: skirmish
ruler: 4
doomsday: 5
rockets: 2
climbing: true
split_range: true
turn_order: per_unit
special_objective: {behavior: follower, hex: 0606}
board:
  width: 14
  height: 12
  cover: 0.05
  hostile: 0.1
  terrain:
    - {hexes: [0404, 0405], bricks: 12, pieces: 20, ladder: true}
    - {hexes: [0909], roof: true}
sides:
  - frames: [{dice: 2Rd 1B 1Y 2Rd8, name: Point}, 1Rh & 1Rd 2G, Soldier, 2Ra 2Y]
  - count: 4
