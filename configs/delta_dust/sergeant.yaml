format: 1
game: delta_dust
design: Sergeant
description: "The line mecha: a machine gun, a few missiles and a shield."
kind: medium_mecha
defenses: {kinetic: 9, energy: 9, electronic: 9, melee: 9}
speed: 12
thrust: 15
durability: 22
armor: 3
reinforced: {fore: 1}
targeting: 2
stealth: 5
obfuscation: 5
radar: 4
optics: 3
carrying: 20
weapons:
  machine gun: {type: kinetic, attack: 3, damage: 5, assault: {threshold: 3, hits: 4}, range: 5, attack_penalty: 1, critical: 18, space: 6}
  missiles: {type: electronic, attack: 1, damage: [8, 10], range: 8, critical: 13, ammo: 2, space: 4}
equipment:
  shield: {space: 10, parry: 1}
