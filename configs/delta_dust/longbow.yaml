format: 1
game: delta_dust
design: Longbow
description: Fire support. Its great beam takes a turn to charge, and can hurt a warship.
kind: heavy_mecha
defenses: {kinetic: 7, energy: 7, electronic: 9, melee: 6}
speed: 7
thrust: 10
durability: 27
armor: 3
reinforced: {fore: 1}
output: 3
battery: 6
targeting: 3
fire_control: {long_range: 4}
stealth: 3
obfuscation: 4
radar: 6
optics: 3
decoys: {count: 2, rating: 3}
carrying: 6
weapons:
  great beam: {type: energy, attack: 3, damage: [9, 12], range: 10, attack_penalty: 1, barrier_piercing: 2, after_armor: 2, charge_time: 1, power: 7, mount: internal, space: 10}
  rockets: {type: [kinetic, half electronic], attack: 8, damage: [7, 9], range: 6, attack_penalty: 1, critical: 13, ammo: 8, space: 6}
