# What each weight means is in agents/delta_dust/weights.py. One that is left out is 0.
brawler:
  foresight: 0.2
  closing: 0.005
  haste: 1.0
  diving: 1.0

# Tuned on squadrons by benchmarks/tune_bot.py.
tactician:
  caution: 1.43
  bracing: 1.63
  foresight: 0.459
  wariness: 0.285
  closing: 0.00276
  impatience: 0.0403
  haste: 0.867
  focus: 0.426
  preemption: 0.979
  overkill: 0.344
  diving: 1.0
  altitude: 0.0151

# What these mean is in agents/search.py.
search:
  rounds: 2
  potentials: {strength: 1.5}
  temper: 0.7
  doubt: 0.01
