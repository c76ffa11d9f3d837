format: 1
description: The shipped champion of Untitled Mech Game, for all of its scenarios.
scenario: untitled-mech-duel
scenarios: {untitled-mech-duel: 0.85, untitled-mech-squad: 0.15}
steps: 6_000_000
threads: 1
opponents: {tactician: 0.85, brawler: 0.12, random: 0.03}
imitation: {teacher: tactician, steps: 400_000}
league: {share: 0.15, copies: 12, size: 4}
trials: {count: 2, games: 1500}
shaping: {strength: 2}
network: {row_width: 64, unit_width: 32, surroundings: 1}
ppo: {rollout: 32768, minibatch: 4096, gae_lambda: 0.6, value_lambda: 0.8}
