format: 1
description: The shipped champion of BattleTech, for all of its scenarios.
scenario: battletech-duel
scenarios:
  battletech-duel: 0.54
  battletech-lance: 0.34
  battletech-clan: 0.03
  battletech-city: 0.03
  battletech-night-raid: 0.03
  battletech-breakthrough: 0.03
steps: 40_000_000
threads: 1
opponents: {tactician: 0.85, brawler: 0.12, random: 0.03}
imitation: {teacher: tactician, steps: 800_000}
league: {share: 0.15, copies: 12, size: 4}
trials: {count: 4, games: 1500}
shaping: {strength: 2, objective: 1}
network: {row_width: 64, unit_width: 32, surroundings: 1}
ppo: {rollout: 32768, minibatch: 4096, learning_rate: 0.0009}
