# What each weight means is in agents/frame_zero/weights.py. One that is left out is 0.
brawler:
  enduring: 0.5
  spotting: 0.7
  foresight: 0.1
  closing: 0.01
  defense: 0.5
  movement: 0.4
  comms: 0.3
  hand_weapon: 1
  ranged_weapon: 1
  second_system: 0.5

# Tuned by benchmarks/tune_bot.py.
tactician:
  caution: 0.441
  enduring: 1.94
  spotting: 0.731
  foresight: 0.209
  closing: 0.00565
  seizing: 0.855
  raiding: 0.454
  besieging: 0.0842
  guarding: 0.229
  urgency: 0.244
  approach: 0.0465
  leaving_post: 0.162
  provoking: 0.0986
  rocket: 0.155
  patience: 3.36
  last_word: 0.511
  keen_to_raid: 0.18
  keen_to_spot: 0.159
  loath_to_guard: 0.0517
  defense: 1.05
  movement: 0.508
  comms: 0.648
  hand_weapon: 0.595
  ranged_weapon: 0.232
  second_system: 0.412
  life: 2.95
  hurrying: 1

# What these mean is in agents/search.py.
search:
  rounds: 2
  potentials: {strength: 4}
  temper: 0.7
  doubt: 0.01
