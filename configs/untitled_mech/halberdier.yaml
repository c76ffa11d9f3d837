format: 1
game: untitled_mech
design: Halberdier
description: A duellist that vaults on jump jets, and opens armour with a two-handed blade.
budget: 120
class: MS
armor: {dr: 8, grade: alpha}
modules:
  head: HR
  core: {}
  right arm: {hand: true}
  left arm: {hand: true}
  right leg: {}
  left leg: {}
weapons:
  halberd: {family: melee, damage: 8, accuracy: 2, tags: armor_piercing, mount: handheld, in: [right arm, left arm], compact: true}
  laser: {family: beam, damage: 5, range: 4, compact: true}
propulsion: {ma: 3, fuel: 100, in: [right leg, left leg]}
locomotion: agile
cockpit: {ejection: seat}
pilot: {melee: 4, gunnery: 2, might: 3, athletics: 3, talents: [mobility, hard_target]}
