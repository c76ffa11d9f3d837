# What each weight means is in agents/untitled_mech/weights.py. One that is left out is 0.
brawler:
  foresight: 0.3
  closing: 0.004
  boldness: 0.8
  thrift: 0.02
  grit: 0.5

# Tuned on duels by benchmarks/tune_bot.py.
tactician:
  caution: 0.772
  foresight: 0.221
  closing: 0.00148
  impatience: 0.0726
  guile: 1.17
  boldness: 1.05
  thrift: 0.16
  grit: 0.701
  focus: 0.64
  guarding: 0.582
  tripping: 1.02
  ambush: 0.743
  patience: 0.0394
  soaring: 1.83
  entrenching: 2.85

# What these mean is in agents/search.py.
search:
  rounds: 3
  potentials: {strength: 1.5}
  temper: 0.7
  doubt: 0.01
