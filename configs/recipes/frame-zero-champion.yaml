format: 1
description: The shipped champion of Mobile Frame Zero, for all of its scenarios.
scenario: frame-zero-skirmish
scenarios: {frame-zero-skirmish: 0.8, frame-zero-battle: 0.1, frame-zero-three-way: 0.1}
steps: 8_000_000
threads: 1
opponents: {tactician: 0.85, brawler: 0.12, random: 0.03}
imitation: {teacher: tactician, steps: 500_000}
league: {share: 0.15, copies: 12, size: 4}
trials: {count: 2, games: 1500}
shaping: {strength: 4}
network: {row_width: 64, unit_width: 32, surroundings: 1}
ppo: {rollout: 32768, minibatch: 4096, gae_lambda: 0.03, value_lambda: 0.2}
