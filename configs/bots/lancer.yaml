# What each weight means is in agents/lancer/weights.py. One that is left out is 0.
brawler:
  foresight: 0.2
  closing: 0.1
  coolness: 0.5
  mending: 0.05

# Tuned by benchmarks/tune_bot.py.
tactician:
  caution: 0.3
  frailty: 0.2
  evasion: 0.8
  foresight: 0.3
  closing: 0.03
  impatience: 0.1
  holding: 5
  advancing: 1
  guile: 0.8
  focus: 0.3
  coolness: 0.7
  thrift: 0.3
  daring: 0.9
  mending: 0.7
  ambush: 0.3
  stealth: 0.1
  bracing: 0.4
  keeping: 1.5
  urgency: 0.3
