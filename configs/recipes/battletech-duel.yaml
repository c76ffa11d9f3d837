format: 1
description: A duellist from scratch, in under 10 minutes on 2 cores.
scenario: battletech-duel
steps: 6_000_000
max_minutes: 6.5
opponents: {tactician: 0.8, brawler: 0.1, random: 0.1}
shaping: {strength: 2}
