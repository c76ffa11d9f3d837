format: 1
game: delta_dust
design: Stiletto
description: A sniper that is hard to find, and harder to tell from a decoy.
kind: light_mecha
defenses: {kinetic: 10, energy: 10, electronic: 12, melee: 8}
speed: 15
thrust: 18
durability: 14
armor: 2
targeting: 2
fire_control: {sniper: 5}
stealth: 13
obfuscation: 11
disguise: decoy
radar: 4
optics: 6
carrying: 9
weapons:
  rail rifle: {type: kinetic, damage: [5, 7, 10], range: 9, attack_penalty: 1, armor_piercing: 2, critical: 15, cooldown: 0, space: 6}
  pistol: {type: kinetic, attack: 1, damage: [4, 5], range: 2, attack_penalty: 1, space: 3}
