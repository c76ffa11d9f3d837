format: 1
description: A brief run, with every part that a run can have.
scenario: delta-dust-duel
overrides:
  max_rounds: 4
  features: {hexes: [range, dealt], units: [present, own, acting, dealt], options: [offered], context: [round]}
seed: 3
steps: 1200
max_minutes: 5
threads: 1
opponents: {tactician: 3, random: 1}
curriculum: [{until: 0.3, scenarios: delta-dust-duel, opponents: brawler}]
imitation: {teacher: brawler, steps: 200, rollout: 200, minibatch: 100}
league: {share: 0.3, copies: 2, size: 1}
trials: {count: 2, games: 4}
cap_reward: -0.5
score_against: [random]
score_games: 4
network: {row_width: 32, situation_width: 32, unit_width: 32, surroundings: 1}
ppo: {rollout: 300, minibatch: 100, learning_rate: 0.001}
