format: 1
description: The shipped champion of Lancer, for all of its scenarios.
scenario: lancer-duel
scenarios: {lancer-duel: 0.7, lancer-squad: 0.14, lancer-control: 0.08, lancer-holdout: 0.08}
steps: 5_000_000
threads: 1
opponents: {tactician: 0.85, brawler: 0.12, random: 0.03}
imitation: {teacher: tactician, steps: 500_000}
league: {share: 0.15, copies: 12, size: 4}
trials: {count: 2, games: 1500}
shaping: {strength: 2, objective: 1}
network: {row_width: 64, unit_width: 32, surroundings: 1}
ppo: {rollout: 32768, minibatch: 4096, gae_lambda: 0.3, value_lambda: 0.55}
