format: 1
description: One policy for a whole company, from scratch, in under 10 minutes on 2 cores.
scenario: frame-zero-skirmish
steps: 3_000_000
max_minutes: 7.5
opponents: {tactician: 0.5, brawler: 0.5}
shaping: {strength: 4}
ppo: {gae_lambda: 0.03, value_lambda: 0.2}
