format: 1
game: delta_dust
design: Buzzard
description: A slow gunship with an armoured belly.
kind: aircraft
defenses: {kinetic: 6, energy: 6, electronic: 7, melee: 10}
air_thrust: 16
durability: 16
armor: 2
reinforced: {under: 2}
targeting: 1
stealth: 4
obfuscation: 4
radar: 4
optics: 4
carrying: 6
weapons:
  nose cannon: {type: kinetic, attack: 2, damage: [5, 7], range: 4, attack_penalty: 1, armor_piercing: 2, mount: internal, space: 6}
  bombs: {type: kinetic, attack: 1, damage: [10, 13], range: 1, attack_penalty: 2, critical: 12, ammo: 2, space: 6}
