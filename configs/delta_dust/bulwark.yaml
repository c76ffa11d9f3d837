format: 1
game: delta_dust
design: Bulwark
description: A walking wall, which turns its barrier to the threat.
kind: heavy_mecha
defenses: {kinetic: 6, energy: 6, electronic: 8, melee: 7}
speed: 8
thrust: 10
durability: 26
armor: 3
barrier: {value: 1, power: 2, dynamic: true}
output: 3
battery: 2
targeting: 2
fire_control: {tracking: 3}
stealth: 2
obfuscation: 3
radar: 4
optics: 2
jamming: 17
carrying: 14
weapons:
  cannon: {type: kinetic, attack: 2, damage: [7, 10], range: 7, attack_penalty: 1, armor_piercing: 1, barrier_piercing: 1, ammo: 16, space: 9}
  hammer: {type: melee, attack: 1, damage: [9, 12], space: 5}
pilot: {trait: level_headed}
