# What each weight means is in agents/battletech/weights.py. One that is left out is 0.
brawler:
  kicking: 1
  closing: 0.01
  facing_away: 0.02
  wading: 0.02
  falling: 0.1
  least_chance_to_stand: 0.1
  shutdown: 1
  explosion: 2

# Tuned by benchmarks/tune_bot.py.
tactician:
  caution: 1.43
  kicking: 0.773
  being_kicked: 1.39
  flanking: 0.192
  being_flanked: 0.417
  foresight: 0.525
  reply_cover: 0.631
  outflanking: 0.961
  closing: 0.00617
  impatience: 0.907
  range_edge: 0.191
  facing_away: 0.162
  behind_enemy: 0.0131
  evasion: 0.0074
  woods: 0.00537
  height: 0.00198
  wading: 0.0259
  straying: 0.00398
  falling: 0.147
  least_chance_to_stand: 0.213
  heat: 0.00514
  lost_mp: 0.00793
  lost_aim: 0.226
  shutdown: 1.24
  explosion: 1.27
  desperation: 0.293
