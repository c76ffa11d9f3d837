format: 1
description: One policy for any of the shipped mechs, from scratch, in under 10 minutes on 2 cores.
scenario: lancer-duel
steps: 2_000_000
max_minutes: 6
opponents: {tactician: 0.4, brawler: 0.6}
shaping: {strength: 2}
ppo: {gae_lambda: 0.3, value_lambda: 0.55}
