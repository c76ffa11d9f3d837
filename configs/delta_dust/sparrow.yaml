format: 1
game: delta_dust
design: Sparrow
description: A scout that lives by its positioning, with a beam rifle and a sabre.
kind: light_mecha
defenses: {kinetic: 11, energy: 11, electronic: 10, melee: 10}
speed: 18
air_thrust: 8
thrust: 22
durability: 15
armor: 2
output: 3
battery: 3
targeting: 2
stealth: 8
obfuscation: 7
radar: 5
optics: 4
carrying: 8
weapons:
  beam rifle: {type: energy, attack: 1, damage: [5, 7], range: 6, attack_penalty: 1, power: 2, space: 5}
  sabre: {type: melee, attack: 2, damage: [6, 9], armor_piercing: 2, barrier_ignore: true, parry: 2, power: 1, space: 3}
