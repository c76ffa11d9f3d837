format: 1
description: One policy for a whole squadron, from scratch, in under 10 minutes on 2 cores.
scenario: delta-dust-squadron
steps: 8_000_000
max_minutes: 6
opponents: {tactician: 0.4, brawler: 0.6}
shaping: {strength: 2}
ppo: {gae_lambda: 0.25, value_lambda: 0.5}
