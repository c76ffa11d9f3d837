format: 1
game: delta_dust
design: Reaper
description: A close fighter, which sweeps a beam on its way in.
kind: medium_mecha
defenses: {kinetic: 9, energy: 10, electronic: 8, melee: 11}
speed: 16
thrust: 21
durability: 21
armor: 3
barrier: {value: 1, power: 1}
output: 4
battery: 4
targeting: 1
stealth: 5
obfuscation: 5
radar: 3
optics: 3
carrying: 8
weapons:
  scythe: {type: melee, attack: 3, damage: [8, 11, 14], pierce: 2, parry: 1, power: 1, critical: 14, space: 8}
  sweeper: {type: energy, attack: 3, damage: 4, concentrate: {threshold: 1, most: 10}, range: 4, attack_penalty: 1, barrier_weakness: 2, power: 2, mount: internal, space: 5}
pilot: {fighting: 4, trait: flighty}
