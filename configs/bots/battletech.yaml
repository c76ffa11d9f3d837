# What each weight means is in agents/battletech/weights.py. One that is left out is 0.
brawler:
  kicking: 1
  ramming: 1
  boosting: 0.05
  closing: 0.01
  facing_away: 0.02
  wading: 0.02
  falling: 0.1
  least_chance_to_stand: 0.1
  coolness: 1
  shutdown: 1
  explosion: 2
  restlessness: 0.01
  objective: 0.02
  holding: 0.1
  demolition: 1

# Tuned by benchmarks/tune_bot.py.
tactician:
  caution: 1.53
  composure: 0.894
  stumbling: 1.32
  kicking: 0.923
  being_kicked: 1.12
  ramming: 0.85
  boosting: 0.05
  myomer: 0.25
  flanking: 0.168
  being_flanked: 0.445
  foresight: 0.568
  reply_cover: 0.286
  outflanking: 0.685
  closing: 0.00485
  impatience: 0.841
  range_edge: 0.15
  facing_away: 0.252
  behind_enemy: 0.0098
  evasion: 0.00674
  woods: 0.0048
  height: 0.00161
  wading: 0.034
  straying: 0.00417
  falling: 0.118
  least_chance_to_stand: 0.26
  coolness: 1.26
  heat: 0.0175
  lost_mp: 0.0193
  lost_aim: 0.224
  shutdown: 1.35
  explosion: 1.54
  desperation: 0.409
  mishap: 0.115
  restlessness: 0.008
  frailty: 0.135
  objective: 0.0474
  holding: 0.149
  demolition: 0.929
  haste: 5
  ambush: 0.0546
  patience: 9.37
  support: 0.201

# What these mean is in agents/search.py.
search:
  rounds: 3
  potentials: {strength: 1.5, objective: 1}
  temper: 0.7
  doubt: 0.01
