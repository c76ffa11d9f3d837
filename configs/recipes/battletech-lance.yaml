format: 1
description: One policy for all four 'Mechs of a lance.
scenario: battletech-lance
steps: 12_000_000
opponents: {tactician: 0.7, brawler: 0.2, random: 0.1}
shaping: {strength: 2}
score_games: 1000
imitation: {teacher: tactician, steps: 500_000}
network: {row_width: 64, unit_width: 32, surroundings: 1}
