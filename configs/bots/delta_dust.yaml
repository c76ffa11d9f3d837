# What each weight means is in agents/delta_dust/weights.py. One that is left out is 0.
brawler:
  foresight: 0.2
  closing: 0.005
  haste: 1.0

# Tuned on squadrons by benchmarks/tune_bot.py.
tactician:
  caution: 1.49
  bracing: 1.62
  foresight: 0.383
  wariness: 0.191
  closing: 0.00318
  impatience: 0.0516
  haste: 0.874
  focus: 0.31
  preemption: 1.35
  overkill: 0.373
  straying: 0.0111
  hurrying: 0.00295
  level_flight: 0.00591
  altitude: 0.014

# What these mean is in agents/search.py.
search:
  rounds: 2
  potentials: {strength: 1.5}
  temper: 0.7
  doubt: 0.01
