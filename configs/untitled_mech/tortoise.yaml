format: 1
game: untitled_mech
design: Tortoise
description: A tracked gun platform. Its turret covers every side.
forms: tank
class: HS
armor: {dr: 7, grade: alpha}
modules:
  turret: {kind: head, class: LC}
  core: {}
  pod: LS
turret: turret
running_gear: {kind: treads, class: LS}
weapons:
  cannon: {family: projectile, damage: 10, range: 6, accuracy: 2, in: [turret, core], compact: true, clips: [16, {shots: 4, tags: armor_piercing}]}
  mortar: {family: ordnance, damage: 5, count: 3, area: 0, in: pod}
sensors: {class: MR}
cockpit: {ejection: seat, armor: 4}
pilot: {gunnery: 4, melee: 2}
