# What each weight means is in agents/delta_dust/weights.py. One that is left out is 0.
brawler:
  foresight: 0.2
  closing: 0.005
  haste: 1.0

tactician:
  caution: 1.0
  bracing: 1.0
  foresight: 0.4
  wariness: 0.4
  closing: 0.002
  impatience: 0.05
  haste: 0.95
  focus: 0.6
  preemption: 1.0
  overkill: 0.3
  altitude: 0.02
