format: 1
game: delta_dust
design: Harrier
description: A frigate that poses as a capital ship, and carries a gun to match.
kind: warship
defenses: {kinetic: 4, energy: 4, electronic: 8, melee: 3}
thrust: 9
durability: 45
armor: 2
reinforced: {fore: 2}
barrier: {value: 2, power: 2, spaced: true, dynamic: true}
vital_protection: 9
output: 6
battery: 8
targeting: 2
fire_control: {long_range: 5, tracking: 2}
stealth: 7
obfuscation: 11
disguise: capital_ship
radar: 8
optics: 5
weapons:
  spinal beam: {type: energy, damage: [9, 11], range: 12, attack_penalty: 1, after_armor: 2, charge_time: 1, continuous: true, power: 8, mount: internal, space: 16}
  torpedoes: {type: electronic, attack: -1, damage: [8, 10], range: 10, after_armor: 2, critical: 13, ammo: 3, cooldown: 1, mount: internal, space: 8}
  point guns: {type: kinetic, attack: 4, damage: 4, assault: {threshold: 3, hits: 4}, range: 3, attack_penalty: 1, critical: 18, space: 8}
