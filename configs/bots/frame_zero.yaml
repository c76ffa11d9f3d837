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
  caution: 0.4
  enduring: 1
  spotting: 0.7
  foresight: 0.3
  closing: 0.005
  seizing: 0.7
  raiding: 0.4
  besieging: 0.1
  guarding: 0.5
  urgency: 0.5
  approach: 0.05
  leaving_post: 0.1
  provoking: 0.1
  rocket: 0.2
  patience: 1
  last_word: 1
  keen_to_raid: 0.1
  keen_to_spot: 0.2
  loath_to_guard: 0.05
  defense: 0.7
  movement: 0.5
  comms: 0.4
  hand_weapon: 0.6
  ranged_weapon: 1
  second_system: 0.5
  life: 1
  hurrying: 1
