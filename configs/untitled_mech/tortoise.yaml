format: 1
game: untitled_mech
design: Tortoise
description: A tracked gun platform. Its turret covers every side.
budget: 120
forms: tank
class: HS
armor: {dr: 11, grade: alpha}
modules:
  turret: {kind: head, class: LC}
  core: {}
  pod: LS
turret: turret
running_gear: {kind: treads, class: LS}
weapons:
  cannon: {family: projectile, damage: 12, range: 6, accuracy: 2, in: [turret, core], compact: true, clips: [20, {shots: 4, tags: armor_piercing}]}
  mortar: {family: ordnance, damage: 6, range: 5, count: 3, area: 0, in: pod, compact: true}
sensors: {class: MR}
cockpit: {ejection: seat, armor: 4}
pilot: {gunnery: 4, melee: 2}
