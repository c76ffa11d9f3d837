format: 1
game: delta_dust
design: Badger
description: A tank, all but proof from the front. Its flak gun keeps aircraft honest.
kind: vehicle
defenses: {kinetic: 7, energy: 7, electronic: 7, melee: 4}
speed: 11
durability: 22
armor: 2
reinforced: {fore: 3, under: 1}
targeting: 3
fire_control: {tracking: 2}
stealth: 7
obfuscation: 5
radar: 3
optics: 4
weapons:
  main gun: {type: kinetic, attack: 1, damage: [8, 11], range: 8, attack_penalty: 1, armor_piercing: 3, cooldown: 0, mount: internal, space: 10}
  flak gun: {type: kinetic, attack: 6, damage: 3, assault: {threshold: 2, hits: 4}, range: 4, attack_penalty: 1, critical: 17, space: 4}
