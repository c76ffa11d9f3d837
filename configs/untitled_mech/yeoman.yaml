format: 1
game: untitled_mech
design: Yeoman
description: A line soldier, with a rifle in one hand and a shield on the other arm.
budget: 120
class: MS
armor: {dr: 6, grade: alpha, hardened: true}
modules:
  head: {}
  core: {}
  right arm: {hand: true}
  left arm: {}
  right leg: {}
  left leg: {}
weapons:
  rifle: {family: projectile, damage: 7, range: 5, rate: 2, accuracy: 1, mount: handheld, in: right arm, compact: true, clips: [20, 20]}
  knife: {family: melee, damage: 6, accuracy: 1, in: left arm}
shield: {arm: left arm, armor: 6, bonus: 2, protects: [core, head]}
sensors: {class: MR}
cockpit: {ejection: seat}
pilot: {talents: guarded_advance}
