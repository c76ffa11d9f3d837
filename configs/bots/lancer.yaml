# What each weight means is in agents/lancer/weights.py. One that is left out is 0.
brawler:
  foresight: 0.2
  closing: 0.1
  coolness: 0.5
  mending: 0.05

# Tuned on duels by benchmarks/tune_bot.py, but for `caution`, and those that only squads and sitreps use.
tactician:
  caution: 0.36
  frailty: 0.216
  evasion: 0.791
  foresight: 0.297
  closing: 0.0262
  impatience: 0.107
  soaring: 3
  holding: 8
  advancing: 1.5
  guile: 0.927
  focus: 0.5
  coolness: 0.883
  thrift: 0.296
  daring: 0.718
  mending: 0.966
  ambush: 0.275
  stealth: 0.0839
  bracing: 0.517
  keeping: 1.39
  urgency: 0.3

# What these mean is in agents/search.py.
search:
  rounds: 2
  potentials: {strength: 1.5, objective: 1}
  temper: 0.7
  doubt: 0.01
