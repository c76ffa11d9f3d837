format: 1
game: delta_dust
design: Shrike
description: An interceptor, which trades height for one good pass.
kind: aircraft
defenses: {kinetic: 9, energy: 8, electronic: 9, melee: 12}
air_thrust: 26
durability: 11
armor: 1
targeting: 1
stealth: 7
obfuscation: 6
radar: 7
optics: 2
decoys: {count: 3, rating: 4}
carrying: 4
weapons:
  gun: {type: kinetic, attack: 1, damage: 4, assault: {threshold: 3, hits: 3}, range: 3, attack_penalty: 1, armor_piercing: 1, critical: 18, mount: internal, space: 4}
  missiles: {type: electronic, damage: [7, 9], range: 7, critical: 13, ammo: 3, space: 4}
