format: 1
game: delta_dust
design: Trooper
description: A soldier on foot, in a helmet and a vest.
kind: person
speed: 3
body_armor: {head: 2, torso: 2}
stealth: 9
obfuscation: 6
radar: 2
optics: 4
weapons:
  carbine: {type: kinetic, attack: -2, damage: [5, 7, 9], thresholds: [6, 12], range: 4, attack_penalty: 2, ammo: 20, space: 3}
  knife: {type: melee, attack: -2, damage: [4, 6], thresholds: 8, parry: 1, space: 1}
pilot: {firearms: 3}
