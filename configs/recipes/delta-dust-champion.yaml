format: 1
description: The shipped champion of Delta Dust, for all of its scenarios.
scenario: delta-dust-squadron
scenarios: {delta-dust-squadron: 0.55, delta-dust-fleet: 0.35, delta-dust-duel: 0.1}
steps: 14_000_000
threads: 1
opponents: {tactician: 0.85, brawler: 0.12, random: 0.03}
imitation: {teacher: tactician, steps: 400_000}
league: {share: 0.15, copies: 12, size: 4}
trials: {count: 2, games: 1500}
shaping: {strength: 2}
network: {row_width: 64, unit_width: 32, surroundings: 1}
ppo: {rollout: 32768, minibatch: 4096, gae_lambda: 0.25, value_lambda: 0.5}
