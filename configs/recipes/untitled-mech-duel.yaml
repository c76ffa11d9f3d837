format: 1
description: One policy for any generated body, from scratch, in under 10 minutes on 2 cores.
scenario: untitled-mech-duel
steps: 3_000_000
max_minutes: 6
opponents: {tactician: 0.4, brawler: 0.6}
shaping: {strength: 2}
ppo: {gae_lambda: 0.6, value_lambda: 0.8}
