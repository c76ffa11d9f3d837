# What each weight means is in agents/untitled_mech/weights.py. One that is left out is 0.
brawler:
  foresight: 0.3
  closing: 0.004
  boldness: 0.8
  thrift: 0.02
  grit: 0.5

# Tuned on duels by benchmarks/tune_bot.py, but for `thrift`.
tactician:
  caution: 0.679
  foresight: 0.238
  closing: 0.00126
  impatience: 0.0542
  guile: 1.05
  boldness: 1.02
  thrift: 0.18
  grit: 0.605
  focus: 0.584
  guarding: 0.601
  tripping: 1.15
  ambush: 0.766
  patience: 0.039
  soaring: 1.94
  entrenching: 3.31

# What these mean is in agents/search.py.
search:
  rounds: 3
  potentials: {strength: 1.5}
  temper: 0.7
  doubt: 0.01
