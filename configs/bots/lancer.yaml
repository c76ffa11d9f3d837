# What each weight means is in agents/lancer/weights.py. One that is left out is 0.
brawler:
  foresight: 0.2
  closing: 0.1
  coolness: 0.5
  mending: 0.05

# Tuned on duels by benchmarks/tune_bot.py, but for those that only squads and sitreps use.
tactician:
  caution: 0.366
  frailty: 0.242
  evasion: 1.41
  foresight: 0.349
  closing: 0.0253
  impatience: 0.103
  jamming: 0.348
  holding: 8
  advancing: 1.5
  guile: 1.03
  focus: 0.5
  coolness: 1.06
  thrift: 0.29
  daring: 0.527
  mending: 0.98
  ambush: 0.367
  stealth: 0.145
  bracing: 0.723
  keeping: 1.93
  urgency: 0.3

# What these mean is in agents/search.py.
search:
  rounds: 2
  potentials: {strength: 1.5, objective: 1}
  temper: 0.7
  doubt: 0.01
