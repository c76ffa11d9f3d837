format: 1
game: untitled_mech
design: Kestrel
description: A strike fighter, with linked guns in its wings and missiles that come round again.
budget: 120
forms: fighter
class: HS
armor: {dr: 8, grade: alpha}
modules:
  core: {}
  right wing: {}
  left wing: {}
  pod: LS
weapons:
  right gun: &gun {family: projectile, damage: 6, rate: 2, range: 5, link: guns, in: right wing, compact: true, clips: 24}
  left gun: {<<: *gun, in: left wing}
  missiles: {family: ordnance, damage: 8, range: 6, count: 6, salvo: 2, smart: 1, in: pod, compact: true}
propulsion: {ma: 3}
sensors: {class: HR}
cockpit: {ejection: seat, controls: virtual}
pilot: {piloting: 4, melee: 2, speed: 3}
