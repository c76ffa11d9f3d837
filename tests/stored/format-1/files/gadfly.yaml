format: 1
game: delta_dust
design: Gadfly
kind: medium_mecha
pilot: {piloting: 4, trait: flighty}
defenses: {kinetic: 3, energy: 2, electronic: 1, melee: 2}
speed: 3
air_thrust: 4
thrust: 5
brackets: 2
durability: 40
armor: 3
reinforced: {fore: 2}
barrier: {value: 5, power: 1, dynamic: true}
output: 6
battery: 10
targeting: 1
fire_control: {tracking: 1, long_range: 1, sniper: 1}
stealth: 2
obfuscation: 1
radar: 3
optics: 3
jamming: 2
decoys: {count: 2, rating: 3}
weapons:
  Cannon:
    {type: kinetic, attack: 2, damage: [6, 10], thresholds: [4], range: 3, ammo: 8, armor_piercing: 2, critical: 15,
     assault: {threshold: 3, hits: 3}}
  Lance: {type: energy, damage: 12, range: 2, power: 2, charge_time: 1, cooldown: 1, concentrate: {threshold: 2, gain: 2, most: 20}}
  Blade: {type: melee, damage: 8, pierce: 2, after_armor: 2, parry: 1}
equipment:
  Buckler: {space: 3, parry: 2}
