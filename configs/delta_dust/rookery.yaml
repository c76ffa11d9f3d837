format: 1
game: delta_dust
design: Rookery
description: A carrier, with room for three mecha of any weight.
kind: warship
defenses: {kinetic: 3, energy: 3, electronic: 7, melee: 2}
thrust: 5
durability: 70
armor: 2
reinforced: {flank: 1}
barrier: {value: 2, power: 3, spaced: true}
vital_protection: 10
output: 6
battery: 6
targeting: 2
fire_control: {tracking: 4}
stealth: 3
obfuscation: 7
radar: 7
optics: 4
jamming: 16
decoys: {count: 3, rating: 3}
hangar: 9
catapults: 2
weapons:
  flak battery: {type: kinetic, attack: 5, damage: 4, assault: {threshold: 2, hits: 5}, range: 3, attack_penalty: 1, critical: 18, mount: internal, space: 14}
  beam turret: {type: energy, attack: 2, damage: [7, 10], range: 8, attack_penalty: 1, power: 3, cooldown: 0, space: 12}
pilot: {command: 4}
