# Every setting of this run. `mechgym train --resume` writes this file anew.
format: 1
description: A brief run, with every part that a run can have.
scenario: delta-dust-duel
scenarios: null
overrides:
  max_rounds: 4
  features:
    hexes:
    - range
    - dealt
    units:
    - present
    - own
    - acting
    - dealt
    options:
    - offered
    context:
    - round
previews: true
seed: 3
steps: 1200
max_minutes: 5.0
opponents:
  tactician: 3.0
  random: 1.0
curriculum:
- until: 0.3
  scenarios:
    delta-dust-duel: 1.0
  opponents:
    brawler: 1.0
imitation:
  teacher: brawler
  steps: 200
  rollout: 200
  minibatch: 100
  epochs: 1
  learning_rate: 0.003
league:
  share: 0.3
  copies: 2
  size: 1
trials:
  count: 2
  games: 4
  against: tactician
shaping: {}
cap_reward: -0.5
threads: 1
checkpoint_seconds: 30.0
score_against:
- random
score_games: 4
network:
  row_width: 32
  situation_width: 32
  unit_width: 32
  surroundings: 1
ppo:
  rollout: 300
  minibatch: 100
  epochs: 1
  optimizer: soap
  learning_rate: 0.001
  gamma: 0.998
  gae_lambda: 0.5
  value_lambda: 0.7
  clip_range: 0.2
  entropy: 0.01
  value_weight: 0.5
  max_grad_norm: 0.5
