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

tactician:
  caution: 0.8
  kicking: 1.3
  being_kicked: 1.3
  flanking: 0.2
  being_flanked: 0.2
  foresight: 0.6
  reply_cover: 0.5
  outflanking: 0.7
  closing: 0.002
  impatience: 0.8
  range_edge: 0.15
  facing_away: 0.06
  behind_enemy: 0.01
  evasion: 0.004
  woods: 0.004
  height: 0.004
  wading: 0.02
  straying: 0.002
  falling: 0.25
  least_chance_to_stand: 0.25
  heat: 0.002
  lost_mp: 0.008
  lost_aim: 0.025
  shutdown: 0.5
  explosion: 1
  desperation: 0.7
