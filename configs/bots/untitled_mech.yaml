# What each weight means is in agents/untitled_mech/weights.py. One that is left out is 0.
brawler:
  foresight: 0.3
  closing: 0.004
  boldness: 0.8
  thrift: 0.02
  grit: 0.5

tactician:
  caution: 0.6
  foresight: 0.25
  closing: 0.001
  impatience: 0.05
  guile: 1.0
  boldness: 1.0
  thrift: 0.12
  grit: 0.7
  focus: 0.5
  guarding: 0.6
  tripping: 1.0
  ambush: 1.0
  patience: 0.05
  soaring: 2
  entrenching: 3
